"""What the page offers. The build asks for this, so that menus show before Python is up."""

from typing import NamedTuple

from solver.comparing.experiment import PLAN_DEFAULTS
from solver.csv_text import as_csv
from solver.handouts import SHEET_DEFAULTS
from solver.lessons import Outline, lessons, outline
from solver.lessons.examples import EXAMPLES
from solver.lessons.sample_heuristics import OWN_EXAMPLES
from solver.messages import LANGUAGES
from solver.puzzle.board import NAMED_GOALS
from solver.replay.timeline import STATUSES, Fate, Status
from solver.reviewing.examples import WORK_EXAMPLES, WorkExample
from solver.reviewing.marking.marks import heading
from solver.search.algorithms import ALGORITHMS, repeats_rule
from solver.search.settings import CHOICES, OPTIONS, Settings


class FateColours(NamedTuple):
    fate: Fate
    at_first: Status
    later: Status


class Menus(NamedTuple):
    algorithms: dict[str, list[str]]
    choices: dict[str, list[str]]
    defaults: dict[str, str | float | None]
    repeat_rules: dict[str, dict[str, str]]
    fates: list[FateColours]
    goals: list[str]
    examples: dict[str, dict[str, str]]
    plan: dict[str, int]
    own_examples: dict[str, str]
    work_examples: dict[str, WorkExample]
    marks_heading: dict[str, str]
    sheet: dict[str, int]
    lessons: dict[str, Outline]


def menus() -> Menus:
    usual = Settings(heuristic="manhattan")
    return Menus(
        algorithms={name: [*algorithm.options] for name, algorithm in ALGORITHMS.items()},
        choices={"algorithm": [*ALGORITHMS]} | {name: [*each] for name, each in CHOICES.items()},
        defaults={name: usual.option(name) for name in ("algorithm", *OPTIONS)},
        repeat_rules={
            name: {rule: repeats_rule(Settings(name, repeats=rule)) for rule in CHOICES["repeats"]}
            for name in ALGORITHMS
        },
        fates=[FateColours(fate, *colours) for fate, colours in STATUSES.items()],
        goals=[*NAMED_GOALS],
        examples=EXAMPLES,
        plan=PLAN_DEFAULTS,
        own_examples=OWN_EXAMPLES,
        work_examples=WORK_EXAMPLES,
        marks_heading={each: as_csv([heading(each)]) for each in LANGUAGES},
        sheet=SHEET_DEFAULTS,
        lessons={name: outline(lesson) for name, lesson in lessons().items()},
    )
