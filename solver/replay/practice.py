"""The student predicts the next step, and is told why a wrong guess is wrong."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NamedTuple
from unicodedata import normalize

from solver.heuristics.estimate import Part
from solver.heuristics.tiles import TileSum
from solver.messages import Message, say
from solver.puzzle.board import BLANK, Board
from solver.replay.explain import priority_name, tie_rule
from solver.replay.timeline import Timeline
from solver.search.algorithms import formula
from solver.search.settings import order_in_words
from solver.search.trace import Trace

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
    trace = timeline.trace
    if trace.sides and trace.sides[row] != trace.sides[right]:
        return Feedback("wrong", [say("practice.other-side")])
    yours, best = trace.depths[row], trace.depths[right]
    if trace.frontier.kind == "priority" or (trace.frontier.ties and yours == best):
        return _by_priority(trace, row, right)
    if yours == best:
        return Feedback(
            "tie", [say("practice.same-depth", order=order_in_words(trace.settings.order))]
        )
    key = "practice.deeper" if yours > best else "practice.shallower"
    return Feedback("wrong", [say(key, yours=yours, best=best)])


def _by_priority(trace: Trace, row: int, right: int) -> Feedback:
    yours, best = trace.priorities[row], trace.priorities[right]
    name = priority_name(trace.settings)
    if yours != best:
        return Feedback("wrong", [say("practice.higher", name=name, yours=yours, best=best)])
    rule = say(f"practice.tie.{tie_rule(trace, right, row)}")
    return Feedback("tie", [say("practice.tie", name=name, best=best), rule])


def question_after(timeline: Timeline, step: int) -> Question | None:
    trace = timeline.trace
    for later in range(step + 1, trace.single_steps + 1):
        parent = timeline.focus[later]
        if children := [row for row in timeline.rows_added(later) if trace.parents[row] == parent]:
            row = children[later % len(children)]  # not always the first letter's
            asks = ["g", "h", "f"] if trace.h else ["g"]
            return Question(later, row, parent, trace.boards[row], trace.moves[row].letter, asks)
    return None


def judge_values(timeline: Timeline, row: int, answers: Mapping[str, str]) -> Feedback:
    given = {
        name: number for name, text in answers.items() if (number := _number(text)) is not None
    }
    if unread := [name for name in answers if name not in given]:
        return Feedback("unfinished", [say("practice.not-a-number", name=unread)])
    trace, reasons = timeline.trace, []
    right = {"g": trace.g, "h": trace.h, "f": trace.priorities}
    for name, number in given.items():
        if abs(number - right[name][row]) > _CLOSE_ENOUGH:
            reasons += _why_not(trace, row, name, given)
    return Feedback("wrong", reasons) if reasons else Feedback("right", [say("practice.right")])


def _number(text: str) -> float | None:
    text = normalize("NFKC", text).strip().lower()
    with suppress(ValueError, ZeroDivisionError):
        if len(text) < 20 and "e" not in text:
            return float(Fraction(text))
    return None


def _why_not(trace: Trace, row: int, name: str, given: Mapping[str, float]) -> list[Message]:
    settings = trace.settings
    if name == "g":
        key = "practice.g" if settings.cost == "unit" else "practice.g-cost"
        return [say(key, parent=trace.g[trace.parents[row]])]
    if name == "f":
        kind, g, h = formula(settings), given.get("g", 0), given.get("h", 0)
        follows = abs(given["f"] - (h if kind == "h" else g + settings.weight * h)) <= _CLOSE_ENOUGH
        return [
            say("practice.f-follows" if follows else f"practice.f.{kind}", weight=settings.weight)
        ]
    board, estimate = trace.boards[row], settings.estimate(trace.puzzle)
    if isinstance(estimate, TileSum):
        blank = estimate.value(board.index(BLANK), estimate.goal.index(BLANK))
        if given["h"] == trace.h[row] + blank:
            return [say("practice.counted-blank")]
    return [_in_words(part) for part in estimate.parts(board)]


def _in_words(part: Part) -> Message:
    amounts = sorted((tile, n) for tile, n in part.by_tile.items() if not isinstance(n, str))
    shares = [say("practice.share", tile=tile, count=count) for tile, count in amounts]
    key = "practice.h" if shares else "practice.h-whole"
    return say(key, name=part.name, total=part.total, shares=shares)
