"""Whether a search took its boards in the order of some algorithm.

Programs differ in what they do with a board that they meet again, and all of that is allowed here.
Only a board's first turn counts, and it is out of turn only if it is so at the lowest g that the
program could have had for it, while the other board waited at the highest.
"""

from collections import deque
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from solver.puzzle.board import BLANK, Board, Puzzle
from solver.puzzle.moves import MOVE_COSTS
from solver.reviewing.trials.searches import Search, neighbours, once_for_a_search

Priority = Callable[[int, Board], float | None]
"""From a board's g and the board. None where it is not known."""
_TOLERANCE = 1e-4
_MOST_TURNS = 1000
"""A longer search shows nothing new."""


class Turn(NamedTuple):
    step: int
    """Counted from 1, over all the takes."""
    board: Board
    best_g: int
    """By the best path through the boards that were taken before it."""
    first_g: int
    """By the path on which it was first met."""
    added: list[tuple[Board, int]]
    """The successors that are met for the first time, each with its g."""
    finds_better_path: bool
    """To a successor that was met before."""


class OutOfTurn(NamedTuple):
    step: int
    taken: Board
    taken_at: float
    waiting: Board
    waiting_at: float


@once_for_a_search
def turns_of(search: Search, cost: str) -> list[Turn]:
    """They end before a board that no taken board leads to."""
    puzzle, costs = search.trial.puzzle, MOVE_COSTS[cost]
    first, best = {puzzle.start: 0}, {puzzle.start: 0}
    taken: set[Board] = set()
    turns: list[Turn] = []
    for step, board in enumerate(search.boards, 1):
        if board in taken:
            continue
        if board not in first or len(turns) == _MOST_TURNS:
            break
        taken.add(board)
        new = [each for each in neighbours(board, puzzle.shape) if each not in first]
        added = [(each, first[board] + costs[each[board.index(BLANK)]]) for each in new]
        first.update(added)
        _pass_on(board, best, taken, puzzle, costs)
        is_better = any(best[each] < first[each] for each in neighbours(board, puzzle.shape))
        turns.append(Turn(step, board, best[board], first[board], added, is_better))
    return turns


def _pass_on(
    board: Board, best: dict[Board, int], taken: set[Board], puzzle: Puzzle, costs: Sequence[int]
) -> None:
    """Gives a board's successors its g, and likewise from any taken board that this improves."""
    improved = deque([board])
    while improved:
        parent = improved.popleft()
        for child in neighbours(parent, puzzle.shape):
            g = best[parent] + costs[child[parent.index(BLANK)]]
            if child not in best or g < best[child]:
                best[child] = g
                if child in taken:
                    improved.append(child)


def out_of_turn(turns: Sequence[Turn], priority: Priority, goal: Board) -> OutOfTurn | None:
    """The first board that was taken while one of lower priority waited. The goal may be taken as
    soon as it is made."""
    waiting: list[tuple[float, Board]] = []
    taken: set[Board] = set()
    for step, board, best_g, _, added, _ in turns:
        taken.add(board)
        while waiting and waiting[0][1] in taken:
            heappop(waiting)
        own = priority(best_g, board) if waiting and board != goal else None
        if own is not None and own > waiting[0][0] + _TOLERANCE:
            return OutOfTurn(step, board, own, waiting[0][1], waiting[0][0])
        for child, g in added:
            if (value := priority(g, child)) is not None:
                heappush(waiting, (value, child))
    return None


@once_for_a_search
def first_leap(search: Search) -> int | None:
    """The first step that is not depth-first: its board is next to none on the path so far."""
    start, goal, shape = search.trial.puzzle
    path: list[Board] = []
    for step, board in enumerate(search.boards, 1):
        near = neighbours(board, shape)
        while board != start and path and path[-1] not in near and path[-1] != board:
            path.pop()
        if not path and board not in (start, goal):
            return step
        path.append(board)
    return None


def rounds_of(search: Search) -> list[list[Board]]:
    """Its boards, cut wherever it takes the start again."""
    rounds: list[list[Board]] = []
    for board in search.boards:
        if board == search.start:
            rounds.append([])
        rounds[-1].append(board)
    return rounds
