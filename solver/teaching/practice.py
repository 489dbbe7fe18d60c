"""The student predicts the next step, and is told why a wrong guess is wrong."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NamedTuple
from unicodedata import normalize

from solver.heuristics.estimate import Part
from solver.heuristics.tiles import TileCosts
from solver.messages import Message, say
from solver.puzzle.board import BLANK, Board
from solver.teaching.pseudocode import formula
from solver.teaching.timeline import Timeline

_CLOSE_ENOUGH = 0.006
"""A fraction may be given to two places."""


class Feedback(NamedTuple):
    mark: Literal["right", "tie", "unfinished", "wrong"]
    reasons: list[Message]


class Question(NamedTuple):
    """About a node that a later step adds."""

    step: int
    row: int
    parent: int
    board: Board
    letter: str
    asks: list[str]


def judge_pick(timeline: Timeline, step: int, row: int) -> Feedback:
    """Whether `row` is the node that the step after `step` takes."""
    right = timeline.focus[step + 1]
    if row == right:
        return Feedback("right", [say("practice.right")])
    if not timeline.is_waiting(row, step):
        return Feedback("wrong", [say("practice.not-waiting")])
    trace, family = timeline.trace, timeline.algorithm.family
    if family == "priority":
        yours, best = trace.scores[row].key, trace.scores[right].key
        name = {"g": "g", "h": "h"}.get(formula(trace.settings), "f")
        if yours[0] != best[0]:
            return Feedback(
                "wrong", [say("practice.higher", name=name, yours=yours[0], best=best[0])]
            )
        rule = "low-h" if yours[1] != best[1] else "oldest" if right < row else "newest"
        return Feedback(
            "tie", [say("practice.tie", name=name, best=best[0]), say(f"practice.tie.{rule}")]
        )
    if timeline.side and timeline.side[row] != timeline.side[right]:
        return Feedback("wrong", [say("practice.other-side")])
    yours_depth, best_depth = timeline.g[row], timeline.g[right]
    if yours_depth == best_depth:
        return Feedback("tie", [say("practice.same-depth", order=trace.settings.order)])
    key = "practice.deeper" if yours_depth > best_depth else "practice.shallower"
    return Feedback("wrong", [say(key, yours=yours_depth, best=best_depth)])


def question_after(timeline: Timeline, step: int) -> Question | None:
    trace = timeline.trace
    for later in range(step + 1, timeline.steps + 1):
        parent = timeline.focus[later]
        if children := [row for row in timeline.rows_added(later) if trace.parents[row] == parent]:
            row = children[later % len(children)]  # not always the first letter's
            asks = ["g", "h", "f"] if timeline.h else ["g"]
            return Question(later, row, parent, trace.boards[row], trace.moves[row].letter, asks)
    return None


def judge_values(timeline: Timeline, row: int, answers: Mapping[str, str]) -> Feedback:
    given = {
        name: number for name, text in answers.items() if (number := _number(text)) is not None
    }
    if unread := [name for name in answers if name not in given]:
        return Feedback("unfinished", [say("practice.not-a-number", name=unread)])
    reasons = []
    for name, number in given.items():
        if abs(number - getattr(timeline, name)[row]) > _CLOSE_ENOUGH:
            reasons += _why_not(timeline, row, name, number)
    return Feedback("wrong", reasons) if reasons else Feedback("right", [say("practice.right")])


def _number(text: str) -> float | None:
    text = normalize("NFKC", text).strip().lower()
    with suppress(ValueError, ZeroDivisionError):
        if len(text) < 20 and "e" not in text:
            return float(Fraction(text))
    return None


def _why_not(timeline: Timeline, row: int, name: str, given: float) -> list[Message]:
    trace = timeline.trace
    if name == "g":
        return [say("practice.g", parent=timeline.g[row] - 1)]
    if name == "f":
        return [say(f"practice.f.{formula(trace.settings)}", weight=trace.settings.weight)]
    board, estimate = trace.boards[row], trace.settings.estimate(trace.puzzle)
    if isinstance(estimate, TileCosts):
        blank = estimate.cost(board.index(BLANK), estimate.goal.index(BLANK))
        if given == timeline.h[row] + blank:
            return [say("practice.counted-blank")]
    return [_in_words(part) for part in estimate.parts(board)]


def _in_words(part: Part) -> Message:
    amounts = sorted((tile, n) for tile, n in part.by_tile.items() if not isinstance(n, str))
    shares = [say("practice.share", tile=tile, count=count) for tile, count in amounts]
    key = "practice.h" if shares else "practice.h-whole"
    return say(key, name=part.name, total=part.total, shares=shares)
