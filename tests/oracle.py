"""Right answers, worked out the slow and plain way. Nothing here imports the solver."""

from collections import deque
from functools import cache
from heapq import heappop, heappush

STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
SNAIL = (1, 2, 3, 8, 0, 4, 7, 6, 5)


def slide(board, columns, letter):
    """The board after the blank moves, or None if it would leave the board."""
    blank = board.index(0)
    row, column = blank // columns + STEPS[letter][0], blank % columns + STEPS[letter][1]
    if not (0 <= row < len(board) // columns and 0 <= column < columns):
        return None
    tiles = list(board)
    tiles[blank], tiles[row * columns + column] = tiles[row * columns + column], 0
    return tuple(tiles)


def end_of(board, letters, columns=3):
    board = tuple(board)
    for letter in letters:
        board = slide(board, columns, letter)
    return board


@cache
def distances(goal=GOAL, columns=3):
    found, waiting = {goal: 0}, deque([goal])
    while waiting:
        board = waiting.popleft()
        for letter in STEPS:
            after = slide(board, columns, letter)
            if after and after not in found:
                found[after] = found[board] + 1
                waiting.append(after)
    return found


def tiles(digits):
    return tuple(map(int, digits))


@cache
def costs(goal=GOAL, columns=3):
    """The cheapest cost of every board, where a move costs the number on its tile."""
    found, waiting = {}, [(0, goal)]
    while waiting:
        cost, board = heappop(waiting)
        if board not in found:
            found[board] = cost
            for after in filter(None, (slide(board, columns, letter) for letter in STEPS)):
                if after not in found:
                    heappush(waiting, (cost + board[after.index(0)], after))
    return found
