"""The short cut for boards that are laid out alike, held against the full reading."""

from random import Random

import pytest

from solver.messages import InputError
from solver.puzzle.reading import layouts, read_puzzles, scanner

LAYOUTS = [
    "? ? ? ? ? ? ? ? ?\n",
    " ?  ?  ?  ?  ?  ?  ?  ?  ? \n",
    "?????????\n",
    '"?????????"\n',
    "?,?,?,?,?,?,?,?,?\n",
    "[?, ?, ?, ?, ?, ?, ?, ?, ?]\n",
    "[[?, ?, ?], [?, ?, ?], [?, ?, ?]],\n",
    "? ? ? / ? ? ? / ? ? ?\n",
    "? ? ?\n? ? ?\n? ? ?\n",
    "? ? ?\n? ? ?\n? ? ?\n\n",
    "???\n???\n???\n\n",
    "?\t?\t?\n?\t?\t?\n?\t?\t?\n\n",
    "| ? | ? | ? |\n| ? | ? | ? |\n| ? | ? | ? |\n\n",
]
ODD_LINES = ["\n", "# a note\n", "Case 3:\n", "Goal:\n", "1 2\n3 x\n", "4 5 6\n", "oops\n"]


def board_in(layout, random):
    return layout.replace("?", "{}").format(*random.sample(random.choice("x0X_") + "12345678", 9))


def reading(text):
    found = []
    try:
        found.extend(read_puzzles(text, None, None, prompt=True))
    except InputError as error:
        found.append(str(error))
    return found


def test_the_short_cut_changes_no_board_and_no_error(monkeypatch):
    random, texts = Random(17), []
    for _ in range(400):
        some = random.sample(LAYOUTS, random.choice([1, 1, 2]))
        parts = [board_in(random.choice(some), random) for _ in range(8)]
        at = random.randrange(8)
        if random.random() < 0.3:
            parts.insert(at, random.choice(ODD_LINES))
        elif random.random() < 0.5:
            parts[at] = parts[at].replace(random.choice("1234"), random.choice("5x9 q"))
        texts.append("".join(parts)[: random.choice([None, None, -1, -5])])
    quick = [*map(reading, texts)]
    monkeypatch.setattr(layouts.Layouts, "learn", lambda *_: None)
    assert quick == [*map(reading, texts)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_first_boards_are_scanned(monkeypatch, layout):
    random, scanned, scan = Random(1), [], scanner.Scanner._scan
    monkeypatch.setattr(scanner.Scanner, "_scan", lambda *it: scanned.append(scan(*it)))
    assert len(reading("".join(board_in(layout, random) for _ in range(200)))) == 200
    assert len(scanned) < 40


def test_a_board_is_given_before_any_line_after_it_is_read():
    random, given = Random(2), []

    def lines():
        for count in range(6):
            assert len(given) == count
            yield from board_in("\n? ? ?\n? ? ?\n? ? ?\n", random).splitlines(keepends=True)

    for puzzle in read_puzzles(lines(), None, None, prompt=True):
        given.append(puzzle)
    assert len(given) == 6
