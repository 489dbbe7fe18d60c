"""What the page is told about each step, held against a plain re-enactment."""

from copy import deepcopy
from itertools import accumulate

import pytest

from solver import solve
from solver.replay.explain import explain
from solver.replay.timeline import Timeline
from solver.search.driver import run
from tests import oracle

SEARCHES = [
    {"algorithm": "bfs"},
    {"algorithm": "bfs", "goal_test": "generate", "order": "rdlu"},
    {"algorithm": "astar", "heuristic": "misplaced"},
    {"algorithm": "astar", "ties": "oldest", "goal_test": "generate"},
    {"algorithm": "astar", "ties": "newest"},
    {"algorithm": "astar", "max_nodes": 20},
    {"algorithm": "astar", "weight": 2.5, "repeats": "closed"},
    {"algorithm": "reverse-bfs", "repeats": "ancestors"},
    {"algorithm": "bidirectional"},
    {"algorithm": "dfs", "max_nodes": 300},
    {"algorithm": "dfs", "depth_limit": 6},
    {"algorithm": "iddfs", "max_nodes": 400},
    {"algorithm": "iddfs", "max_nodes": 5},
    {"algorithm": "ucs", "ties": "newest"},
    {"algorithm": "greedy", "goal_test": "generate"},
    {"algorithm": "idastar", "heuristic": "misplaced"},
]


def recorded(board, **options):
    """`solve` keeps no record of a search that needs none."""
    bare = solve(board, **options).trace
    return run(bare.puzzle, bare.settings)


@pytest.fixture(params=SEARCHES, ids=str)
def timeline(request):
    return Timeline(recorded("123867405", **request.param))


def said(timeline, step):
    return " ".join(sentence.render() for sentence in explain(timeline, step).sentences)


def test_each_step_takes_the_head_of_the_frontier(timeline):
    for step, row in enumerate(timeline.trace.taken):
        assert next(r for r in timeline.queue if timeline.is_waiting(r, step)) == row


def test_the_largest_frontier(timeline):
    sizes = [
        sum(timeline.is_waiting(r, step) for r in timeline.queue)
        for step in range(timeline.steps + 1)
    ]
    assert [*timeline.largest_frontier] == [*accumulate(sizes, max)]


def test_counts_add_up_from_the_fates_of_successors(timeline):
    trace = timeline.trace
    expanded, generated, duplicates = 0, 1 + (trace.settings.algorithm == "bidirectional"), 0
    for step, row in enumerate(trace.taken, 1):
        children = explain(timeline, step).successors
        for child in children:
            assert tuple(child.board) == oracle.slide(tuple(trace.boards[row]), 3, child.letter)
        expanded += bool(children)
        generated += sum(child.row is not None for child in children)
        duplicates += sum(child.fate in ("parent", "reached", "on-path") for child in children)
        generated += "start again" in said(timeline, step)
        counts = (timeline.expanded[step], timeline.generated[step], timeline.duplicates[step])
        assert counts == (expanded, generated, duplicates)
    assert (expanded, generated) == (trace.expanded, trace.generated)


def test_nilssons_steps_in_words():
    timeline = Timeline(solve("283164705", "snail", heuristic="misplaced", order="lurd").trace)
    assert said(timeline, 3) == (
        "Took the board with the lowest f = 2 + 3 = 5. It won a tie as the oldest. "
        "Its moves give 2 new boards, and its parent."
    )
    assert said(timeline, 7).endswith("It is the goal, 5 moves from the start.")


def test_a_shorter_path_replaces_a_node_in_the_frontier():
    timeline = Timeline(solve("123867405").trace)
    [(new, old)] = timeline.trace.replaces.items()
    step = timeline.added[new]
    assert "a better path to a waiting board" in said(timeline, step)
    assert (timeline.is_waiting(old, step - 1), timeline.is_waiting(old, step)) == (True, False)


def test_an_expanded_board_is_reopened():
    timeline = Timeline(solve("623108745", weight=2).trace)
    assert any("a board reopened" in said(timeline, step) for step in range(timeline.steps))


def test_the_table_fills_by_layers_and_is_then_walked():
    timeline = Timeline(solve("123405786", algorithm="table").trace)
    assert timeline.steps == 32 + 2
    assert [*timeline.generated[:5]] == [1, 3, 7, 15, 31]
    assert "Took all 4 boards at distance 2. 8 new boards" in said(timeline, 3)
    assert "the table is full, with 181,440 boards" in said(timeline, 32)
    assert said(timeline, 33) == "The table says r, which leaves 1 move."
    assert (timeline.expanded[-1], timeline.duplicates[-1]) == (181_440, 483_840 - 181_439)


@pytest.mark.parametrize("algorithm", ["iddfs", "idastar"])
def test_one_last_step_stands_for_what_was_not_recorded(algorithm):
    whole = Timeline(recorded("123867405", algorithm=algorithm))
    for record in range(3, 40):
        short = Timeline(run(whole.trace.puzzle, whole.trace.settings, record))
        for name in ("expanded", "generated", "duplicates"):
            ours, theirs = getattr(short, name), getattr(whole, name)
            assert [*ours] == [*theirs[: short.steps], theirs[-1]]
        assert "The record is full" in said(short, short.steps)
        assert [short.trace.boards[row] for row in short.trace.path][-1] == bytes(oracle.GOAL)


def test_reading_a_trace_leaves_it_as_it_was():
    bare = solve("123867405", algorithm="idastar").trace
    trace = run(bare.puzzle, bare.settings, 5)
    before = deepcopy((trace.boards, trace.parents, trace.taken, trace.dropped, trace.path))
    for _ in range(2):
        timeline = Timeline(trace)
        assert [said(timeline, step) for step in range(timeline.steps + 1)]
    assert (trace.boards, trace.parents, trace.taken, trace.dropped, trace.path) == before


@pytest.mark.parametrize(
    ("board", "options", "words"),
    [
        (
            "106432758",
            {"algorithm": "hill-climbing"},
            "Stuck at h = 4: no successor is lower. There may",
        ),
        ("123405786", {"algorithm": "hill-climbing"}, "It is the goal, 2 moves"),
        (
            "243015786",
            {"algorithm": "dfs", "depth_limit": 6},
            "No path within the depth limit of 6.",
        ),
        (
            "243015786",
            {"algorithm": "dfs", "depth_limit": 6, "repeats": "first"},
            "There may be one",
        ),
        ("123405786", {"cost": "tile"}, "The path costs 11."),
    ],
)
def test_an_ending_claims_no_more_than_the_search_showed(board, options, words):
    timeline = Timeline(recorded(board, **options))
    assert words in said(timeline, timeline.steps)
    assert "there is no path" not in said(timeline, timeline.steps)
