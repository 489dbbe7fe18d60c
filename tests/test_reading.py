from array import array
from collections import deque
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, rank, solve
from solver.puzzle.board import Shape, spell, spell_compactly
from solver.puzzle.reading import read_board, read_puzzle, read_puzzles

JUDGES = bytes([2, 3, 4, 1, 5, 0, 7, 6, 8])
SOLVED = bytes([1, 2, 3, 4, 5, 6, 7, 8, 0])


@pytest.mark.parametrize(
    "text",
    [
        "2 3 4 1 5 x 7 6 8",
        " 2  3  4  1  5  x  7  6  8 ",
        "23415X768",
        "2,3,4,1,5,0,7,6,8",
        "2,3,4,1,5,0,7,6,8,",
        "2,3,4,1,5,,7,6,8",
        "2;3;4;1;5;0;7;6;8",
        '"2","3","4","1","5","","7","6","8"',
        "[[2,3,4],[1,5,0],[7,6,8]]",
        "[[2, 3, 4],\n [1, 5, 0],\n [7, 6, 8]]",
        "[\n  [2, 3, 4],\n  [1, 5, null],\n  [7, 6, 8]\n]",
        "[[2 3 4]\n [1 5 0]\n [7 6 8]]",
        "start = [['2','3','4'], ['1','5',' '], ['7','6','8']]",
        "(2, 3, 4, 1, 5, None, 7, 6, 8)",
        "234/15x/768",
        "234 15x 768",
        "234\n15.\n768",
        "2 3 4; 1 5 _; 7 6 8",
        "2 3 4 | 1 5 _ | 7 6 8",
        "| 2 | 3 | 4 |\n| 1 | 5 |   |\n| 7 | 6 | 8 |",
        "|   |   |   |\n|---|:-:|---|\n| 2 | 3 | 4 |\n| 1 | 5 | x |\n| 7 | 6 | 8 |",
        "+---+---+---+\n| 2 | 3 | 4 |\n+---+---+---+\n| 1 | 5 |   |\n| 7 | 6 | 8 |\n+---+---+---+",
        "┌──┬──┬──┐\n│ 2│ 3│ 4│\n│ 1│ 5│  │\n│ 7│ 6│ 8│\n└──┴──┴──┘",
        "23415#768",
        "2 3 4 1 5 x 7 6 8 #",
        "#12345678x\n23415x768",
        "234 15. 768",
        "2 3 4\n1 5  \n7 6 8",
        "2 3 4 1 5 -1 7 6 8",
        "2.0e+00 3.0e+00 4.0e+00\n1.0e+00 5.0e+00 0.0e+00\n7.0e+00 6.0e+00 8.0e+00",
        "id,board\n1,234150768.0",
        *(
            f"{title}\n2 3 4\n1 5 0\n7 6 8"
            for title in ("Exercise 3.1", "8-puzzle (3x3)", "Lab 1-2")
        ),
        "Week 3, 2024\n234150768",
        "a,b,c\n2,3,4\n1,5,0\n7,6,8",
        "np.array([2,3,4,1,5,0,7,6,8]).reshape(3,3)",
        "Start: 234\n150\n768",
        "Row 1: 2 3 4\nRow 2: 1 5 0\nRow 3: 7 6 8",
        "The board is 234150768. Find a path to the goal.",
        "Due January 2, 2027\nUse A* on a 3 x 3 board:\n2 3 4\n1 5 x\n7 6 8\nShow your work.",
        "int a[3][3] = {2, 3, 4, 1, 5, 0, 7, 6, 8};",
        "np.array([[2, 3, 4],\n          [1, 5, 0],\n          [7, 6, 8]])",
        "# 1 2 3\n# 4 5 6\n# 7 8 0\n2 3 4\n1 5 x\n7 6 8",
        "**Start:** `234150768`",
        "Student S20184567\n23415x768",
        "Final exam 2027-01-02\n23415x768",
        "goal = [2, 3, 4, 1, 5, 0, 7, 6, 8]",
        "2 3 4\n1 5 *\n7 6 8\n",
        "2 3 4\r1 5 -\r7 6 8",
        "2 3 4\n\n1 5 .\n\n7 6 8",
        "2 3 4 1\n5 x 7 6 8",
        "2\n3\n4\n1\n5\nx\n7\n6\n8",
        "3\n2 3 4\n1 5 0\n7 6 8",
        "3 3\n2 3 4\n1 5 0\n7 6 8",
        "3x3\n23415x768",
        "1\n2 3 4 1 5 x 7 6 8",
        "# from the judge\nHomework 3, board A\n2 3 4 # top\n1 5 x\n7 6 8",
        "02 03 04 01 05 00 07 06 08",
        "002 003 004\n001 005 000\n007 006 008",
        "2.0,3.0,4.0\n1.0,5.0,\n7.0,6.0,8.0",
        "2 3 4 1 5 9 7 6 8",
        "2\t3\t4\r\n1\t5\t\r\n7\t6\t8\r\n",
        "\t2\t3\t4\t\n\t1\t5\t\t\n\t7\t6\t8\t",
        "3,,\n2,3,4\n1,5,\n7,6,8\n,,",
        "2;3;4\n1;5;\n7;6;8",
        "２，３，４，１，５，０，７，６，８",
        "2、3、4、1、5、×、7、6、8",
        "\ufeff\r\n2 3 4\u00a01 5 x 7 6 8\r\n\r\n",
    ],
)
def test_every_way_of_writing_a_board(text):
    assert read_board(text) == (JUDGES, (3, 3))


