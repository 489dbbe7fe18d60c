"""The boards of a worksheet: the teacher's own, and others that are as hard."""

from dataclasses import replace
from itertools import islice
from random import Random

from solver.handouts.excerpt import Excerpt
from solver.messages import InputError, Message, say
from solver.puzzle.space import true_length
from solver.random_boards import boards_at
from solver.replay.timeline import Timeline
from solver.search.driver import run
from solver.search.trace import Trace

MOST_VARIANTS = 100
MOST_STEPS = 10
"""About what one page, and ten minutes, will hold."""
_CANDIDATES = 400


def variants(
    excerpt: Excerpt, count: int, seed: int, *, insists: bool
) -> tuple[list[Excerpt], list[Message]]:
    """The others are as far from the goal, and take the same work or as nearly as can be."""
    puzzle, settings = excerpt.trace.puzzle, excerpt.trace.settings
    if excerpt.trace.summaries and not excerpt.trace.single_steps:
        raise InputError(say("export.no-table-sheet"), "algorithm")
    if settings.heuristic_row and not settings.heuristic_row.by_hand:
        name = say(f"heuristic.{settings.heuristic}")
        raise InputError(say("export.not-by-hand", heuristic=name), "heuristic")
    distance = _distance(excerpt.trace)
    dealt = islice(boards_at(puzzle.goal, puzzle.shape, distance, Random(seed)), _CANDIDATES)
    # The sheet asks for no more than the first steps, so no more of a search is needed.
    settings = replace(settings, max_nodes=5 * MOST_STEPS)
    own, *others = (
        Excerpt(Timeline(run(puzzle._replace(start=start), settings)), MOST_STEPS, excerpt.language)
        for start in dict.fromkeys([puzzle.start, *dealt])
    )

    def gap(other: Excerpt) -> tuple[int, int]:
        return abs(other.step - own.step), abs(len(other.rows) - len(own.rows))

    sheets, notes = [own, *sorted(others, key=gap)][:count], []
    if len(sheets) < count:
        notes.append(say("export.few-variants", count=len(sheets), distance=distance))
        if insists:
            raise InputError(notes[0], "variants")
    if unlike := [sheet for sheet in sheets if any(gap(sheet))]:
        steps, nodes = map(max, zip(*map(gap, unlike), strict=True))
        notes.append(say("export.unlike", count=len(unlike), steps=steps, nodes=nodes))
    return sheets, notes


def _distance(trace: Trace) -> int:
    distance = true_length(trace.puzzle)
    if distance is None and trace.solution is not None:
        return len(trace.solution)
    if distance is None:
        raise InputError(say("export.no-distance"), "board")
    return distance
