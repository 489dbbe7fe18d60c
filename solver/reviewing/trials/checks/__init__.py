"""The table of checks. Each reads the evidence, stands alone, and gives a witness and a line.

Nothing else makes a program wrong. To add a mistake, write its check, give it a row here, and write
the sentences `review.brief.NAME` and `review.mend.NAME`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver.reviewing.trials.checks import answers, endings, heuristics, methods, moves, paths
from solver.reviewing.trials.checks.finding import Finding
from solver.reviewing.trials.evidence import Evidence


class Check(NamedTuple):
    find: Callable[[Evidence], Iterator[Finding]]
    """Gives a finding for each start that fails, the easiest first."""
    needs_goal: bool = True
    is_symptom: bool = False
    """Whether it is left unsaid once a row above has found its likely cause."""


CHECKS = (
    Check(moves.illegal_move, needs_goal=False),
    Check(moves.missing_move, needs_goal=False, is_symptom=True),
    Check(heuristics.overestimates),
    Check(heuristics.other_heuristic, is_symptom=True),
    Check(methods.highest_first, needs_goal=False),
    Check(methods.adds_up_h, needs_goal=False),
    Check(methods.other_algorithm),
    Check(paths.keeps_first_path, is_symptom=True),
    Check(paths.visited_with_limit, is_symptom=True),
    Check(paths.early_goal_test, is_symptom=True),
    Check(paths.too_long, is_symptom=True),
    Check(answers.other_goal, is_symptom=True),
    Check(answers.wrong_path, is_symptom=True),
    Check(answers.wrong_length, is_symptom=True),
    Check(endings.gives_up, is_symptom=True),
    Check(endings.loops, needs_goal=False, is_symptom=True),
    Check(endings.crashes, is_symptom=True),
    Check(methods.other_convention, is_symptom=True),
)


def findings_in(evidence: Evidence, *, is_goal_proven: bool) -> list[Finding]:
    findings: list[Finding] = []
    for check in CHECKS:
        if (is_goal_proven or not check.needs_goal) and not (check.is_symptom and findings):
            findings += check.find(evidence)
    return findings
