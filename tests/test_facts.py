"""Answers from judges, textbooks and courses, and faults that other solvers have shipped."""

import pytest

from solver import rank, solve, unrank
from solver.comparing.comparison import branching_factor
from solver.messages.work import finish
from solver.puzzle.moves import successors
from solver.puzzle.reading import read_puzzle
from solver.search.driver import drive
from solver.search.settings import CHOICES, Settings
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


@pytest.mark.parametrize("ties", ["low-h", "oldest", "newest"])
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


def counts(result):
    return result.taken, result.expanded, result.generated, result.largest_frontier


OLDEST = {"algorithm": "astar", "ties": "oldest"}


@pytest.mark.parametrize(
    ("board", "search", "expected"),
    [
        ("236107485", {**OLDEST, "cost": "tile", "repeats": "on-take"}, (97, 64, 173, 77)),
        ("724506831", {**OLDEST, "repeats": "reopen"}, (283, 282, 452, 170)),
        ("724506831", {**OLDEST, "repeats": "copies"}, (287, 286, 462, 176)),
        ("724506831", {**OLDEST, "repeats": "on-take"}, (414, 282, 748, 335)),
        ("724506831", {**OLDEST, "repeats": "parent"}, (315, 314, 520, 206)),
        ("413750826", {**OLDEST, "repeats": "none"}, (24, 23, 62, 39)),
    ],
)
def test_all_four_counts(board, search, expected):
    assert counts(solve(board, **search)) == expected


@pytest.mark.parametrize(
    ("board", "search", "expected"),
    [
        ("618402735", {**OLDEST, "goal": BLANK_FIRST, "repeats": "first"}, {"expanded": 696}),
        ("618402735", {"goal": BLANK_FIRST, "algorithm": "bfs"}, {"deepest": 21}),
        ("236107485", {**OLDEST, "cost": "tile", "repeats": "on-take"}, {"length": 12, "cost": 63}),
        ("013425786", {"repeats": "parent"}, {"generated": 10}),
        (
            "152873406",
            {"algorithm": "bfs", "order": "lrud", "repeats": "copies"},
            {"expanded": 455},
        ),
        ("724506831", {"ties": "board"}, {"expanded": 123}),
        ("724506831", {"ties": "low-g"}, {"expanded": 282}),
        ("724506831", {"algorithm": "bfs", "order": "tile"}, {"expanded": 51_836}),
        ("724506831", {"algorithm": "bfs", "order": "board"}, {"expanded": 59_364}),
        ("135408762", {"repeats": "first"}, {"length": 12, "shortest": False}),
        ("135408762", {"repeats": "first", "ties": "low-g"}, {"length": 10}),
        ("123867405", {**OLDEST, "repeats": "first"}, {"length": 13, "shortest": False}),
        (
            "123056784",
            {"algorithm": "bfs", "cost": "tile"},
            {"length": 11, "cost": 64, "shortest": False},
        ),
        (
            "123056784",
            {"algorithm": "ucs", "cost": "tile"},
            {"length": 15, "cost": 62, "shortest": True},
        ),
        ("123056784", {"algorithm": "astar", "cost": "tile"}, {"length": 15, "cost": 62}),
        ("123086457", {"algorithm": "ucs", "cost": "tile", "goal_test": "generate"}, {"cost": 71}),
        ("123086457", {"algorithm": "ucs", "cost": "tile"}, {"cost": 69}),
        ("067854231", {"cost": "tile"}, {"cost": 139, "shortest": True}),
        ("106432758", {"algorithm": "hill-climbing"}, {"outcome": "stuck", "solvable": True}),
        ("123405786", {"heuristic": "Hamming", "order": "left, up, right, down"}, {"moves": "rd"}),
    ],
)
def test_more_conventions(board, search, expected):
    result = solve(board, **search)
    assert {name: getattr(result, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("board", "least", "most"), [("724506831", 76, 282), ("867254301", 6_549, 21_197)]
)
def test_a_star_expands_every_board_below_the_shortest_length_and_none_above(board, least, most):
    for ties in CHOICES["ties"]:
        result = solve(board, ties=ties)
        f = [result.trace.priorities[row] for row in result.trace.taken]
        assert (sum(value < result.length for value in f), max(f)) == (least, result.length)
        assert least <= result.expanded <= most


def test_uniform_cost_gives_the_cheapest_cost_of_every_board():
    swapped = read_puzzle("123456780", "213456780")  # out of reach, so it takes them all
    trace = finish(drive(swapped, Settings("ucs", cost="tile"), trust_parity=False))
    costs = {tuple(trace.boards[row]): trace.g[row] for row in trace.taken}
    assert (len(costs), sum(costs.values())) == (181_440, 17_604_732)
    assert max(costs, key=costs.get) == oracle.tiles("067854231")


def test_hill_climbing_gets_stuck_in_a_local_minimum():
    trace = solve("106432758", algorithm="hill-climbing").trace
    last = trace.taken[-1]
    assert (trace.h[0], tuple(trace.boards[last]), trace.h[last]) == (
        7,
        oracle.tiles("136452780"),
        4,
    )

    settings, goal = trace.settings, bytes(oracle.GOAL)
    h, distances = settings.estimate(trace.puzzle), oracle.distances()
    # h falls by 1 with each move, so a board can be solved only if h is its true distance.
    exact = [board for board, far in distances.items() if h(bytes(board)) == far]
    assert (
        sum(solve(board, algorithm="hill-climbing").outcome == "solved" for board in exact) == 788
    )
    minima = [
        board
        for board in map(bytes, distances)
        if board != goal and min(map(h, successors(board, trace.puzzle.shape).values())) > h(board)
    ]
    assert (len(minima), distances[tuple(minima[0])]) == (44_291, 6)
    assert bytes(oracle.tiles("123576480")) in minima


def test_the_effective_branching_factor():
    assert round(branching_factor(52, 5), 2) == 1.92


def test_cantor_ranks():
    assert [rank("2143"), rank("123456780"), rank("1 2 3 4 5 6 7 8 9")] == [7, 46_233, 0]
    assert unrank(46_233) == oracle.GOAL
