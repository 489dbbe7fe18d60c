"""Answers from judges, textbooks and courses, and faults that other solvers have shipped."""

import pytest

from solver import solve

NILSSON = {"board": "283164705", "goal": "123804765", "order": "lurd"}
BLANK_FIRST = "012345678"


@pytest.mark.parametrize(
    ("search", "moves"),
    [
        ({"board": "2  3  4  1  5  x  7  6  8", "algorithm": "bfs"}, "ullddrurdllurdruldr"),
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
    ],
)
def test_expansions(board, search, length, expanded):
    result = solve(board, **search)
    assert (result.length, result.expanded) == (length, expanded)
