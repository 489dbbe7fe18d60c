from random import Random

import pytest

from solver import InputError, check_heuristic, solve
from solver.puzzle.board import THREE_BY_THREE
from solver.replay.result import result_of
from solver.search.algorithms import ALGORITHMS
from solver.search.driver import run
from solver.search.settings import CHOICES
from solver.search.table import AnswerTable
from tests import oracle
from tests.scenarios import LOCAL, ROUGH, SCENARIOS
from tests.test_heuristics import ADMISSIBLE


def reaches_goal(result):
    start, goal, shape = result.trace.puzzle
    return oracle.end_of(start, result.moves, shape.columns) == tuple(goal)


@pytest.mark.parametrize(
    ("scenario", "algorithm"),
    [
        pytest.param(s, a, id=f"{a}: {s.name}")
        for a in ALGORITHMS
        for s in SCENARIOS
        if not s.is_beyond(a)
    ],
)
def test_scenarios(scenario, algorithm):
    result = solve(scenario.board, scenario.goal, algorithm=algorithm)
    assert result.solvable == (scenario.length is not None)
    assert scenario.accepts(result.length, algorithm)
    assert result.shortest == (result.solvable and algorithm not in ROUGH)
    assert result.outcome == "stuck" or (
        reaches_goal(result) if result.solvable else result.expanded == 0
    )


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 3), (4, 2), (3, 3)])
def test_lengths_for_random_starts_goals_and_conventions(algorithm, rows, columns):
    random = Random(rows * 10 + columns)
    goal = tuple(random.sample(range(rows * columns), rows * columns))
    distances = oracle.distances(goal, columns)
    choices = CHOICES | {"heuristic": ADMISSIBLE, "repeats": ("reopen", "closed"), "cost": ["unit"]}
    is_slow = algorithm in ("iddfs", "idastar")
    starts = [board for board, far in distances.items() if far <= 20 or not is_slow]
    for start in random.sample(starts, 3 if algorithm == "table" else 6):
        options = {
            name.replace("-", "_"): random.choice(choices[name])
            for name in ALGORITHMS[algorithm].options
            if name in choices
        }
        order = "".join(random.sample("udlr", 4))
        size = f"{rows}x{columns}"
        result = solve(start, goal, size=size, algorithm=algorithm, order=order, **options)
        assert result.length == distances[start] or not result.shortest
        assert result.outcome == "stuck" or reaches_goal(result)


def test_bidirectional_search_is_always_shortest():
    distances = oracle.distances()
    for start in Random(8).sample([*distances], 300):
        result = solve(start, algorithm="bidirectional")
        assert result.length == distances[start]
        assert reaches_goal(result)


@pytest.mark.parametrize("order", ["udlr", "rldu"])
def test_the_table_has_the_first_shortest_path_of_every_board(order):
    table, distances = AnswerTable(bytes(oracle.GOAL), THREE_BY_THREE, order), oracle.distances()
    expected = {oracle.GOAL: ""}
    for board, far in distances.items():  # nearest first, so each path extends one that replays
        for letter in order:
            after = oracle.slide(board, 3, letter)
            if after and distances[after] == far - 1:
                expected[board] = letter + expected[after]
                break
    assert {board: table.answer(bytes(board)) for board in distances} == expected
    assert table.answer(bytes(oracle.SNAIL)) is None


@pytest.mark.parametrize("algorithm", [a for a in ALGORITHMS if "visited" in ALGORITHMS[a].options])
def test_an_array_by_rank_gives_the_same_trace_as_a_dict(algorithm):
    by_dict, by_rank = (
        solve("123675840", algorithm=algorithm, visited=v).trace for v in CHOICES["visited"]
    )
    assert (by_rank.boards, by_rank.taken) == (by_dict.boards, by_dict.taken)


@pytest.mark.parametrize("algorithm", ["bfs", "reverse-bfs", "ucs", "astar"])
def test_tree_search_keeps_repeats_but_never_on_one_path(algorithm):
    result = solve("123675840", algorithm=algorithm, repeats="ancestors")
    trace = result.trace
    assert result.length == 16
    assert len(set(trace.boards)) < len(trace.boards)
    for row in range(len(trace.boards)):
        lineage = [trace.boards[node] for node in trace.lineage(row)]
        assert len(set(lineage)) == len(lineage)


def test_a_depth_limit_finds_every_path_within_it():
    assert solve("243015786", algorithm="dfs", depth_limit=7).length == 7
    assert solve("243015786", algorithm="dfs", depth_limit=6).outcome == "depth-limit"


def test_iterative_deepening_adds_up_its_depth_limited_rounds():
    rounds = [solve("123405786", algorithm="dfs", depth_limit=limit) for limit in range(3)]
    result = solve("123405786", algorithm="iddfs")
    assert result.expanded == sum(each.expanded for each in rounds)
    assert result.generated == sum(each.generated for each in rounds)


@pytest.mark.parametrize("algorithm", ["iddfs", "idastar"])
@pytest.mark.parametrize("record", [0, 1, 30])
@pytest.mark.parametrize("limit", [None, 10, 777])
def test_a_full_record_changes_no_answer_and_no_count(algorithm, record, limit):
    bare = solve("123867405", algorithm=algorithm, max_nodes=limit).trace
    whole, trace = (run(bare.puzzle, bare.settings, kept) for kept in (None, record))
    assert not whole.totals
    assert result_of(trace) == result_of(whole)
    assert len(trace.boards) <= record + 5 + 12  # and the path's


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name not in LOCAL])
def test_the_node_limit_stops_only_a_search_that_needs_more(algorithm):
    needed = solve("123867405", algorithm=algorithm).generated
    assert solve("123867405", algorithm=algorithm, max_nodes=needed).outcome == "solved"
    stopped = solve("123867405", algorithm=algorithm, max_nodes=10)
    assert (stopped.outcome, stopped.solvable, stopped.moves) == ("node-limit", True, None)
    assert 10 < stopped.generated <= 15


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"algorithm": "best"}, "“best” is not a choice for “Algorithm”"),
        ({"order": "uudl"}, "not a move order"),
        ({"weight": float("nan")}, "not a weight"),
        ({"algorithm": "table", "order": "tile"}, "must be letters"),
        ({"max_nodes": 0}, "whole number from 1"),
        ({"algorithm": "bfs", "ties": "newest"}, "ties does not apply to bfs"),
        ({"goal": "1 2 / 3 x"}, "In the goal: This board is 2x2, but it should be 3x3"),
    ],
)
def test_bad_settings_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("123456708", **options)


def test_python_values_of_other_kinds():
    assert solve([4, 1, 2, 5, 0, 3], size=(2, 3)).length == 5
    with pytest.raises(InputError, match="set has no order"):
        solve({1, 2, 3, 4, 0, 5, 7, 8, 6})
    with pytest.raises(InputError, match="not a choice for “Heuristic”"):
        check_heuristic(None)
