"""The OPEN and CLOSED lists after each step, and the trace itself."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from solver.csv_text import as_csv
from solver.handouts.excerpt import Excerpt, TooLargeError, last_step_that, node_name
from solver.puzzle.board import spell, spell_compactly
from solver.search.trace import NEVER

MOST_ENTRIES = 100_000
"""Every step lists all the nodes so far, so the lists grow with the square of the steps."""
_RECENT_STEPS, _MOST_RECENT_ENTRIES = 30, 3_000
"""What the page shows at once."""


def _steps(excerpt: Excerpt) -> range:
    rows = excerpt.timeline.rows
    last = last_step_that(lambda step: sum(rows[: step + 1]) <= MOST_ENTRIES, excerpt.step)
    if last < excerpt.step:
        raise TooLargeError("export.large-lists", last, limit=MOST_ENTRIES)
    return range(last + 1)


class ListEntry(NamedTuple):
    row: int
    text: str


class Lists(NamedTuple):
    step: int
    taken: list[ListEntry]
    open: list[ListEntry]
    """Next first, each with its priority."""
    closed: list[ListEntry]


def _lists_after(excerpt: Excerpt, step: int) -> Lists:
    closed, takes = excerpt.closed(step), excerpt.timeline.takes
    taken = excerpt.trace.taken[takes[step - 1] : takes[step]] if step else []
    return Lists(
        step,
        [ListEntry(row, _as_taken(excerpt, row)) for row in taken],
        [ListEntry(row, _as_waiting(excerpt, row)) for row in excerpt.frontier(step)],
        [ListEntry(row, node_name(row)) for row in closed],
    )


def _as_waiting(excerpt: Excerpt, row: int) -> str:
    *_, priority = excerpt.values(row).values()
    return f"{node_name(row)} ({round(priority, 2):g})"


def _as_taken(excerpt: Excerpt, row: int) -> str:
    this_round = excerpt.timeline.round_of(row)
    if this_round and this_round.root == row:
        return excerpt.words("sheet.new-round", node=node_name(row), bound=this_round.bound)
    return node_name(row)


def recent_lists(excerpt: Excerpt) -> list[Lists]:
    rows, step = excerpt.timeline.rows, excerpt.step
    if rows[step] > _MOST_RECENT_ENTRIES:
        last = last_step_that(lambda at: rows[at] <= _MOST_RECENT_ENTRIES, step)
        raise TooLargeError("export.large-lists", last, limit=_MOST_RECENT_ENTRIES)
    count = min(_RECENT_STEPS, _MOST_RECENT_ENTRIES // rows[step])
    return [_lists_after(excerpt, at) for at in range(step + 1)[-count:]]


def lists_by_step(excerpt: Excerpt) -> Iterator[list[str]]:
    """A heading, and then for each step: its number, what it took, OPEN with priorities, CLOSED."""
    steps = _steps(excerpt)
    yield [excerpt.words(f"sheet.{name}") for name in Lists._fields]
    for step in steps:
        _, *lists = _lists_after(excerpt, step)
        yield [str(step), *(", ".join(entry.text for entry in each) for each in lists)]


def nodes_by_name(excerpt: Excerpt) -> Iterator[list[str]]:
    yield [
        *(excerpt.words(f"sheet.{name}") for name in ("node", "board", "from")),
        *excerpt.values(0),
    ]
    for row in excerpt.rows:
        parent = excerpt.parent(row)
        origin = "" if parent is None else f"{node_name(parent)}, {excerpt.trace.moves[row].letter}"
        yield [
            node_name(row),
            excerpt.board(row),
            origin,
            *(f"{v:g}" for v in excerpt.values(row).values()),
        ]


def markdown(excerpt: Excerpt) -> Iterator[str]:
    _steps(excerpt)
    yield f"# {excerpt.words('sheet.lists')}\n\n"
    for line in [
        *excerpt.caption(),
        excerpt.words("sheet.lists-key", value=[*excerpt.values(0)][-1]),
    ]:
        yield "- " + line.replace("*", "\\*") + "\n"
    for table in (lists_by_step(excerpt), nodes_by_name(excerpt)):
        heading = next(table)
        yield f"\n| {' | '.join(heading)} |\n{'| --- ' * len(heading)}|\n"
        yield from (f"| {' | '.join(cells)} |\n" for cells in table)


def csv(excerpt: Excerpt) -> Iterator[str]:
    """A row for each entry of each list. Boards have spaces, so spreadsheets keep them text."""
    steps, (_, goal, shape) = _steps(excerpt), excerpt.trace.puzzle
    settings = {**excerpt.settings, "goal": spell(goal, shape)}
    conventions = "; ".join(f"{name} {value}" for name, value in settings.items())
    names = [excerpt.words(f"column.{name}") for name in ("step", "list", "place", "node", "board")]
    yield as_csv([[*names, *excerpt.values(0), excerpt.words("column.conventions")]])
    for step in steps:
        for name, rows in (("OPEN", excerpt.frontier(step)), ("CLOSED", excerpt.closed(step))):
            for place, row in enumerate(rows, 1):
                node = [node_name(row), excerpt.board(row), *excerpt.values(row).values()]
                yield as_csv([[step, name, place, *node, conventions]])
                conventions = ""


def trace_json(excerpt: Excerpt) -> Iterator[str]:
    """One object, with a line for each node. docs/formats.md describes it."""
    timeline, trace, step = excerpt.timeline, excerpt.trace, excerpt.step
    start, goal, shape = trace.puzzle
    is_over = step == timeline.steps
    head = {
        "version": 1,
        "board": spell_compactly(start, shape),
        "goal": spell_compactly(goal, shape),
        "settings": excerpt.settings,
        "step": step,
        "steps": timeline.steps,
        **{
            name: int(getattr(timeline, name)[step])
            for name in ("expanded", "generated", "duplicates")
        },
        "outcome": trace.outcome if is_over else None,
        "moves": trace.solution if is_over else None,
    }
    yield json.dumps(head).removesuffix("}") + ', "nodes": ['
    for row in excerpt.rows:
        left = "dropped" if row in trace.dropped else "taken"
        when = {
            "added": timeline.added[row],
            "taken": NEVER,
            "dropped": NEVER,
            left: timeline.left[row],
        }
        node = {
            "board": spell_compactly(trace.boards[row], shape),
            "parent": excerpt.parent(row),
            "move": trace.moves[row].letter or None,
            **excerpt.values(row),
            **{name: at if at <= step else None for name, at in when.items()},
        }
        yield ("\n" if row == 0 else ",\n") + json.dumps(node)
    yield "\n]}\n"
