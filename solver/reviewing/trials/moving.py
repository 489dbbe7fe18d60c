"""Finds, by experiment, the ways to make a program search from another start."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

from solver.puzzle.board import BLANK, USUAL_SHAPES, Board, Shape
from solver.puzzle.moves import successors
from solver.reviewing.running.events import Program, Run, SiteKind, Stream, turned
from solver.reviewing.trials.budget import GLANCE, Budget
from solver.reviewing.trials.spots import Spot, spots_in, tile_order, with_board, with_tiles

_MOST_SPOTS_TRIED = 6
_SEEDS = 24
_BOARDS_COMPARED = 200


class Mover(NamedTuple):
    shape: Shape
    blank: int
    """The cell in which starts have their blank."""
    program_for: Callable[[Board], Program | None]
    own_start: Board | None = None
    """None if the program deals a new one each time."""
    pool: Sequence[Board] = ()
    """The only starts to choose from, if not all will do."""
    is_by_columns: bool = False
    is_by_seeds: bool = False


def movers(program: Program, own_run: Run, budget: Budget) -> Iterator[Mover]:
    """Chance is tried first, since the board that a scramble begins on looks like a start."""
    if any("random" in text for text in program.sources):
        other_run = budget.run(program._replace(seed=program.seed + 1), GLANCE)
        if _first_boards(other_run) != _first_boards(own_run):
            yield from _by_dealing(program, own_run, budget)
            yield from _by_seeds(program, budget)
    for spot in _likeliest_spots(program, own_run)[:_MOST_SPOTS_TRIED]:
        if budget.is_out_of_time:
            return
        yield from _by_rewriting(program, spot, budget)


def shape_of(board: Board) -> Shape:
    return next(shape for shape in USUAL_SHAPES if shape.cells == len(board))


def _first_boards(run: Run) -> list[Board]:
    return [*dict.fromkeys(each.board for each in run.sightings)][:_BOARDS_COMPARED]


def _root(run: Run, tiles: bytes) -> tuple[int, Board] | None:
    """A board with its tiles in this order that a search set out from, and the moment when it did.

    A goal is seen early too. But the first board next to a goal comes from another, not from it.
    """
    seen = {board: at for at, board in enumerate(dict.fromkeys(s.board for s in run.sightings))}

    def seen_next_to(board: Board) -> list[Board]:
        near = successors(board, shape_of(board)).values()
        return sorted((each for each in near if each in seen), key=seen.__getitem__)

    for board in seen:
        if tile_order(board) == tiles and (near := seen_next_to(board)):
            earlier = [each for each in seen_next_to(near[0]) if seen[each] < seen[near[0]]]
            if earlier == [board]:
                return seen[near[0]], board
    return None


def _likeliest_spots(program: Program, own_run: Run) -> list[Spot]:
    """First those that a search set out from, then those that were at least looked at."""
    looked_at = {tile_order(each.board) for each in own_run.sightings}
    spots = spots_in(program)
    roots = {tiles: _root(own_run, tiles) for tiles in {spot.tiles for spot in spots} & looked_at}

    def lateness(spot: Spot) -> tuple[bool, bool, int]:
        root = roots.get(spot.tiles)
        return root is None, spot.tiles not in looked_at, root[0] if root else 0

    return sorted(spots, key=lateness)


def _mixed(tiles: bytes) -> list[bytes]:
    """Two orders far from this one. One of them is solvable, whatever the goal is."""
    mixed = tiles[3::2] + tiles[:3][::-1] + tiles[4::2]
    return [mixed, mixed[:-2] + mixed[-2:][::-1]]


def _by_rewriting(program: Program, spot: Spot, budget: Budget) -> Iterator[Mover]:
    """A short run will usually do. A faulty test of solvability may refuse the first orders."""
    for tiles in [*_mixed(spot.tiles), *_mixed(spot.tiles[::-1])]:
        variant = with_tiles(program, spot, tiles)
        run = budget.run(variant, GLANCE // 6)
        if not _root(run, tiles) and run.ending == "stopped":
            run = budget.run(variant, GLANCE)
        if not _root(run, tiles) and _root(turned(run), tiles):
            program, run = program._replace(is_by_columns=True), turned(run)
        if root := _root(run, tiles):
            blank = root[1].index(BLANK)
            own_start = spot.tiles[:blank] + bytes([BLANK]) + spot.tiles[blank:]
            yield Mover(
                spot.shape,
                blank,
                partial(with_board, program, spot, blank),
                own_start,
                (),
                program.is_by_columns,
            )
            return
        if tiles != _mixed(spot.tiles)[0] and len(_first_boards(run)) > 2:
            return  # it searched, but not from there


def _by_dealing(program: Program, own_run: Run, budget: Budget) -> Iterator[Mover]:
    """For a program that shuffles its tiles. One that shuffles until the board is solvable would
    go on for ever with the wrong order, so both are tried."""
    shape = shape_of(own_run.sightings[0].board)
    for tiles in _mixed(bytes(range(1, shape.cells))):
        board = bytes([BLANK]) + tiles
        root = _root(budget.run(program._replace(dealt=board), GLANCE), tiles)
        if root and root[1] == board:
            yield Mover(shape, 0, lambda start: program._replace(dealt=start))
            return


def _by_seeds(program: Program, budget: Budget) -> Iterator[Mover]:
    """Its start is the first board of the stream that is most like a frontier's."""
    firsts: dict[Stream, dict[Board, Program]] = defaultdict(dict)
    for seed in range(_SEEDS):
        variant = program._replace(seed=seed)
        sightings = [] if budget.is_out_of_time else budget.run(variant, GLANCE // 3).sightings
        for stream, board in {each.stream: each.board for each in reversed(sightings)}.items():
            firsts[stream][board] = variant
    kinds = get_args(SiteKind)
    varied = [stream for stream, seeded in firsts.items() if len(seeded) > _SEEDS / 4]
    if varied:
        seeded = firsts[min(varied, key=lambda each: (kinds.index(each.site.kind), each.route))]
        pool = [*seeded]
        yield Mover(
            shape_of(pool[0]), pool[0].index(BLANK), seeded.get, pool=pool, is_by_seeds=True
        )
