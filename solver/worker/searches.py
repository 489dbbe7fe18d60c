"""A search for the page: run once, sent as columns, and explained a step at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.address import Address, as_address, puzzle_address, puzzle_at, settings_at
from solver.messages import InputError, Message, say
from solver.messages.work import Work
from solver.puzzle.board import Shape
from solver.puzzle.space import space_of, true_length
from solver.replay import explain as explaining
from solver.replay.node_facts import facts_of_node
from solver.replay.result import result_of
from solver.replay.timeline import STATUSES, Fate, Timeline
from solver.reviewing.following import LOOPS, follow
from solver.reviewing.observed import is_observed, trace_of
from solver.reviewing.steps import as_boards
from solver.search import usual
from solver.search.algorithms import ALGORITHMS, formula, repeats_rule
from solver.search.choosing import way_on
from solver.search.driver import drive
from solver.search.rounds import RECORDED_NODES
from solver.search.settings import CHOICES, one_of
from solver.search.trace import FrontierKind, Outcome, Round, Trace
from solver.worker.wire import (
    Bytes,
    Integers,
    Numbers,
    OwnValues,
    as_bytes,
    heuristic_from,
    integers,
    numbers,
)

WORK = "work"
"""In an address, it says that the values are a student's steps, and not a heuristic's."""
_CANCELLED_AT = "cancelled-at"
_WHOLE_RECORD = "whole-record"
"""In an address, it asks a search in rounds to record as much as it does from Python."""
_QUICK_RECORD = 200_000
_FATE_CODES = {fate: code for code, fate in enumerate(STATUSES)}


class Marks(NamedTuple):
    """What it takes to draw a search, as columns. Timeline and Trace say what each holds."""

    steps: int
    walk_from: int
    left: Integers
    fate: Bytes
    """For each row, a place in the menus' `fates`."""
    rows: Integers
    focus: Integers
    expanded: Numbers
    largest_frontier: Numbers
    rounds: Sequence[Round]
    path: Integers


class CodeLine(NamedTuple):
    name: str
    indent: int
    text: Message


class Search(NamedTuple):
    address: dict[str, str]
    """Names this very search, with the method that ran. Every question about it gives this back."""
    marks: Marks
    shape: Shape
    boards: Bytes
    parent: Integers
    letter: Bytes
    depth: Integers
    g: Integers
    h: Numbers
    f: Numbers
    side: Bytes
    added: Integers
    queue: Integers
    taken: Numbers
    generated: Numbers
    duplicates: Numbers
    deepest: Numbers
    single_steps: int
    frontier: FrontierKind
    formula: str
    weight: float
    has_costs: bool
    is_backward: bool
    reopened: list[int]
    fates: list[Fate]
    """Those that any node met, besides being expanded or being the goal."""
    path_boards: Bytes
    outcome: Outcome
    moves: str | None
    headline: Message | None
    way_on: dict[str, str] | None
    """The method to try next, after the node limit."""
    whole_record: dict[str, str] | None
    """The address of this search with more of it recorded, if more can be."""
    code: list[CodeLine]


_kept: list[tuple[Address, bytes, Timeline]] = []
"""The last search. Only one is kept: a trace can be large."""


def search(address: Address, values: OwnValues | None = None) -> Work[Search | None]:
    """None if parity says that there is nothing to search for."""
    _kept.clear()
    if address.get(WORK):
        trace = students_search(address, values)
        own = {WORK: address[WORK], "repeats": trace.settings.repeats}
        return (yield from keep(trace, _address_of(trace) | own, values))
    puzzle = puzzle_at(address)
    settings = settings_at(address, puzzle.shape, heuristic_from(values))
    trusts = address.get("anyway") != "1"
    trace = yield from usual.search(
        puzzle, settings, record=record_for(address), trust_parity=trusts, is_watched=True
    )
    if trace.outcome == "unsolvable":
        return None
    whole = {_WHOLE_RECORD: "1"} if _WHOLE_RECORD in address else {}
    return (yield from keep(trace, _address_of(trace) | whole, values))


def record_for(address: Address) -> int:
    """How many nodes a search in rounds records. Recording takes longer than the search itself."""
    return RECORDED_NODES if _WHOLE_RECORD in address else _QUICK_RECORD


def students_search(address: Address, values: OwnValues | None) -> Trace:
    if values is None:
        raise InputError(say("review.not-here"), WORK)
    puzzle = puzzle_at(address)
    settings = settings_at(address, puzzle.shape)
    one_of("algorithm", settings.algorithm, tuple(LOOPS))
    if is_observed(values):
        return trace_of(values, puzzle, settings)
    repeats = one_of("repeats", address.get("repeats", settings.repeats), CHOICES["repeats"])
    boards = as_boards(values, puzzle)
    return follow(puzzle, replace(settings, repeats=repeats), boards, insists=True).as_trace()


def keep(trace: Trace, address: dict[str, str], values: OwnValues | None = None) -> Work[Search]:
    timeline = Timeline(trace)
    found = yield from _columns(timeline, address)
    _kept[:] = [(address, bytes(values or b""), timeline)]
    return found