@pytest.mark.parametrize(
    ("text", "tiles", "shape"),
    [
        ("[[4,1,2],[5,0,3]]", [4, 1, 2, 5, 0, 3], (2, 3)),
        ("2 3\n4 1 2 5 0 3", [4, 1, 2, 5, 0, 3], (2, 3)),
        ("3 2\n4 1\n2 5\n0 3", [4, 1, 2, 5, 0, 3], (3, 2)),
        ("3 2\n4 1\n5 0", [3, 2, 4, 1, 5, 0], (3, 2)),
        ("2 3\n1 0", [2, 3, 1, 0], (2, 2)),
        ("12/3x", [1, 2, 3, 0], (2, 2)),
        ("10\n23", [1, 0, 2, 3], (2, 2)),
        ("01/23", [0, 1, 2, 3], (2, 2)),
        ("12/30", [1, 2, 3, 0], (2, 2)),
        ("03/12", [0, 3, 1, 2], (2, 2)),
        ("01 02\n03 00", [1, 2, 3, 0], (2, 2)),
        ("1 2 3 0\n4 5 6 7", [1, 2, 3, 0, 4, 5, 6, 7], (2, 4)),
        ("1 2 3\n4 5 6\n7 8 0\n9 10 11", [1, 2, 3, 4, 5, 6, 7, 8, 0, 9, 10, 11], (4, 3)),
        ("1\t2\t3\n4\t5\t6\n7\t8", [*SOLVED], (3, 3)),
        ("1 2 3\n4 5 6\n7 8 9", [*SOLVED], (3, 3)),
        ("1;2;3;4\n5;6;7;8\n9;10;11;\n13;14;15;12", [*range(1, 12), 0, 13, 14, 15, 12], (4, 4)),
    ],
)
def test_shapes(text, tiles, shape):
    assert read_board(text) == (bytes(tiles), shape)


