"""Short runs of moves that need never be tried, because an earlier run ends on the same board.

Six moves clockwise round a 2x2 square do what six anticlockwise do, for one. The first shortest
path in `order` holds no such run, so a search that skips them all still finds that very path.
"""

from functools import cache

from solver.puzzle.board import BLANK, Shape, swap_tiles
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import SWAP, Move, openings
from solver.search.settings import Settings

_LONGEST = 8

Run = tuple[Move, ...]


def skips_detours(settings: Settings, shape: Shape) -> bool:
    """For the searches in rounds, which have no other way to notice a board met before."""
    return settings.heuristic_row.for_speed and not can_be_listed(shape)


@cache
def detours(shape: Shape, order: str) -> frozenset[Run]:
    found: set[Run] = set()
    labelled = bytes(range(shape.cells))
    layer: list[tuple[Run, bytes]] = [
        ((at,), swap_tiles(labelled, BLANK, at.cell)) for at in openings(shape, order)
    ]
    reached = {(run[0], board) for run, board in layer}
    for _ in range(_LONGEST):
        following = []
        for (opening, *moves), board in layer:
            for move in (moves[-1] if moves else opening).onward:
                run, child = (*moves, move), board.translate(SWAP[board[move.cell]])
                if ends_in(run, found):
                    continue
                if (opening, child) in reached:
                    found.add(run)
                else:
                    reached.add((opening, child))
                    following.append(((opening, *run), child))
        layer = following
    return frozenset(found)


def ends_in(run: Run, runs: frozenset[Run] | set[Run]) -> Run:
    """The longest ending of `run` that is among `runs`, or the empty run."""
    return next((run[at:] for at in range(len(run)) if run[at:] in runs), ())
