"""Short runs of moves that need never be tried, because an earlier run ends on the same board.

Six moves clockwise round a 2x2 square do what six anticlockwise do, for one. The first shortest
path in `order` holds no such run, so a search that skips them all still finds that very path.
"""

from dataclasses import replace
from functools import cache

from solver.puzzle.board import BLANK, Shape, swap_tiles
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import BOARD_ORDERS, Move, openings, slide
from solver.search.settings import Settings

_LONGEST = 8

Run = tuple[Move, ...]


def skips_detours(settings: Settings, shape: Shape) -> bool:
    """For the searches in rounds, which have no other way to notice a board met before."""
    is_plain = settings.order not in BOARD_ORDERS and settings.cost == "unit"
    is_for_speed = settings.heuristic_row is not None and settings.heuristic_row.for_speed
    return is_plain and is_for_speed and not can_be_listed(shape)


@cache
def openings_without_detours(shape: Shape, order: str) -> tuple[Move, ...]:
    """As `openings`, but with no way to finish a detour.

    There is a copy of a move for each beginning of a detour that can lead up to it. Each copy has
    its own `onward`, so keeping clear of detours costs the search nothing.
    """
    skipped = _detours(shape, order)
    beginnings = {run[:length] for run in skipped for length in range(len(run))}
    unlinked: list[tuple[Move, Run]] = []

    @cache
    def copy_of(move: Move, recent: Run) -> Move:
        unlinked.append((replace(move), recent))
        return unlinked[-1][0]

    first = tuple(copy_of(opening, ()) for opening in openings(shape, order))
    for move, recent in unlinked:  # which grows as copies are made
        runs = [run for then in move.onward if not _ending(run := (*recent, then), skipped)]
        move.followed_by(move.legal, (copy_of(run[-1], _ending(run, beginnings)) for run in runs))
    return first


def _detours(shape: Shape, order: str) -> frozenset[Run]:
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
                run, child = (*moves, move), slide(board, move)
                if _ending(run, found):
                    continue
                if (opening, child) in reached:
                    found.add(run)
                else:
                    reached.add((opening, child))
                    following.append(((opening, *run), child))
        layer = following
    return frozenset(found)


def _ending(run: Run, runs: frozenset[Run] | set[Run]) -> Run:
    """The longest ending of `run` that is among `runs`, or the empty run."""
    return next((run[at:] for at in range(len(run)) if run[at:] in runs), ())
