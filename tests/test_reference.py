"""The searches against a naive reference, node for node, under seeded mixes of all conventions."""

from fractions import Fraction
from random import Random

import pytest

from solver import solve
from solver.replay.explain import explain
from solver.replay.result import result_of
from solver.replay.timeline import Timeline
from solver.search.algorithms import ALGORITHMS, repeats_rule
from solver.search.driver import run
from solver.search.settings import CHOICES
from tests import oracle
from tests.reference import Reference, tile_heuristic

COUNTS = ("expanded", "generated", "largest_frontier", "deepest", "moves", "cost")
PUZZLES = [((1, 2, 3, 4, 5, 0), 3), ((3, 0, 1, 5, 4, 2), 2), (oracle.SNAIL, 3), (oracle.GOAL, 3)]


def random_options(algorithm, random):
    choices = CHOICES | {
        "heuristic": ["misplaced", "manhattan"],
        "order": ["tile", "board", *("".join(random.sample("udlr", 4)) for _ in range(3))],
        "weight": ["1", "1", "1", "0", "0.5", "1.1", "1.2", "2.2", "3"],
        "depth-limit": [None, 0, 4, 7, 9],
        "width": [1, 2, 3, 10],
        "visited": ["dict"],
        "max-nodes": [5, 40, 300, 300],
    }
    return {n.replace("-", "_"): random.choice(choices[n]) for n in ALGORITHMS[algorithm].options}


def random_search(algorithm, random):
    start = goal = (puzzle := random.choice(PUZZLES))[0]
    for letter in random.choices("udlr", k=random.choice([0, 12, 30, 30, 60, 100])):
        start = oracle.slide(start, puzzle[1], letter) or start
    return start, goal, puzzle[1], random_options(algorithm, random)


def assert_same(start, goal, columns, algorithm, options, exact_h=None):
    size = (len(goal) // columns, columns)
    result = solve(start, goal, size=size, algorithm=algorithm, **options)
    given = {k: v for k, v in options.items() if k not in ("heuristic", "visited")}
    given["weight"] = Fraction(options.get("weight", 1))
    if isinstance(name := options.get("heuristic"), str):
        exact_h = tile_heuristic(name, goal, columns, options.get("cost"))
    expected = Reference(start, goal, columns, algorithm, exact_h, **given).run()
    trace = run(result.trace.puzzle, result.trace.settings)  # with its whole record
    assert [tuple(trace.boards[row]) for row in trace.taken] == expected.taken, (start, options)
    for each in (result, result_of(trace)):
        assert each.taken == len(expected.taken)
        assert [getattr(each, n) for n in COUNTS] == [getattr(expected, n) for n in COUNTS], (
            start,
            options,
        )
    return result


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "table"])
def test_every_search_takes_the_references_boards_in_its_order(algorithm):
    random = Random(algorithm)
    for _ in range(250 if algorithm == "astar" else 100):
        start, goal, columns, options = random_search(algorithm, random)
        assert_same(start, goal, columns, algorithm, options)


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_a_heuristic_with_fractions_and_cliffs(algorithm):
    manhattan, random = tile_heuristic("manhattan", oracle.GOAL, 3, "unit"), Random(3)

    def exact(board):
        return Fraction(max(0, 10 * manhattan(board) - (3 if board.index(0) else 43)), 10)

    near = [board for board, far in oracle.distances().items() if far == 12]
    for start in random.sample(near, 30):
        options = {
            "heuristic": lambda board, _: sum([0.1] * int(10 * exact(board))),
            "max_nodes": 400,
        }
        if algorithm == "astar":  # at weight 1, f is left exactly as the student's own sum gives it
            options |= {"weight": "2", "repeats": random.choice(["reopen", "closed"])}
        assert_same(start, oracle.GOAL, 3, algorithm, options, exact)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_no_path_is_called_best_that_the_oracle_disputes(algorithm):
    random, claims = Random(f"best {algorithm}"), 0
    goal = (1, 2, 3, 4, 5, 6, 7, 0)
    best = {"unit": oracle.distances(goal, 4), "tile": oracle.costs(goal, 4)}
    near = [board for board, far in best["unit"].items() if 9 <= far <= 17]
    for _ in range({"astar": 1200, "ucs": 200, "table": 4}.get(algorithm, 40)):
        start, options = random.choice(near), random_options(algorithm, random)
        options |= {"max_nodes": 25_000 if algorithm == "table" else 3000}
        if "heuristic" in options:
            options["heuristic"] = random.choice(
                [h for h in CHOICES["heuristic"] if h != "nilsson"]
            )
        if algorithm == "table":
            options["order"] = "udlr"
        result = solve(start, goal, size="2x4", algorithm=algorithm, **options)
        assert not result.shortest or result.cost == best[options["cost"]][start], (start, options)
        claims += result.shortest
    assert bool(claims) == (ALGORITHMS[algorithm].finds != "any")


@pytest.mark.parametrize(
    ("options", "is_promised"),
    [
        ({}, True),
        ({"weight": 0.5}, True),
        ({"weight": 1.1}, False),
        ({"goal_test": "generate"}, True),
        ({"goal_test": "generate", "weight": 0.5}, False),
        ({"goal_test": "generate", "cost": "tile"}, False),
        ({"repeats": "first"}, False),
        ({"repeats": "copies"}, True),
        *(
            ({"heuristic": "pattern-database", "repeats": r}, False)
            for r in ("closed", "copies", "on-take")
        ),
        ({"heuristic": lambda board, goal: 0}, False),
        ({"algorithm": "ucs", "repeats": "first"}, True),
        ({"algorithm": "ucs", "repeats": "first", "cost": "tile"}, False),
        ({"algorithm": "ucs", "cost": "tile"}, True),
        ({"algorithm": "bfs", "cost": "tile"}, False),
        ({"algorithm": "idastar", "weight": 2}, False),
    ],
)
def test_what_is_promised(options, is_promised):
    assert solve("123405786", **options).shortest == is_promised


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_step_agrees_with_the_counters_and_has_words(algorithm):
    random = Random(f"steps {algorithm}")
    for _ in range(25):
        start, goal, columns, options = random_search(algorithm, random)
        options |= {"max_nodes": 60} | ({"order": "lurd"} if algorithm == "table" else {})
        bare = solve(
            start, goal, size=(len(goal) // columns, columns), algorithm=algorithm, **options
        )
        timeline = Timeline(trace := run(bare.trace.puzzle, bare.trace.settings))
        outline = ALGORITHMS[algorithm].outline(
            trace.settings, trace.puzzle.shape, repeats_rule(trace.settings)
        )
        lines = {line.strip().partition(".")[0] for line in outline}
        for step in range(timeline.steps + 1):
            rows = range(timeline.rows[step])
            statuses = [timeline.status(row, step) for row in rows]
            just_now = sum(timeline.left[row] == step and row not in timeline.fates for row in rows)
            assert statuses.count("expanded") + just_now == timeline.expanded[step]
            assert statuses.count("frontier") == timeline.frontier_sizes[step]
            assert len(statuses) == timeline.generated[step]
            waiting = [row for row in timeline.queue if timeline.is_waiting(row, step)]
            assert step >= trace.single_steps or waiting[0] == trace.taken[step], options
            told = explain(timeline, step)
            assert told.ran.keys() & lines
            assert all(
                each.render(language) for each in told.sentences for language in ("en", "zh")
            )
