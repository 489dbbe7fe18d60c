"""What the page offers. The build asks for this, so that menus show before Python is up."""

from solver.doors.worker.address import MOOT_WITH
from solver.puzzle.board import NAMED_GOALS
from solver.search import ALGORITHMS
from solver.search.settings import CHOICES, OPTIONS, Settings
from solver.teaching.comparing import USUAL_METHODS
from solver.teaching.examples import EXAMPLES
from solver.teaching.experiment import PLAN_DEFAULTS
from solver.teaching.handouts import SHEET_DEFAULTS
from solver.teaching.lessons import lessons, outline
from solver.teaching.own_examples import OWN_EXAMPLES
from solver.teaching.pseudocode import repeats_rule


def menus() -> dict[str, object]:
    return {
        "algorithms": {name: algorithm.options for name, algorithm in ALGORITHMS.items()},
        "choices": {"algorithm": [*ALGORITHMS], **CHOICES},
        "defaults": {name: Settings().option(name) for name in ("algorithm", *OPTIONS)},
        "repeatRules": {
            name: {c: repeats_rule(Settings(name, repeats=c)) for c in CHOICES["repeats"]}
            for name in ALGORITHMS
        },
        "mootWith": MOOT_WITH,
        "goals": [*NAMED_GOALS],
        "examples": EXAMPLES,
        "methods": USUAL_METHODS,
        "plan": PLAN_DEFAULTS,
        "ownExamples": OWN_EXAMPLES,
        "sheet": SHEET_DEFAULTS,
        "lessons": {name: outline(lesson) for name, lesson in lessons().items()},
    }
