"""What happened at one step, and why. It reads the trace and decides nothing anew."""

from collections import Counter
from itertools import islice
from typing import Literal, NamedTuple, get_args

from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.puzzle.moves import Move, slide
from solver.replay.endings import closing
from solver.replay.node_facts import origin_of_h
from solver.replay.timeline import Timeline
from solver.search.algorithms import formula
from solver.search.settings import Settings
from solver.search.trace import NO_PARENT, Trace

SuccessorFate = Literal[
    "new",
    "copy",
    "cheaper",
    "reopened",
    "cut-off",
    "passed-over",
    "goal",
    "met",
    "parent",
    "reached",
    "closed",
    "on-path",
    "detour",
    "untried",
]


class Successor(NamedTuple):
    letter: str
    board: Board
    fate: SuccessorFate
    row: int | None
    is_waiting: bool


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
    elif step > trace.single_steps:
        _, _, told, lines = trace.summaries[step - trace.single_steps - 1]
        sentences, ran = [*told], {**lines}
    else:
        children = _successors(timeline, step)
        sentences = [_why(timeline, step), *_tie(timeline, step), *_fates(children)]
        sentences += _afterwards(timeline, step, children)
        ran = _lines_run(timeline, step, children)
    if step == timeline.steps:
        sentences += closing(timeline)
        ran |= {"fail": 1} if trace.outcome in ("exhausted", "depth-limit", "stuck") else {}
    return Explanation(step, sentences, children, ran)


def _values(timeline: Timeline, row: int) -> dict[str, object]:
    """All that a sentence about a node may quote."""
    trace = timeline.trace
    values: dict[str, object] = {"depth": trace.depths[row], "g": trace.g[row]}
    if trace.h:
        values |= {"h": trace.h[row], "f": trace.priorities[row], "weight": trace.settings.weight}
    if this_round := timeline.round_of(row):
        values["bound"] = this_round.bound
    if trace.sides:
        values["side"] = say("side.goal" if trace.sides[row] else "side.start")
    return values


def _opening(timeline: Timeline) -> list[Message]:
    trace, values = timeline.trace, _values(timeline, 0)
    if trace.sides:
        key = "open.two-sided"
    elif trace.is_backward:
        key = "open.goal"
    else:
        key = "open.start-with-h" if trace.h else "open.start"
    return [
        Message(key, values),
        *origin_of_h(trace, 0),
        *[Message("open.bound", values)] * bool(trace.rounds),
        say("open.go"),
    ]


def _why(timeline: Timeline, step: int) -> Message:
    trace, row = timeline.trace, timeline.focus[step]
    if (better := (trace.overlooked or {}).get(step)) is not None:
        name = (
            priority_name(trace.settings)
            if trace.frontier.kind == "priority"
            else say("tree.depth")
        )
        values = trace.priorities if trace.frontier.kind == "priority" else trace.depths
        other = say("node.name", row=str(better))
        return say("why.overlooked", name=name, yours=values[row], other=other, best=values[better])
    if trace.is_observed:
        key = "why.observed-with-h" if trace.h else "why.observed"
    elif trace.overlooked is not None and trace.settings.algorithm == "bfs" and step > 1:
        key = "why.shallowest"  # a student's ties need not go to the oldest
    elif trace.parents[row] == NO_PARENT and not trace.sides:
        key = "why.round" if trace.rounds else "why.only"
    else:
        key = f"why.{trace.settings.variant}"
    return Message(key, _values(timeline, row))


def _tie(timeline: Timeline, step: int) -> list[Message]:
    """The rule that chose the node, if another in the frontier had the same priority."""
    trace, row = timeline.trace, timeline.focus[step]
    if trace.frontier.kind != "priority" or trace.overlooked is not None:
        return []
    for rival in islice(timeline.queue, timeline.queue.index(row) + 1, None):
        if trace.priorities[rival] != trace.priorities[row]:
            break
        if timeline.is_waiting(rival, step - 1):
            return [say(f"tie.{tie_rule(trace, row, rival)}")]
    return []


