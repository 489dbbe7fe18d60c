"""What the page says of one node, and of a fault in the user's code."""

import pytest

from solver import solve
from solver.heuristics.user_code import FunctionEstimate, HeuristicError, load
from solver.puzzle.reading import read_puzzle
from solver.replay.node_facts import facts_of_node


def told(trace, row):
    return " ".join(fact.render() for fact in facts_of_node(trace, row))


def test_h_is_traced_to_its_tiles():
    assert "1+1+1+2 for tiles 1, 2, 6, 8" in told(solve("283164705", goal="snail").trace, 0)


def test_a_reopened_node_names_the_one_before():
    trace = solve("623108745", weight=2).trace
    new, old = next((new, old) for new, old in trace.replaces.items() if old in trace.taken)
    assert f"reopens S{old}, which was expanded with g = {trace.g[new] + 2}" in told(trace, new)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("import json\ndef h(board, goal):\n    return json.loads('x')", 3),
        ("from functools import singledispatch\n@singledispatch\ndef h(b, g):\n    1 / 0", 4),
        ("import functools, json\nh = functools.partial(json.JSONDecoder.raw_decode, None)", None),
    ],
)
def test_a_fault_is_blamed_only_on_a_line_of_the_users(code, line):
    start, goal, shape = read_puzzle("123405786")
    with pytest.raises(HeuristicError) as raised:
        FunctionEstimate(load(code, "<code>"), goal, shape)(start)
    assert raised.value.line == line
