"""Random puzzles, written in random mixes of forms. Each comes back exactly, or is refused."""

import re
from random import Random

import pytest

from solver import InputError
from solver.puzzle.reading import read_puzzles

SHAPES = [(3, 3)] * 6 + [(2, 2), (2, 3), (3, 2), (2, 4), (4, 3), (4, 4), (5, 5)]
BLANKS = ["0", "0", "x", "X", "_", "*", ".", "-", "#", "b", "-1", "None", " ", "highest"]
TITLES = ["", "", "Homework 3", "CS 188, due 2027-01-02", "# week 2", "Find a path to the goal"]
STARTS = ["Start:", "Initial state", "start =", "初始状态：", "The start is"]
GOALS = ["Goal:", "Goal state", "goal_config =", "目标状态为", "The goal is", "Final board:"]


def write(board, columns, random, *, as_grid=False):
    """The lines of one board."""
    blank, pad = random.choice(BLANKS), len(str(len(board))) * (random.random() < 0.7)
    cells = [str(tile or blank).replace("highest", str(len(board))).rjust(pad) for tile in board]
    can_run_together = columns > 2 and all(len(cell) == 1 for cell in cells)
    between = random.choice([" ", " ", "  ", ",", ", ", "\t", *[""] * can_run_together])
    rows = [between.join(cells[at : at + columns]) for at in range(0, len(cells), columns)]
    if as_grid:
        return rows
    return random.choice(
        [
            rows,
            [row.rstrip() for row in rows],
            [f"| {row} |" for row in rows],
            [f"[{row}]" for row in rows],
            [" / ".join(rows)],
            ["; ".join(rows)],
            ["[[" + "], [".join(rows) + "]]"],
            [between.join(cells)] if len(board) == columns**2 > 4 else rows,
        ]
    )


def labelled(label, lines, random):
    if label and not label[-1].isdigit() and random.random() < 0.5:
        return [f"{label} {lines[0]}", *(" " * len(label) + f" {line}" for line in lines[1:])]
    return [label, *lines] if label else lines


def document(random):
    """A text, and the puzzles that it means."""
    rows, columns = shape = random.choice(SHAPES)
    last = bytes([*range(1, rows * columns), 0])
    start, other, third = (bytes(random.sample(last, len(last))) for _ in range(3))
    lines = [random.choice(TITLES)]
    kind = random.choice(["one", "labelled", "labelled", "named", "beside", "list"])
    if kind == "list":
        mark = random.choice(["", "Puzzle {}", "{}.", "Case {}:"])
        for number, board in enumerate((start, other, third), 1):
            lines += labelled(mark.format(number), write(board, columns, random), random)
            lines += [""] * random.randrange(2)
        return lines, [(board, last, shape) for board in (start, other, third)]
    if kind == "beside":
        left, right = (write(board, columns, random, as_grid=True) for board in (start, other))
        gap, width = random.choice(["    ", "\t\t", "  ->  "]), max(map(len, left))
        lines += random.choice([[], ["Start    Goal"]])
        lines += [a.ljust(width) + gap + b for a, b in zip(left, right, strict=True)]
        return lines, [(start, other, shape)]
    parts = [labelled(random.choice([*STARTS, ""]), write(start, columns, random), random)]
    goal = {"one": last, "named": bytes(range(len(last))), "labelled": other}[kind]
    if kind != "one":
        written = ["blank-first"] if kind == "named" else write(other, columns, random)
        parts.append(labelled(random.choice(GOALS), written, random))
    random.shuffle(parts)
    return lines + [line for part in parts for line in part], [(start, goal, shape)]


def read(lines, random):
    try:
        return [*read_puzzles(random.choice(["\n", "\r\n"]).join(lines), None, None)]
    except InputError:
        return None


@pytest.mark.parametrize("seed", range(4))
def test_a_text_comes_back_exactly_or_is_refused(seed):
    random, read_back = Random(seed), 0
    for _ in range(1000):
        lines, puzzles = document(random)
        found = read(lines, random)
        assert found in (puzzles, None), "\n".join(lines)
        read_back += found == puzzles
    assert read_back > 800


@pytest.mark.parametrize("seed", range(2))
def test_a_slip_in_a_board_is_never_read_past(seed):
    random = Random(seed)
    for _ in range(1000):
        lines, puzzles = document(random)
        places = [
            (number, at)
            for number, line in enumerate(lines[1:], 1)
            for at, character in enumerate(line)
            if character in "123" and not re.match(r"\d[.:]", line[at:])
        ]
        number, at = random.choice(places)
        slip = random.choice(["", "y", "4", "7"])
        lines[number] = lines[number][:at] + slip + lines[number][at + 1 :]
        assert read(lines, random) in (puzzles, None), "\n".join(lines)