def priority_name(settings: Settings) -> str:
    return {"g": "g", "cost": "g", "h": "h"}.get(formula(settings), "f")


def tie_rule(trace: Trace, winner: int, loser: int) -> str:
    """What put one node before another of the same priority."""
    ties = trace.frontier.ties
    differ = trace.scores[winner].tie_break != trace.scores[loser].tie_break
    if ties and (differ or (ties == "board" and trace.boards[winner] != trace.boards[loser])):
        return ties
    return "oldest" if winner < loser else "newest"


def _successors(timeline: Timeline, step: int) -> list[Successor]:
    trace, row = timeline.trace, timeline.focus[step]
    if row in trace.not_expanded:
        return []
    added = {trace.boards[r]: r for r in timeline.rows_added(step) if trace.parents[r] == row}

    def successor(move: Move) -> Successor:
        board = slide(trace.boards[row], move)
        fate: SuccessorFate = trace.not_added
        if (new := added.get(board)) is not None:
            fate = _fate_of_row(timeline, new, step)
        elif move.letter in timeline.letters_untried(step):
            fate = "untried"
        elif move.cell == trace.moves[row].source:
            fate = "parent"
        return Successor(
            move.letter, board, fate, new, new is not None and timeline.is_waiting(new, step)
        )

    return [successor(move) for move in trace.moves[row].legal]


def _fate_of_row(timeline: Timeline, row: int, step: int) -> SuccessorFate:
    trace = timeline.trace
    if timeline.ends_on_generate(step) and row == trace.ends[0]:
        return "met" if trace.sides else "goal"
    if timeline.left[row] == step:
        return "cut-off" if timeline.fates[row] == "cut-off" else "passed-over"
    if row in trace.replaces:
        return "reopened" if timeline.was_taken(trace.replaces[row]) else "cheaper"
    is_one_tree = not trace.rounds and not trace.sides
    return "copy" if is_one_tree and timeline.first_rows[trace.boards[row]] < row else "new"


def _fates(children: list[Successor]) -> list[Message]:
    counts = Counter(child.fate for child in children)
    parts = [say(f"fate.{f}", count=counts[f]) for f in get_args(SuccessorFate) if counts[f]]
    if len(parts) > 1:
        return [say("step.successors.several", fates=parts[:-1], last=parts[-1])]
    return [say("step.successors", fates=parts)] if parts else []


def _afterwards(timeline: Timeline, step: int, children: list[Successor]) -> list[Message]:
    trace = timeline.trace
    why_not = trace.not_expanded.get(timeline.focus[step], "goal")
    sentences = [say(f"step.{why_not}")] * (why_not != "goal")
    if timeline.passed_over[step] > sum(child.fate == "passed-over" for child in children):
        sentences.append(say("step.passed-over", count=timeline.passed_over[step]))
    for each in trace.rounds[1:]:
        if each.step == step:
            sentences.append(say(f"step.next-round.{trace.settings.algorithm}", bound=each.bound))
    return sentences


def _lines_run(timeline: Timeline, step: int, children: list[Successor]) -> dict[str, int]:
    trace = timeline.trace
    why_not = trace.not_expanded.get(timeline.focus[step])
    ran = {"loop": 1, "take": 1}
    for line, reason in (("test-node", "goal"), ("skip", "skipped"), ("limit", "at-limit")):
        ran[line] = int(why_not == reason)
        if ran[line]:
            break
    if children:
        fates = Counter(child.fate for child in children)
        repeats = fates["parent"] + fates["reached"] + fates["closed"] + fates["on-path"]
        ran |= {
            "successors": 1,
            "drop": repeats,
            "detour": fates["detour"],
            "cut": fates["cut-off"],
        }
        ran["stuck"] = int(step == timeline.steps and trace.outcome == "stuck")
        if added := sum(child.is_waiting for child in children):
            ran |= {"add": added, "test-child": fates["goal"] + fates["met"]}
    if timeline.passed_over[step]:
        ran["pass-over"] = 1
    if any(each.step == step for each in trace.rounds[1:]):
        ran |= {"raise": 1, "rounds": 1}
    return ran
