"""What happened at one step, and why. It reads the trace and decides nothing anew."""

from collections import Counter
from itertools import islice
from typing import Literal, NamedTuple, get_args

from solver.heuristics import estimate_for
from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.puzzle.moves import successors
from solver.search.result import why_no_path
from solver.search.trace import NO_PARENT
from solver.teaching.pseudocode import variant
from solver.teaching.timeline import NEVER, Timeline
from solver.teaching.timelines import OverflowTimeline, TableTimeline

Fate = Literal[
    "new",
    "cheaper",
    "reopened",
    "cut-off",
    "goal",
    "met",
    "parent",
    "reached",
    "on-path",
    "detour",
    "skipped",
]


class Successor(NamedTuple):
    letter: str
    board: Board
    fate: Fate
    row: int | None


class Explanation(NamedTuple):
    step: int
    sentences: list[Message]
    successors: list[Successor]
    ran: dict[str, int]
    """The pseudocode lines that ran, and how often each took effect: 0 for a test that failed."""


def explain(timeline: Timeline, step: int) -> Explanation:
    trace = timeline.trace
    children: list[Successor] = []
    if step == 0:
        sentences, ran = _opening(timeline), {"start": 1}
    elif isinstance(timeline, TableTimeline):
        sentences, ran = _table_step(timeline, step)
    elif isinstance(timeline, OverflowTimeline) and step == timeline.steps:
        sentences, ran = [say("step.unrecorded", count=timeline.unrecorded)], {}
    else:
        children = _successors(timeline, step)
        sentences = [_why(timeline, step), *_tie(timeline, step), *_fates(children)]
        sentences += _at_the_bound(timeline, step)
        ran = _lines_run(timeline, step, children)
    if step == timeline.steps:
        sentences += [_closing(timeline), *_lesson_of_the_limit(timeline)]
        ran |= {"fail": 1} if trace.outcome in ("exhausted", "depth-limit") else {}
    return Explanation(step, sentences, children, ran)


def _values(timeline: Timeline, row: int) -> dict[str, object]:
    """All that a sentence about a node may quote."""
    trace = timeline.trace
    values: dict[str, object] = {"g": timeline.g[row], "weight": trace.settings.weight}
    if timeline.h:
        values |= {"h": timeline.h[row], "f": timeline.f[row]}
    if trace.rounds:
        values["bound"] = trace.rounds[timeline.round_of(row)].bound
    if timeline.side:
        values["side"] = say("side.goal" if timeline.side[row] else "side.start")
    return values


def _opening(timeline: Timeline) -> list[Message]:
    trace = timeline.trace
    if len(timeline.side) > 1:
        key = "open.two-sided"
    elif timeline.algorithm.backward:
        key = "open.goal"
    else:
        key = "open.start-with-h" if timeline.h else "open.start"
    values = _values(timeline, 0)
    return [
        Message(key, values),
        *[Message("open.bound", values)] * bool(trace.rounds),
        say("open.go"),
    ]


def _why(timeline: Timeline, step: int) -> Message:
    trace, row = timeline.trace, timeline.focus[step]
    if trace.parents[row] == NO_PARENT and not timeline.side:
        key = "why.round" if trace.rounds else "why.only"
    else:
        key = f"why.{variant(trace.settings)}"
    return Message(key, _values(timeline, row))


def _at_the_bound(timeline: Timeline, step: int) -> list[Message]:
    trace, row = timeline.trace, timeline.focus[step]
    sentences = [say("step.at-limit")] if _is_at_limit(timeline, row) else []
    if _ends_round(timeline, step):
        bound = trace.rounds[timeline.round_of(row) + 1].bound
        sentences.append(say(f"step.next-round.{trace.settings.algorithm}", bound=bound))
    return sentences


def _is_at_limit(timeline: Timeline, row: int) -> bool:
    trace = timeline.trace
    return row in trace.unexpanded and not (trace.path and row in (trace.path[0], trace.path[-1]))


def _ends_round(timeline: Timeline, step: int) -> bool:
    return any(timeline.trace.parents[row] == NO_PARENT for row in timeline.rows_added(step))


def _table_step(timeline: TableTimeline, step: int) -> tuple[list[Message], dict[str, int]]:
    trace, row = timeline.trace, timeline.focus[step]
    if step > timeline.layers:
        letter = (trace.solution or "")[step - timeline.layers - 1]
        return [say("table.walk", letter=letter, count=timeline.g[row])], {"walk": 1, "follow": 1}
    count, depth = timeline.rows[step - 1] - row, step - 1
    added = len(timeline.rows_added(step))
    sentences = [say("table.layer", count=count, depth=depth)]
    if added:
        sentences.append(say("table.added", count=added))
    else:
        sentences.append(say("table.full", count=trace.generated))
    return sentences, {"layers": 1, "successors": count, "note": added}


