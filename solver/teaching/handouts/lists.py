"""The OPEN and CLOSED lists after each step, and the trace itself."""

import json
from collections.abc import Iterator

from solver.puzzle.board import spell, spell_compactly
from solver.teaching.experiment import as_csv
from solver.teaching.handouts.excerpt import Excerpt, TooLargeError, last_step_that, node_name

MOST_ENTRIES = 100_000
"""Every step lists all the nodes so far, so the lists grow with the square of the steps."""


def _steps(excerpt: Excerpt) -> range:
    rows = excerpt.timeline.rows
    last = last_step_that(lambda step: sum(rows[: step + 1]) <= MOST_ENTRIES, excerpt.step)
    if last < excerpt.step:
        raise TooLargeError("export.large-lists", last, limit=MOST_ENTRIES)
    return range(last + 1)


def lists_by_step(excerpt: Excerpt) -> Iterator[list[str]]:
    """A heading, and then for each step: its number, what it took, OPEN with priorities, CLOSED."""
    steps, timeline = _steps(excerpt), excerpt.timeline
    yield [excerpt.words(f"sheet.{name}") for name in ("step", "taken", "open", "closed")]
    for step in steps:
        closed = excerpt.closed(step)
        waiting = (
            f"{node_name(r)} ({[*excerpt.values(r).values()][-1]:g})"
            for r in excerpt.frontier(step)
        )
        taken = (_as_taken(excerpt, row) for row in closed if timeline.taken[row] == step)
        yield [str(step), ", ".join(taken), ", ".join(waiting), ", ".join(map(node_name, closed))]


def _as_taken(excerpt: Excerpt, row: int) -> str:
    if row not in excerpt.timeline.roots:
        return node_name(row)
    bound = excerpt.trace.rounds[excerpt.timeline.round_of(row)].bound
    return excerpt.words("sheet.new-round", node=node_name(row), bound=bound)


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
    yield as_csv([["step", "list", "place", "node", "board", *excerpt.values(0), "conventions"]])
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
        when = {name: getattr(timeline, name)[row] for name in ("added", "taken", "dropped")}
        node = {
            "board": spell_compactly(trace.boards[row], shape),
            "parent": excerpt.parent(row),
            "move": trace.moves[row].letter or None,
            **excerpt.values(row),
            **{name: at if at <= step else None for name, at in when.items()},
        }
        yield ("\n" if row == 0 else ",\n") + json.dumps(node)
    yield "\n]}\n"