@pytest.mark.parametrize(
    "text",
    [
        "23415x768\n12345678x",
        "1. 23415x768\n2) 1 2 3 4 5 6 7 8 x",
        "2\n2 3 4\n1 5 x\n7 6 8\n---\n1 2 3\n4 5 6\n7 8 x",
        "id,board\n1,234150768\n2,123456780",
        "name,board,moves\nhard,234150768,19\neasy,123456780,0",
        '1,"2 3 4 1 5 0 7 6 8"\n2,"1 2 3 4 5 6 7 8 0"',
        "Puzzle 1\n234150768\nPuzzle 2\n123456780",
        "Puzzle 1\n2 3 4\n1 5 x\n7 6 8\nPuzzle 2\n1 2 3\n4 5 6\n7 8 x",
        "Puzzle 1   Puzzle 2\n2 3 4      1 2 3\n1 5 x      4 5 6\n7 6 8      7 8 x",
        "1、234150768\n2、123456780",
        "Case #1: 234150768\nCase #2: 123456780",
        "1\n234150768\n2\n123456780",
        "a) 2 3 4 1 5 x 7 6 8\nb) 1 2 3 4 5 6 7 8 x",
        "Hard\n234150768\nEasy\n123456780",
        "Solve these boards to reach the goal\n234150768\n123456780",
        "Final\n23415x768\n12345678x",
        "Goal: find a shortest path\n23415x768\n12345678x",
        "2\n2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 7 8 x",
        "2\n2 3 4\n1 5 x\n7 6 8\n1 2 3\n4 5 6\n7 8 x",
        "2\n3\n2 3 4\n1 5 x\n7 6 8\n3\n1 2 3\n4 5 6\n7 8 x",
        "2 3 4 1 5 x 7 6 8 1 2 3 4 5 6 7 8 x",
        "2\n2,3,4\n1,5,\n7,6,8\n1,2,3\n4,5,6\n7,8,",
    ],
)
def test_several_boards(text):
    assert [board for board, *_ in read_puzzles(text, None, None)] == [JUDGES, SOLVED]


@pytest.mark.parametrize(
    "text",
    [
        "start: 12345678x\ngoal: 23415x768",
        "Start:\n1 2 3\n4 5 6\n7 8 0\nGoal:\n2 3 4\n1 5 0\n7 6 8",
        "Initial state\n1 2 3\n4 5 6\n7 8 0\n\nGoal state\n\n2 3 4\n1 5 0\n7 6 8",
        "goal_state = [2,3,4,1,5,0,7,6,8]\nstart_state = [1,2,3,4,5,6,7,8,0]",
        "Start: 123456780, Goal: 234150768",
        "起始状态：123456780\n目标状态：234150768",
    ],
)
def test_a_board_labelled_as_the_goal_is_the_goal(text):
    assert read_puzzle(text) == read_puzzle(text, "23415x768") == (SOLVED, JUDGES, (3, 3))
    with pytest.raises(InputError, match="another is given"):
        read_puzzle(text, "snail")


