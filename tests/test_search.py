from random import Random

import pytest

from solver import InputError, solve
from solver.search import ALGORITHMS
from solver.search.settings import CHOICES
from tests import oracle
from tests.scenarios import SCENARIOS


def reaches_goal(result):
    start, goal, shape = result.trace.puzzle
    return oracle.end_of(start, result.moves, shape.columns) == tuple(goal)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_scenarios(scenario, algorithm):
    result = solve(scenario.board, scenario.goal, algorithm=algorithm)
    assert result.solvable == (scenario.length is not None)
    assert result.length == scenario.length
    assert result.shortest == result.solvable
    assert reaches_goal(result) if result.solvable else result.expanded == 0


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 3), (4, 2), (3, 3)])
def test_lengths_for_random_starts_goals_and_conventions(algorithm, rows, columns):
    random = Random(rows * 10 + columns)
    for _ in range(2):
        goal = tuple(random.sample(range(rows * columns), rows * columns))
        distances = oracle.distances(goal, columns)
        for start in random.sample([*distances], 10):
            options = {
                name.replace("-", "_"): random.choice(CHOICES[name])
                for name in ALGORITHMS[algorithm].options
                if name in CHOICES
            }
            order = "".join(random.sample("udlr", 4))
            size = f"{rows}x{columns}"
            result = solve(start, goal, size=size, algorithm=algorithm, order=order, **options)
            assert result.length == distances[start]
            assert reaches_goal(result)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_node_limit_stops_only_a_search_that_needs_more(algorithm):
    needed = solve("123867405", algorithm=algorithm).generated
    assert solve("123867405", algorithm=algorithm, max_nodes=needed).outcome == "solved"
    stopped = solve("123867405", algorithm=algorithm, max_nodes=10)
    assert (stopped.outcome, stopped.solvable, stopped.moves) == ("limit", True, None)
    assert 10 < stopped.generated <= 14


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"algorithm": "best"}, "“best” is not a choice for algorithm"),
        ({"order": "uudl"}, "not a move order"),
        ({"max_nodes": 0}, "whole number from 1"),
        ({"algorithm": "bfs", "ties": "newest"}, "ties does not apply to bfs"),
        ({"goal": "1 2 / 3 x"}, "In the goal: This board is 2x2, but it should be 3x3"),
    ],
)
def test_bad_settings_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("123456708", **options)