def recall(search: Address, values: OwnValues | None) -> Work[Timeline]:
    """The search that an address names. It runs again if this worker has not got it."""
    if _kept and _kept[0][:2] == (search, bytes(values or b"")):
        return _kept[0][2]
    _kept.clear()
    trace = (
        students_search(search, values) if WORK in search else (yield from _again(search, values))
    )
    _kept[:] = [(search, bytes(values or b""), timeline := Timeline(trace))]
    return timeline


def _again(search: Address, values: OwnValues | None) -> Work[Trace]:
    puzzle = puzzle_at(search)
    work = drive(
        puzzle,
        settings_at(search, puzzle.shape, heuristic_from(values)),
        record=record_for(search),
        trust_parity=False,
    )
    try:
        news = next(work)
        while True:
            yield news
            is_far_enough = str(news.values.get("count")) == search.get(_CANCELLED_AT)
            news = work.send(is_far_enough and news.key.startswith("search."))
    except StopIteration as done:
        trace: Trace = done.value
        return trace


def explain(
    search: Address, step: int, values: OwnValues | None = None
) -> Work[explaining.Explanation]:
    timeline = yield from recall(search, values)
    return explaining.explain(timeline, min(step, timeline.steps))


def node_facts(search: Address, row: int, values: OwnValues | None = None) -> Work[list[Message]]:
    return facts_of_node((yield from recall(search, values)).trace, row)


def dots(search: Address, values: OwnValues | None = None) -> Work[Integers]:
    """For each row, its place on the map."""
    return dots_of((yield from recall(search, values)).trace)


def dots_of(trace: Trace) -> Integers:
    _, goal, shape = trace.puzzle
    number = space_of(goal, shape).number
    return integers([number[board] for board in trace.boards])


def marks_of(timeline: Timeline) -> Work[Marks]:
    trace, fates = timeline.trace, bytearray(len(timeline.trace.boards))
    for row, fate in timeline.fates.items():
        fates[row] = _FATE_CODES[fate]
    yield from _work_out(timeline, "left", "rows", "expanded", "largest_frontier")
    return Marks(
        steps=timeline.steps,
        walk_from=timeline.walk_from,
        left=integers(timeline.left),
        fate=as_bytes(fates),
        rows=integers(timeline.rows),
        focus=integers(timeline.focus),
        expanded=numbers(timeline.expanded),
        largest_frontier=numbers(timeline.largest_frontier),
        rounds=trace.rounds,
        path=integers(trace.path),
    )


def _work_out(timeline: Timeline, *columns: str) -> Work[None]:
    """In a large search each is a long job, and the page must hear that the worker is alive."""
    for name in columns:
        getattr(timeline, name)
        yield say("search.progress", count=timeline.trace.generated)


def _columns(timeline: Timeline, address: dict[str, str]) -> Work[Search]:
    trace, settings, shape = timeline.trace, timeline.trace.settings, timeline.trace.puzzle.shape
    marks = yield from marks_of(timeline)
    yield from _work_out(timeline, "queue", "duplicates", "deepest")
    result = result_of(trace)
    # A student's heuristic promises nothing, so its path is checked instead.
    is_checked = settings.own and result.solvable and result.length == true_length(trace.puzzle)
    could_record_more = (
        trace.totals
        and trace.outcome != "cancelled"
        and _QUICK_RECORD < len(trace.boards) < RECORDED_NODES
    )
    outline = ALGORITHMS[settings.algorithm].outline(settings, shape, repeats_rule(settings))
    return Search(
        address=address,
        marks=marks,
        shape=shape,
        boards=as_bytes(b"".join(trace.boards)),
        parent=integers(trace.parents),
        letter=as_bytes("".join([move.letter or " " for move in trace.moves]).encode()),
        depth=integers(trace.depths),
        g=integers(trace.g),
        h=numbers(trace.h),
        f=numbers(trace.priorities if trace.h else ()),
        side=as_bytes(bytes(trace.sides)),
        added=integers(timeline.added),
        queue=integers(timeline.queue),
        taken=numbers(timeline.taken),
        generated=numbers(timeline.generated),
        duplicates=numbers(timeline.duplicates),
        deepest=numbers(timeline.deepest),
        single_steps=trace.single_steps,
        frontier=trace.frontier.kind,
        formula=formula(settings),
        weight=settings.weight,
        has_costs=settings.cost != "unit",
        is_backward=trace.is_backward,
        reopened=[new for new, old in trace.replaces.items() if timeline.was_taken(old)],
        fates=sorted({*timeline.fates.values()} - {"goal", "unrecorded"}),
        path_boards=as_bytes(b"".join(result.boards)),
        outcome=result.outcome,
        moves=result.moves,
        headline=None
        if result.moves is None
        else result.headline(result.length if is_checked else None),
        way_on=way_on(settings, shape) if result.outcome == "node-limit" else None,
        whole_record=address | {_WHOLE_RECORD: "1"} if could_record_more else None,
        code=[*map(_code_line, outline)],
    )


def _code_line(line: str) -> CodeLine:
    key = line.lstrip()
    return CodeLine(key.partition(".")[0], len(line) - len(key), say(f"code.{key}"))


def _address_of(trace: Trace) -> dict[str, str]:
    address = as_address(trace.settings) | puzzle_address(trace.puzzle)
    return address | ({_CANCELLED_AT: str(trace.generated)} if trace.outcome == "cancelled" else {})
