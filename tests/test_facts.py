"""Answers from judges, textbooks and courses, and faults that other solvers have shipped."""

import pytest

from solver import rank, solve, unrank
from solver.search.settings import CHOICES
from solver.teaching.comparing import branching_factor
from tests import oracle

NILSSON = {"board": "283164705", "goal": "123804765", "order": "lurd"}
BLANK_FIRST = "012345678"


@pytest.mark.parametrize(
    ("search", "moves"),
    [
        ({"board": "2  3  4  1  5  x  7  6  8", "algorithm": "bfs"}, "ullddrurdllurdruldr"),
        ({"board": "2  3  4  1  5  x  7  6  8", "algorithm": "table"}, "ullddrurdllurdruldr"),
        ({**NILSSON, "algorithm": "bfs"}, "uuldr"),
        ({**NILSSON, "algorithm": "astar"}, "uuldr"),
    ],
)
def test_published_paths(search, moves):
    assert solve(**search).moves == moves


@pytest.mark.parametrize(
    ("search", "length", "expanded", "generated"),
    [
        ({**NILSSON, "algorithm": "bfs", "goal_test": "generate"}, 5, 26, 46),
        ({**NILSSON, "algorithm": "astar", "heuristic": "misplaced"}, 5, 6, 14),
        ({**NILSSON, "algorithm": "astar", "heuristic": "manhattan"}, 5, 5, 12),
    ],
)
def test_nilssons_counts(search, length, expanded, generated):
    result = solve(**search)
    assert (result.length, result.expanded, result.generated) == (length, expanded, generated)


@pytest.mark.parametrize(
    ("board", "search", "length", "expanded"),
    [
        ("125340678", {"goal": BLANK_FIRST, "algorithm": "bfs"}, 3, 10),
        ("618402735", {"goal": BLANK_FIRST, "algorithm": "bfs"}, 20, 54_094),
        ("867254301", {"algorithm": "astar", "ties": "low-h"}, 31, 6_744),
        ("867254301", {"algorithm": "astar", "ties": "oldest"}, 31, 20_290),
        ("867254301", {"algorithm": "astar", "ties": "newest"}, 31, 6_896),
        ("123408765", {"algorithm": "astar", "ties": "oldest"}, 6, 11),
        ("123408765", {"algorithm": "astar", "ties": "low-h"}, 6, 6),
        ("123405786", {"algorithm": "bfs", "goal_test": "expand"}, 2, 12),
        ("123405786", {"algorithm": "bfs", "goal_test": "generate"}, 2, 5),
        ("125340678", {"goal": BLANK_FIRST, "algorithm": "dfs"}, 3, 181_437),
        ("618402735", {"goal": BLANK_FIRST, "algorithm": "dfs"}, 46_142, 51_015),
        ("123456708", {"algorithm": "dfs"}, 1, 181_439),
    ],
)
def test_expansions(board, search, length, expanded):
    result = solve(board, **search)
    assert (result.length, result.expanded) == (length, expanded)


def manhattan(board, goal):
    homes = [(cell, goal.index(tile)) for cell, tile in enumerate(board) if tile]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in homes)


def added(board, goal):
    return manhattan(board, goal) + sum(0 != a != b for a, b in zip(board, goal, strict=True))


def corners(board, goal):
    return manhattan(board, goal) if board.index(0) in (0, 2, 6, 8) else 0


@pytest.mark.parametrize("ties", CHOICES["ties"])
@pytest.mark.parametrize(
    ("board", "search", "length", "shortest"),
    [
        ("413750826", {"algorithm": "greedy"}, 17, 9),
        ("123867405", {"weight": 2}, 13, 11),
        ("230186457", {"heuristic": added}, 14, 12),
        ("841023765", {"goal": "snail", "heuristic": "nilsson"}, 17, 9),
        ("123764850", {"heuristic": corners, "repeats": "closed"}, 12, 10),
        ("123764850", {"heuristic": corners, "repeats": "reopen"}, 10, 10),
    ],
)
def test_small_boards_that_teach(board, search, length, shortest, ties):
    result = solve(board, ties=ties, **search)
    assert (result.length, result.shortest) == (length, False)
    assert solve(board, search.get("goal")).length == shortest


def test_the_judges_board_has_four_shortest_paths():
    distances = oracle.distances()

    def paths(board):
        closer = (oracle.slide(board, 3, letter) for letter in "udlr")
        return sum(paths(b) for b in closer if b and distances[b] < distances[board]) or 1

    assert paths(oracle.tiles("234150768")) == 4


def test_the_effective_branching_factor():
    assert round(branching_factor(52, 5), 2) == 1.92


def test_cantor_ranks():
    assert [rank("2143"), rank("123456780"), rank("1 2 3 4 5 6 7 8 9")] == [7, 46_233, 0]
    assert unrank(46_233) == oracle.GOAL
