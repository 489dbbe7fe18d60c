"""What the page is told about each step, held against a plain re-enactment."""

from itertools import accumulate

import pytest

from solver import solve
from solver.search.driver import run
from solver.search.trace import Trace
from solver.teaching.explain import explain
from solver.teaching.pseudocode import pseudocode
from solver.teaching.timeline import Timeline
from solver.teaching.timelines import timeline_of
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
    return run(Trace(bare.puzzle, bare.settings))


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
    assert [*timeline.widest] == [*accumulate(sizes, max)]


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


def test_every_step_has_words_and_marks_its_pseudocode(timeline):
    lines = {
        line.name
        for line in pseudocode(timeline.trace.settings, timeline.trace.puzzle.shape)
        if line.text.render()
    }
    for step in range(timeline.steps + 1):
        assert said(timeline, step).endswith(".")
        assert explain(timeline, step).ran.keys() & lines


def test_nilssons_steps_in_words():
    timeline = Timeline(solve("283164705", "snail", heuristic="misplaced", order="lurd").trace)
    assert said(timeline, 3) == (
        "Took the board with the lowest f = 2 + 3 = 5. It won a tie as the oldest. "
        "Successors: 2 are new, 1 is its parent."
    )
    assert said(timeline, 7).endswith("It is the goal, 5 moves from the start.")


def test_a_shorter_path_replaces_a_node_in_the_frontier():
    timeline = Timeline(solve("123867405").trace)
    [(old, new)] = timeline.trace.replaced_by.items()
    step = timeline.added[new]
    assert "1 replaces a longer path" in said(timeline, step)
    assert (timeline.is_waiting(old, step - 1), timeline.is_waiting(old, step)) == (True, False)


def test_an_expanded_board_is_reopened():
    timeline = Timeline(solve("623108745", weight=2).trace)
    assert any("is reopened" in said(timeline, step) for step in range(timeline.steps))


def test_the_table_fills_by_layers_and_is_then_walked():
    timeline = timeline_of(solve("123405786", algorithm="table").trace)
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
        short = timeline_of(run(Trace(whole.trace.puzzle, whole.trace.settings, record)))
        for name in ("expanded", "generated", "duplicates"):
            ours, theirs = getattr(short, name), getattr(whole, name)
            assert [*ours] == [*theirs[: short.steps], theirs[-1]]
        assert "The record is full" in said(short, short.steps)
        assert [short.trace.boards[row] for row in short.trace.path][-1] == bytes(oracle.GOAL)