def _tie(timeline: Timeline, step: int) -> list[Message]:
    """The rule that chose the node, if another in the frontier had the same priority."""
    trace = timeline.trace
    if not trace.scores:
        return []
    row = trace.taken[step - 1]
    priority, tie_break = trace.scores[row].key
    for rival in islice(timeline.queue, timeline.queue.index(row) + 1, None):
        if trace.scores[rival].key[0] != priority:
            break
        if timeline.is_waiting(rival, step - 1):
            if trace.scores[rival].key[1] != tie_break:
                return [say("tie.low-h")]
            return [say("tie.newest" if rival < row else "tie.oldest")]
    return []


def _successors(timeline: Timeline, step: int) -> list[Successor]:
    trace = timeline.trace
    row = trace.taken[step - 1]
    if row in trace.unexpanded:
        return []
    added = {trace.boards[r]: r for r in timeline.rows_added(step) if trace.parents[r] == row}
    skipped = timeline.letters_skipped(step)
    parent = trace.parents[row]

    def fate(letter: str, board: Board) -> Fate:
        if letter in skipped:
            return "skipped"
        if board in added:
            return _fate_of_row(timeline, added[board], step)
        if parent != NO_PARENT and board == trace.boards[parent]:
            return "parent"
        if trace.rounds:
            return "detour"
        return "on-path" if trace.settings.repeats == "ancestors" else "reached"

    legal = successors(trace.boards[row], trace.puzzle.shape, trace.settings.order)
    return [
        Successor(letter, board, fate(letter, board), added.get(board))
        for letter, board in legal.items()
    ]


def _fate_of_row(timeline: Timeline, row: int, step: int) -> Fate:
    if timeline.found_on_generate(step) and row == len(timeline.added) - 1:
        return "met" if timeline.side else "goal"
    if timeline.dropped[row] == step:
        return "cut-off"
    if row in timeline.replaces:
        return "cheaper" if timeline.taken[timeline.replaces[row]] == NEVER else "reopened"
    return "new"


def _fates(children: list[Successor]) -> list[Message]:
    counts = Counter(child.fate for child in children)
    if counts["reached"]:
        counts["reached"] += counts.pop("parent", 0)
    parts = [say(f"fate.{fate}", count=counts[fate]) for fate in get_args(Fate) if counts[fate]]
    return [say("step.successors", fates=parts)] if parts else []


def _lines_run(timeline: Timeline, step: int, children: list[Successor]) -> dict[str, int]:
    at_limit = _is_at_limit(timeline, timeline.focus[step])
    ran = {"loop": 1, "take": 1, "test-node": int(not children and not at_limit)}
    if children or at_limit:
        ran["limit"] = int(at_limit)
    if children:
        fates = Counter(child.fate for child in children)
        ran |= {"successors": 1, "drop": fates["parent"] + fates["reached"] + fates["on-path"]}
        ran["detour"] = fates["detour"]
        ran["cut"] = fates["cut-off"]
        if added := sum(child.row is not None for child in children) - fates["cut-off"]:
            ran |= {"add": added, "test-child": fates["goal"] + fates["met"]}
    if _ends_round(timeline, step):
        ran |= {"raise": 1, "rounds": 1}
    return ran


def _lesson_of_the_limit(timeline: Timeline) -> list[Message]:
    """How far out of reach the goal was, for a search that goes level by level."""
    trace, depths = timeline.trace, timeline.g
    start, goal, shape = trace.puzzle
    if trace.outcome != "node-limit" or timeline.algorithm.family != "queue" or depths[-1] < 4:
        return []
    depth, least = depths[-1] - 1, estimate_for("manhattan", goal, shape)(start)
    if least <= depth + 1:
        return []
    growth = (depths.count(depth) / depths.count(depth - 2)) ** 0.5
    return [
        say(
            "end.out-of-reach",
            depth=depth,
            growth=round(growth, 1),
            least=least,
            more=least - depth,
        )
    ]


def _closing(timeline: Timeline) -> Message:
    trace = timeline.trace
    if trace.solution is None:
        return why_no_path(trace)
    by_taking = type(timeline) is Timeline and not timeline.found_on_generate(timeline.steps)
    is_forward = not timeline.algorithm.backward
    key = "end.solved" if not by_taking else "end.goal" if is_forward else "end.start"
    return say(key, count=len(trace.solution))
