"""What happened at one step, and why. It reads the trace and decides nothing anew."""

from collections import Counter
from itertools import islice
from typing import Literal, NamedTuple, get_args

from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.puzzle.moves import successors
from solver.search.driver import node_limit
from solver.search.trace import NO_PARENT
from solver.teaching.timeline import NEVER, Timeline

Fate = Literal["new", "cheaper", "reopened", "goal", "parent", "reached", "skipped"]


class Successor(NamedTuple):
    letter: str
    board: Board
    fate: Fate
    row: int | None


class Explanation(NamedTuple):
    sentences: list[Message]
    successors: list[Successor]
    ran: dict[str, int]
    """The pseudocode lines that ran, and how often each took effect: 0 for a test that failed."""


def explain(timeline: Timeline, step: int) -> Explanation:
    trace = timeline.trace
    if step == 0:
        sentences, children, ran = [_opening(timeline)], [], {"start": 1}
    else:
        row = trace.taken[step - 1]
        children = _successors(timeline, step)
        sentences = [_why(timeline, row), *_tie(timeline, step), *_fates(children)]
        ran = _lines_run(timeline, step, children)
    if step == timeline.steps:
        sentences += _closing(timeline)
        ran |= {"fail": 1} if trace.outcome == "exhausted" else {}
    return Explanation(sentences, children, ran)


def _values(timeline: Timeline, row: int) -> dict[str, object]:
    values: dict[str, object] = {"g": timeline.g[row], "count": timeline.g[row]}
    if timeline.h:
        values |= {"h": timeline.h[row], "f": timeline.f[row]}
    return values


def _opening(timeline: Timeline) -> Message:
    key = "step.start-with-h" if timeline.h else "step.start"
    return Message(key, _values(timeline, 0))


def _why(timeline: Timeline, row: int) -> Message:
    if row == 0:
        return say("why.start")
    return Message(f"why.{timeline.trace.settings.algorithm}", _values(timeline, row))


def _tie(timeline: Timeline, step: int) -> list[Message]:
    """The rule that chose the node, if another in the frontier had the same priority."""
    trace = timeline.trace
    if not trace.entries:
        return []
    row = trace.taken[step - 1]
    priority, tie_break, _ = trace.entries[row]
    for rival in islice(timeline.queue, timeline.queue.index(row) + 1, None):
        if trace.entries[rival][0] != priority:
            break
        if timeline.is_waiting(rival, step - 1):
            if trace.entries[rival][1] != tie_break:
                return [say("tie.low-h")]
            return [say("tie.newest" if rival < row else "tie.oldest")]
    return []


def _successors(timeline: Timeline, step: int) -> list[Successor]:
    trace = timeline.trace
    row = trace.taken[step - 1]
    if row in trace.unexpanded:
        return []
    added = {trace.boards[child]: child for child in timeline.rows_added(step)}
    skipped = timeline.letters_skipped(step)
    parent = trace.parents[row]

    def fate(letter: str, board: Board) -> Fate:
        if letter in skipped:
            return "skipped"
        if board in added:
            return _fate_of_row(timeline, added[board], step)
        return "parent" if parent != NO_PARENT and board == trace.boards[parent] else "reached"

    legal = successors(trace.boards[row], trace.puzzle.shape, trace.settings.order)
    return [
        Successor(letter, board, fate(letter, board), added.get(board))
        for letter, board in legal.items()
    ]


def _fate_of_row(timeline: Timeline, row: int, step: int) -> Fate:
    if timeline.found_on_generate(step) and row == len(timeline.added) - 1:
        return "goal"
    if row in timeline.replaces:
        return "cheaper" if timeline.taken[timeline.replaces[row]] == NEVER else "reopened"
    return "new"


def _fates(children: list[Successor]) -> list[Message]:
    counts = Counter("reached" if child.fate == "parent" else child.fate for child in children)
    parts = [say(f"fate.{fate}", count=counts[fate]) for fate in get_args(Fate) if counts[fate]]
    return [say("step.successors", fates=parts)] if parts else []


def _lines_run(timeline: Timeline, step: int, children: list[Successor]) -> dict[str, int]:
    ran = {"loop": 1, "take": 1, "test-node": int(not children)}
    if children:
        fates = Counter(child.fate for child in children)
        ran["successors"] = 1
        ran["drop"] = fates["parent"] + fates["reached"]
        if added := sum(child.row is not None for child in children):
            ran |= {"add": added, "test-child": fates["goal"]}
    return ran


def _closing(timeline: Timeline) -> list[Message]:
    trace = timeline.trace
    if trace.solution is not None:
        key = "end.generated" if timeline.found_on_generate(timeline.steps) else "end.taken"
        return [say(key, count=len(trace.solution))]
    if trace.outcome == "unsolvable":
        return []
    return [say(f"end.{trace.outcome}", count=trace.generated, limit=node_limit(trace.settings))]
