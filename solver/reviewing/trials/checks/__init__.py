"""The table of checks. Each reads the evidence, stands alone, and gives a witness and a line.

Nothing else makes a program wrong. To add a mistake, write its check, give it a row here, and write
the sentences `review.brief.NAME` and `review.mend.NAME`.
"""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from solver.reviewing.trials.checks import answers, endings, heuristics, methods, moves, paths
from solver.reviewing.trials.checks.finding import Finding
from solver.reviewing.trials.evidence import Evidence

Premise = Literal["start", "goal"]


class Check(NamedTuple):
    find: Callable[[Evidence], Iterator[Finding]]
    """Gives a finding for each start that fails, the easiest first."""
    needs: frozenset[Premise] = frozenset({"start", "goal"})
    """What must be proven first, since a guess never convicts."""
    is_symptom: bool = False
    """Whether it is left unsaid once a row above has found its likely cause."""


_START: frozenset[Premise] = frozenset({"start"})
_GOAL: frozenset[Premise] = frozenset({"goal"})

CHECKS = (
    Check(moves.illegal_move, _START),
    Check(moves.missing_move, _START, is_symptom=True),
    Check(heuristics.overestimates, _GOAL),
    Check(heuristics.other_heuristic, _GOAL, is_symptom=True),
    Check(methods.highest_first, _START),
    Check(methods.false_g, _START),
    Check(methods.other_algorithm),
    Check(paths.keeps_first_path, is_symptom=True),
    Check(paths.visited_with_limit, is_symptom=True),
    Check(paths.early_goal_test, is_symptom=True),
    Check(paths.too_long, is_symptom=True),
    Check(answers.other_goal, is_symptom=True),
    Check(answers.wrong_path, is_symptom=True),
    Check(answers.wrong_length, is_symptom=True),
    Check(endings.gives_up, is_symptom=True),
    Check(endings.loops, _START, is_symptom=True),
    Check(endings.crashes, is_symptom=True),
    Check(methods.other_convention, is_symptom=True),
)


def findings_in(evidence: Evidence, proven: set[Premise]) -> list[Finding]:
    findings: list[Finding] = []
    for check in CHECKS:
        if check.needs <= proven and not (check.is_symptom and findings):
            findings += check.find(evidence)
    return findings