NILSSON = ("283164705", "123804765")
LAST = "123456780"
GOAL_LABELS = [
    "Goal configuration:",
    "Goal node:",
    "Goal state is:",
    "goal_config =",
    "The goal is",
]
GOAL_LABELS += [
    "目标状态为",
    "目标布局：",
    "最终状态：",
    "final int[] goalState =",
    "Enter the goal:",
    "to",
]


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("2 8 3\n1 6 4\n7   5", ("283164705", LAST)),
        ("1 2 3\n4 5 6\n  7 8", ("123456078", LAST)),
        ("1 2 3\n4   6\n7 5 8", ("123406758", LAST)),
        ("283\n164\n7 5", ("283164705", LAST)),
        ("2 8 3 / 1 6 4 / 7   5", ("283164705", LAST)),
        ("1 2 3\n4 5 6\n# 7 8", ("123456078", LAST)),
        ("# 1 2\n3 4 5\n6 7 8", ("012345678", LAST)),
        ("[[1, 5, 2], [4, 8, -1], [7, 6, 3]]", ("152480763", LAST)),
        ("1 5 2 4 8 b 7 6 3", ("152480763", LAST)),
        ("int[][] tiles = {{1, 5, 2}, {4, 8, 0}, {7, 6, 3}};", ("152480763", LAST)),
        ("初始状态：152480763。", ("152480763", LAST)),
        ("[[1. 5. 2.]\n [4. 8. 0.]\n [7. 6. 3.]]", ("152480763", LAST)),
        ("Input: board = [[1,3,5],[4,2,0]]", ("135420", "123450")),
        ("Input: board = [[1,3,5],[4,2,0]]\nOutput: 4", ("135420", "123450")),
        ("Goal: blank-first\n102345678", ("102345678", "012345678")),
        ("102345678\nThe goal is blank first.", ("102345678", "012345678")),
        ("goal = snail, start = 283164705", NILSSON),
        *(
            (f"Start: 123456708\n{label} 123456078", ("123456708", "123456078"))
            for label in GOAL_LABELS
        ),
        ("start 283/164/7_5, goal 123/8_4/765", NILSSON),
        ("初始状态283164705目标状态123804765", NILSSON),
        ("283164705 (start)\n123804765 (goal)", NILSSON),
        ("123804765 is the goal and 283164705 is the start.", NILSSON),
        ("## Start\n283164705\n## Goal\n123804765", NILSSON),
        ("[[2,8,3],[1,6,4],[7,0,5]]  # start\n[[1,2,3],[8,0,4],[7,6,5]]  # goal", NILSSON),
        ("goalstate: 123804765\n283164705", NILSSON),
        ("将283164705变为123804765", NILSSON),
        ("初始狀態： 283164705\n目標狀態： 123804765", NILSSON),
        ("Before:\n2 8 3\n1 6 4\n7 0 5\nAfter:\n1 2 3\n8 0 4\n7 6 5", NILSSON),
        (
            "Start: 2 8 3   Goal: 1 2 3\n       1 6 4         8 0 4\n       7   5         7 6 5",
            NILSSON,
        ),
        ("S0: 283164705\nSg: 123804765", NILSSON),
        ("283164705 -> 123804765", NILSSON),
        ("Start\t\tGoal\n2 8 3\t\t1 2 3\n1 6 4\t\t8 0 4\n7 0 5\t\t7 6 5", NILSSON),
        ("Goal Start\n1 2 3 2 8 3\n8 0 4 1 6 4\n7 6 5 7 0 5", NILSSON),
        ("2 8 3\t\t1 2 3\n1 6 4\t\t8 0 4\n7 0 5\t\t7 6 5", NILSSON),
        ("2 8 3     1 2 3\n1 6 4  →  8   4\n7   5     7 6 5", NILSSON),
        ("2,8,3,,1,2,3\n1,6,4,,8,,4\n7,,5,,7,6,5", NILSSON),
        ("283 123\n164 804\n705 765", NILSSON),
        ('{"start": [2,8,3,1,6,4,7,0,5], "goal": [1,2,3,8,0,4,7,6,5]}', NILSSON),
        ("start,goal\n283164705,123804765", NILSSON),
        ('id,goal,start\n7,"1 2 3 8 0 4 7 6 5","2 8 3 1 6 4 7 0 5"', NILSSON),
    ],
)
def test_texts_that_people_bring(text, puzzle):
    assert read_puzzle(text)[:2] == tuple(bytes(map(int, board)) for board in puzzle)


def test_a_title_may_name_the_goal_that_is_given():
    assert read_puzzle("Snail boards\n283164705", "snail") == read_puzzle(*NILSSON)


def test_pairs():
    text = "2\n4872X5316\n418X27365\n352X74168\n35X142678"
    assert [solve(*puzzle[:2]).length for puzzle in read_puzzles(text, None, None, pairs=True)] == [
        7,
        5,
    ]
    with pytest.raises(InputError, match="Line 3: there is no goal"):
        [*read_puzzles("4872X5316\n418X27365\n352X74168", None, None, pairs=True)]


