"""The starts that a program is tried on, and how far each board is from the goal."""

from collections.abc import Sequence
from itertools import islice, pairwise
from random import Random

from solver.puzzle.board import BLANK, Board, Puzzle, Shape
from solver.puzzle.distances import layers
from solver.puzzle.moves import successors
from solver.puzzle.parity import is_solvable
from solver.reviewing.running.events import Run
from solver.reviewing.trials.moving import Mover

EASIEST, MIDDLING, HARD = range(1, 10), range(10, 18), range(18, 25)
"""The distances of each batch of trials."""
_STARTS_AT_A_DISTANCE = 3
_MOST_LISTED = 200_000
"""All of a 3x3, and the nearest boards of a larger puzzle."""
_MOST_SHUFFLED = 250


class Distances:
    """Lists the boards outwards from the goal, only as far as it is asked to."""

    def __init__(self, goal: Board, shape: Shape) -> None:
        self.goal, self.shape = goal, shape
        self._unlisted = layers(goal, shape)
        self._layers: list[list[Board]] = []
        self._distances: dict[Board, int] = {}

    def of(self, board: Board) -> int | None:
        """None if it cannot reach the goal, or is too far to be listed."""
        if board not in self._distances and is_solvable(Puzzle(board, self.goal, self.shape)):
            while board not in self._distances and self._list_more():
                pass
        return self._distances.get(board)

    def within(self, board: Board, moves: float) -> int | None:
        """Its distance, if that is no more than `moves`."""
        while len(self._layers) <= moves and self._list_more():
            pass
        distance = self._distances.get(board)
        return distance if distance is not None and distance <= moves else None

    def layer(self, distance: int) -> list[Board]:
        while len(self._layers) <= distance and self._list_more():
            pass
        return self._layers[distance] if distance < len(self._layers) else []

    def _list_more(self) -> bool:
        layer = next(self._unlisted, None) if len(self._distances) < _MOST_LISTED else None
        if layer:
            self._distances |= dict.fromkeys(layer, len(self._layers))
            self._layers.append(layer)
        return bool(layer)


def starts_at(span: range, mover: Mover, distances: Distances) -> list[Board]:
    """A few at each distance, the easiest first. They are the same on every run."""
    return [
        start
        for distance in span
        for start in shuffled_starts(distance, mover, distances)[:_STARTS_AT_A_DISTANCE]
    ]


def easiest_starts(mover: Mover, distances: Distances) -> list[Board]:
    if not mover.pool:
        return starts_at(EASIEST, mover, distances)
    solvable = [start for start in mover.pool if distances.of(start)]
    return sorted(solvable, key=lambda start: distances.of(start) or 0)[: len(EASIEST)]


def starts_on_each_side(mover: Mover, distances: Distances) -> list[Board]:
    """For each last move, the nearest start whose shortest path ends with it. A board next to the
    real goal would pass for the goal, but for the starts on the real one's side."""
    sides: list[Board] = []
    for last in () if mover.pool else successors(distances.goal, mover.shape).values():
        from_last = Distances(last, mover.shape)
        nearer = (
            start
            for distance in EASIEST
            for start in shuffled_starts(distance, mover, distances)
            if from_last.within(start, distance - 1) is not None
        )
        sides += islice(nearer, 1)
    return sides


def shuffled_starts(distance: int, mover: Mover, distances: Distances) -> list[Board]:
    if mover.pool:
        starts = [start for start in mover.pool if distances.of(start) == distance]
    else:
        starts = sorted(board for board in distances.layer(distance) if not board[mover.blank])
    return Random(distance).sample(starts, min(len(starts), _MOST_SHUFFLED))


def starts_along_a_dive(run: Run, start: Board, goal: Board, shape: Shape) -> list[Board]:
    """Depth-first search takes very long from most starts, even near ones. But it moves the blank
    alike whatever the tiles are. So renumber a run's tiles, to make a board that it soon took the
    goal."""
    for stream in dict.fromkeys(each.stream for each in run.sightings):
        boards = [each.board for each in run.sightings if each.stream == stream]
        if _is_a_dive(boards[-40:], shape):
            first = len(boards) - boards[::-1].index(start) if start in boards else 0
            met = [board for board in boards[first:] if board[goal.index(BLANK)] == BLANK]
            renumbered = (start.translate(bytes.maketrans(board, goal)) for board in met)
            return [*dict.fromkeys(renumbered)]
    return []


def _is_a_dive(boards: Sequence[Board], shape: Shape) -> bool:
    moves = sum(new in successors(old, shape).values() for old, new in pairwise(boards))
    return len({*boards}) > 30 and moves > 0.9 * len(boards)
