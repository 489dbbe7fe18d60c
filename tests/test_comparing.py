"""Comparisons: the search that boards share, and the methods for each size."""

import csv
from random import Random

import pytest

from solver import solve
from solver.cli import main
from solver.comparing.comparison import run_all
from solver.comparing.methods import read_method
from solver.comparing.sharing import SharedSearches
from solver.messages.work import finish
from solver.puzzle.board import Puzzle, Shape, blank_last, spell_compactly
from solver.random_boards import boards_at, random_board

OPTIONS = ["", "order=rdlu", "order=tile", "goal-test=generate", "cost=tile", "max-nodes=40"]


@pytest.mark.parametrize("option", OPTIONS)
def test_bfs_on_many_boards_counts_as_it_does_on_each_alone(option):
    random, puzzles = Random(8), []
    for shape in [Shape(3, 3), Shape(2, 3), Shape(3, 2)] * 20:
        goal = bytes(random.sample(range(shape.cells), shape.cells))
        puzzles.append(
            Puzzle(next(boards_at(goal, shape, random.randrange(17), random)), goal, shape)
        )
    method = f"bfs:{option}".strip(":")
    work = run_all(puzzles, lambda shape: {"": read_method(method, shape, print)}, SharedSearches())
    keywords = dict([option.replace("-", "_", 1).split("=")] if option else [])
    for (start, goal, shape), run in zip(puzzles, finish(work)[""], strict=True):
        alone = solve([*start], [*goal], size=shape, algorithm="bfs", **keywords)
        assert (run.moves, run.cost) == (alone.length, alone.cost)
        for count in ("taken", "expanded", "generated", "largest_frontier", "deepest"):
            assert getattr(run, count) == getattr(alone, count), count


@pytest.mark.parametrize("shape", [Shape(3, 3), Shape(3, 4), Shape(4, 4), Shape(6, 6)])
def test_the_usual_methods_all_solve_a_random_board(capsys, shape):
    board = spell_compactly(random_board(blank_last(shape), shape, Random(2)), shape)
    assert main(["compare", board, "--csv"]) == 0
    rows = [*csv.DictReader(capsys.readouterr().out.splitlines())]
    assert len(rows) >= 4
    assert {row["solved"] for row in rows} == {"1"}
    assert rows[0]["shortest"] == ("1" if shape.cells <= 16 else "")