def test_two_grids_are_two_starts_to_a_judge_or_under_a_goal():
    text = "4 8 7\n2 0 5\n3 1 6\n\n4 1 8\n0 2 7\n3 6 5"
    assert len([*read_puzzles(text, None, None, prompt=True)]) == 2
    assert len([*read_puzzles(text, "snail", None)]) == 2
    assert [solve(*p[:2]).length for p in read_puzzles(text, None, None, pairs=True)] == [7]


@pytest.mark.parametrize("kind", [bytes, bytearray, deque, iter, partial(array, "b")])
def test_any_sequence_from_python(kind):
    assert solve(kind([1, 2, 3, 4, 5, 6, 7, 0, 8])).moves == "r"
    assert solve([kind([1, 2]), kind([0, 3])]).moves == "r"


def test_rank_shares_the_reader():
    assert rank("1,2,3\n4,,6\n7,5,8") == rank("Board 1:\n1 2 3\n4   6\n7 5 8") == 46208
    assert (rank("2143"), rank([30, 10, 20]), rank("412503")) == (7, 4, 514)
    for text in ("2 8 3 / 1 6 4 / 7 5", "1,,2,4", "1 1 2", ""):
        with pytest.raises(InputError):
            rank(text)


def test_each_start_may_have_a_goal_of_its_own():
    a, b = "23415x768", "12345678x"
    for text in (f"{a}\ngoal: {b}\n{b}\ngoal: {a}", f"goal: {b}\n{a}\ngoal: {a}\n{b}"):
        pairs = [puzzle[:2] for puzzle in read_puzzles(text, None, None)]
        assert pairs == [(JUDGES, SOLVED), (SOLVED, JUDGES)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board here"),
        ("O13425786\n12345678x", "“O13425786” is not a tile"),
        ("123405786\n123456708\ngoal: 123804765", "boards before it have none"),
        ("123405786\ngoal: 1 2/3 0", "In the goal: This board is 2x2"),
        ("1 2 3\n4 5 6\n7 8 x\n\n1 2 3\n4 5 6\n7 y 8", "^Line 7: “y”"),
        ("hello", "“hello” is not a tile"),
        ("2 3 4 1 5 y 7 6 8", "“y” is not a tile"),
        ("2 3 4 1 5 -2 7 6 8", "“-2” is not a tile"),
        ("2 3 4 1 5 x 7 6 6", "tile 6 is there 2 times, tile 8 is missing"),
        ("1 2 3\n4 5 6\n7 8 8", "tile 8 is there 2 times, the blank .* is missing"),
        ("234/15x/766", "tile 6 is there 2 times, tile 8 is missing"),
        ("2 3 4 1 5 x 7 6 x", "there are 2 blanks, tile 8 is missing"),
        ("2 3 4 1 5 x 7 6", "tile 8 is missing"),
        ("234/15x/76", "tile 8 is missing"),
        ("2 8 3 / 1 6 4 / 7 5", "the blank .* is missing"),
        ("2 8 3\n1 6 4\n7 5", "the blank .* is missing"),
        ("2 8 3\n1 6 4\n 7 5", "the blank .* is missing"),
        ("[[1,2,3],[4,5,6],[7,8]]", "the blank .* is missing"),
        ("1 2 3\n4 5 6\n# 7 7", "tile 7 is there 2 times"),
        ("1 2 3\n4 5 0\n7 y 8", "“y” is not a tile"),
        ("1 2 3\n4 5 0\n6 seven 8", "Line|Found"),
        ("4 8 7\n2 0 5\n3 1 6\n\n4 1 8\n0 2 7\n3 6 5", "a start and its goal, or two starts"),
        ("Homework\n4 8 7\n2 0 5\n3 1 6\n4 1 8\n0 2 7\n3 6 5", "or two starts"),
        ("283164705 123804765", "or two starts"),
        ("Snail boards\n283164705", "^Line 1: .*“Snail boards”"),
        ("283164705\n# goal: 123804765", "^Line 2: "),
        ("# goal: blank-first\n102345678", "^Line 1: "),
        ("Goal: spiral\n283164705", "^Line 1: “Goal: spiral” is no goal"),
        ("start = 152480763\ngoal = list(range(9))", "^Line 2: .* is no goal"),
        ("152480763\n目标：空格在左上角", "^Line 2: .* is no goal"),
        ("283164705\nThe goal has the blank in the centre.", "^Line 2: .* is no goal"),
        ("Goal: 0 to 8 in order\n152480763", "^Line 1: "),
        ("# goal\n# 1 2 3\n# 8 0 4\n# 7 6 5\n2 8 3\n1 6 4\n7 0 5", "^Line 2: "),
        ("solve([[2,8,3],[1,6,4],[7,0,5]], [[1,2,3],[8,0,4],[7,6,5]])", "or two starts"),
        ("Reach 123804765 from 283164705", "or two starts"),
        ("Easy      Hard\n1 5 2     1 2 3\n4 8 0     4 5 6\n7 6 3     7 0 8", "or two starts"),
        ("Start: 283164705\nZiel: 123804765", "^Line 2: .*“Ziel:”"),
        ("Start:\nGoal: 123804765", "^Line 1: "),
        ("283164705\nGoal:", "^Line 2: "),
        ("Solve these to reach the goal:\n283164705\n123456708", "^Line 1: "),
        ("Goal: snail\n283164705\nGoal: blank-first", "^Line 3: there is no start"),
        ("Board 1: 123456777\nBoard 2: 123456708", "^Line 1: .*7 is there 3 times"),
        ("id,board\n1,inf\n2,123456708", "^Line 2: "),
        ("easy,123456777\nhard,123456708", "^Line 1: .*7 is there 3 times"),
        ("Try 1 2 3 4 5 6 7 7 0 first, and then the others\n123456708", "^Line 1: "),
        ("123456708 -> 123456780 -> 123456708", "Line 1"),
        ("2 3 4 1 5 x 7 8", "Found 8 cells where a 3x3 board has 9: tile 6 is missing"),
        ("1 2 3 4 5 6 7 8", "the blank .* is missing"),
        ("1 2 3\n4 5\n6 7 8", "the blank .* is missing"),
        ("2 3 4 1 5 x 7 6 9", "9 is too large .*tile 8 is missing"),
        ("4 1 2 5 0 3", "could be 2x3 or 3x2. Put a / between the rows"),
        ("2x3\n1 2\n3 4\n5 0", "is 3x2, but it should be 2x3"),
        ("5\n23415x768\n12345678x", "number of boards as 5, but there are 2"),
        ("23415x768\n\n1234567x\n12345678x", "^Line 3: "),
        ("23415x768\noops\n12345678x", "^Line 2: .*“oops”"),
        (" ".join(map(str, range(121))), "2 to 10 rows and columns, so not 11x11"),
        ("1 " * 6000, "longer than the limit"),
        ("1\0 \0002\0", "not UTF-8"),
    ],
)
def test_bad_input_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        [*read_puzzles(text, None, None)]


def test_a_goal_or_a_size_settles_the_shape():
    assert read_puzzle("412503", goal="12/34/50").shape == (3, 2)
    assert read_puzzle("412503", size="2x3").shape == (2, 3)


@st.composite
def grids(draw):
    shape = Shape(draw(st.integers(2, 10)), draw(st.integers(2, 10)))
    return bytes(draw(st.permutations(range(shape.cells)))), shape


@given(grids())
def test_what_is_written_reads_back(grid):
    in_lines = spell(*grid).replace(" / ", "\n")
    for text in (spell(*grid), spell_compactly(*grid), in_lines, in_lines.replace(" ", "\t")):
        assert read_board(text) == grid


@given(st.text() | st.text("0123456789x ,;/[]\t\n#.", max_size=40))
def test_any_text_gives_whole_boards_or_a_message(text):
    try:
        outcome = all(
            sorted(b) == [*range(shape.cells)] for b, _, shape in read_puzzles(text, None, None)
        )
    except InputError as error:
        outcome = str(error)
    assert outcome
