"""The map: every board, placed by its true distances from the start (s) and to the goal (t).

With L the shortest length, progress is (s - t + L) / 2 and detour is (s + t - L) / 2. A move
changes s and t by one each, so it is one cell across, or one cell up or down.
"""

from operator import add, sub
from typing import NamedTuple

from solver.messages import InputError, say
from solver.puzzle.board import Puzzle
from solver.puzzle.distances import layers
from solver.puzzle.parity import is_solvable
from solver.puzzle.space import space_of


class Map(NamedTuple):
    """Columns in the order of the space's boards."""

    length: int
    from_start: bytes
    to_goal: bytes
    progress: bytes
    detour: bytes


def map_of(puzzle: Puzzle) -> Map:
    start, goal, shape = puzzle
    space = space_of(goal, shape)
    if not is_solvable(puzzle):
        raise InputError(say("map.unsolvable"))
    from_start, to_goal, number = bytearray(len(space.boards)), space.distances, space.number
    for distance, layer in enumerate(layers(start, shape)):
        for board in layer:
            from_start[number[board]] = distance
    length = to_goal[number[start]]
    halves = bytes(max(0, total - length) // 2 for total in range(256))
    detour = bytes(map(add, from_start, to_goal)).translate(halves)
    progress = bytes(map(sub, from_start, detour))
    return Map(length, bytes(from_start), bytes(to_goal), progress, detour)
