"""Written work is read whole, or not judged."""

import json
from pathlib import Path
from random import Random

import pytest

from solver import InputError, review, solve
from solver.cli import main
from solver.search.algorithms import ALGORITHMS
from tests import answers
from tests.test_review import a_star, boards_at, by_priority, manhattan, neighbours

SHARED = Path(__file__).parents[2] / "shared/work/written"
EASY, HARD = "152430786", "724506831"
WORDS = ["left", "up", "right", "down", "down"]
NILSSON = {"board": "283164705", "goal": "123804765"}


def digits(board):
    return "".join(map(str, board))


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{step}. Move the blank {way}" for step, way in enumerate(WORDS, 1)),
        ", ".join(f"go {way}" for way in WORDS),
        "\n".join(f"Moved {way.title()}" for way in WORDS),
        " ".join(f"Direction.{way.upper()}" for way in WORDS),
        ", then ".join([*(f"move the blank {way}" for way in WORDS[:3]), "down", "down"]),
        "left, up, right, down and finally down",
        "\n".join(f"Move {step} {way}" for step, way in enumerate(WORDS, 1)),
        "\n".join(f"Move 0 {way}" for way in WORDS),
        "[3, 5, 2, 3, 6]",
        "步骤如下：左、上、右、下、下",
        "Is this right? L U R D D",
        "左，上，右，向下两次",
        "L U R D x2",
        "left, up, right, down, down (LURDD)",
        "The blank can move up, down, left or right.\nAnswer: left, up, right, down, down",
        "空格可以上下左右移动。答：左、上、右、下、下，共五步",
        "It can't go right, so left, up, right, down, down. That is six states.",
    ],
)
def test_a_path_in_any_words(text):
    verdict = review(text, EASY)
    assert (verdict.right, verdict.moves) == (True, "lurdd"), str(verdict)


def test_a_path_with_a_start_and_a_goal_of_its_own():
    text = "Start: 283164705  Goal: 123804765\nPath: up, up, left, down, right"
    assert review(text).right
    assert review(text, EASY).right is None
    assert "the start that was set is 152430786" in str(review(text, EASY))


@pytest.mark.parametrize(
    ("text", "names", "picked"),
    [
        ("\n".join(map(digits, solve(EASY).boards[::-1])), ["backwards"], "backwards"),
        ("No time left, so: left, up, right, down, down", ["all", "part"], "part"),
        ("9", ["moves", "nodes"], "nodes"),
    ],
)
def test_what_has_two_readings_is_asked_about(text, names, picked):
    verdict = review(text, EASY, algorithm="astar")
    assert verdict.right is None
    assert [choice.name for choice in verdict.readings][-len(names) :] == names
    chosen = review(text, EASY, algorithm="astar", reading=picked)
    assert (chosen.right, chosen.reading) == (True, picked), str(chosen)
    with pytest.raises(InputError, match=picked):
        review(text, EASY, algorithm="astar", reading="other")


def test_the_command_line_shows_its_reading_and_how_to_name_another(tmp_path, capsys):
    (work := tmp_path / "work.txt").write_text("22")
    assert main(["review", str(work), "--board", HARD]) == 2
    assert "--reading moves  22 moves" in capsys.readouterr().out
    assert main(["review", str(work), "--board", HARD, "--reading", "moves"]) == 1
    work.write_text("left, up, right, down and finally down")
    assert main(["review", str(work), "--board", EASY]) == 0
    assert "from 152430786 to 123456780\n  moves: lurdd" in capsys.readouterr().out
    main(["review", str(work), "--board", EASY, "--json"])
    assert json.loads(capsys.readouterr().out)["moves"] == "lurdd"


@pytest.mark.parametrize(
    ("text", "right", "words"),
    [
        ("24 moves and 91 expanded nodes", False, "Likely causes"),
        ("20 moves and 91 expanded nodes", True, "as you say"),
        ("20 moves and 12 expanded nodes", False, "too few"),
        ("I got 24 moves and 2,000 expanded nodes, my friend got 20 and 91", None, "has 20 moves"),
        ("3000 expanded", True, "2,284 to 3,666"),
        ("It takes twenty-two moves.", False, "not 22"),
        ("最优解需要二十步", True, "as you say"),
        ("24 moves. Oops, two fewer, and two more", None, "takes something back"),
        ("22", None, "more than one way"),
        ("20 moves, and a frontier of 55 at most", True, "Not checked"),
        ("I ran out of time on question 3.", None, "no path, count"),
    ],
)
def test_every_claim_is_checked_or_named(text, right, words):
    verdict = review(text, HARD, algorithm="astar")
    assert verdict.right is right
    assert words in str(verdict)


def test_a_count_that_a_sound_method_gives_is_never_wrong():
    for repeats in ("on-take", "none"):
        result = solve(HARD, algorithm="astar", ties="low-g", repeats=repeats, order="rdul")
        verdict = review(
            f"{result.taken - 7} expanded", HARD, algorithm="astar", heuristic="manhattan"
        )
        assert verdict.right is not False


def test_a_count_that_only_a_weight_gives_is_not_right():
    count = solve(HARD, algorithm="astar", weight=3).generated
    assert review(f"{count} generated", HARD).right is None


@pytest.mark.skipif(not SHARED.exists(), reason="needs ../shared")
def test_the_shared_hand_traces():
    files = sorted(SHARED.glob("*.txt"))
    assert len(files) == 12
    for path in files:
        for meant in ({"heuristic": "manhattan"}, {}):
            verdict = review(path.read_text("utf-8"), **NILSSON, algorithm="astar", **meant)
            wanted = (True, None) if ".right" in path.name else (False, 4)
            assert (verdict.right, verdict.step) == wanted, (path.name, str(verdict))
        assert review(path.read_text("utf-8")).right is (True if ".right" in path.name else None)


def test_seeded_traces_get_no_false_verdict():
    declined = 0
    for seed in range(300):
        text, meant, wrong_step = answers.trace(seed)
        verdict = review(text, **meant)
        declined += verdict.right is None
        if verdict.right is not None:
            assert (verdict.right, verdict.step) == (not wrong_step, wrong_step), (
                text,
                str(verdict),
            )
    assert declined <= 30


def test_seeded_paths_get_no_false_verdict():
    declined = 0
    for seed in range(300):
        text, puzzle, is_right = answers.path(seed)
        verdict = review(text, **puzzle)
        declined += verdict.right is None
        assert verdict.right in (is_right, None), (text, str(verdict))
    assert declined <= 30


TRACE = """\
Step 1: expand 283164705 g=0 h=5
  OPEN: 283104765, 283164075, 283164750
  CLOSED: 283164705
Step 2: expand 283104765 g=1 h=4
  OPEN: 203184765, 283164075, 283164750, 283014765, 283140765
  CLOSED: 283164705, 283104765
Step 3: expand 203184765 g=2 h=3
Step 4: expand 023184765 g=3 h=2
Step 5: expand 123084765 g=4 h=1
Step 6: expand 123804765 g=5 h=0
Path: up, up, left, down, right. 5 moves, 5 nodes expanded.
"""


@pytest.mark.parametrize(
    ("old", "new", "step", "words"),
    [
        ("g=2 h=3", "g=2 h=5", 3, "At step 3 you wrote h = 5, and it is 3"),
        ("g=3 h=2", "g=5 h=2", 4, "you wrote g = 5, and it is 3"),
        ("283164750, 283014765", "283014765", 2, "OPEN lacks 283164750"),
        ("OPEN: 203184765", "OPEN: 283104765, 203184765", 2, "OPEN has 283104765"),
        ("CLOSED: 283164705, ", "CLOSED: 283164075, 283164705, ", 2, "CLOSED has 283164075"),
        ("283140765", "283140756", 2, "not one move from any board"),
        ("283140765", "283140766", 2, "has one tile twice"),
        ("down, right", "right, down", None, "This path is wrong"),
        ("5 moves", "7 moves", None, "your path comes to 5"),
        ("5 nodes", "50 nodes", None, "your steps expand 5"),
    ],
)
def test_each_part_of_a_trace_is_checked(old, new, step, words):
    assert review(TRACE, **NILSSON, algorithm="astar").right
    verdict = review(TRACE.replace(old, new), **NILSSON, algorithm="astar")
    assert (verdict.right, verdict.step) == (False, step)
    assert words in str(verdict)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("g=2 h=3", "g=2 h=3. I did not choose 283164750, whose f=7 is larger."),
        ("g=2 h=3", "since it is better than 283164750"),
        ("Path:", "283164075 was never expanded.\nPath:"),
        (
            "OPEN: 283104765, 283164075, 283164750",
            "OPEN: [(5, (283104765)), (7, (283164075)), (7, (283164750))]",
        ),
        ("Step 3", "\x1b[1mStep 3\x1b[0m"),
    ],
)
def test_remarks_in_a_trace_are_no_steps(old, new):
    verdict = review(TRACE.replace(old, new), **NILSSON, algorithm="astar")
    assert verdict.right, str(verdict)


def test_the_work_may_name_its_algorithm_and_else_no_guess_convicts():
    boards = "283164705 283104765 203184765 230184765 023184765 123084765 123804765"
    unnamed = review(boards)
    assert unnamed.right is None
    assert "As A* with Manhattan they would be wrong at step 4" in str(unnamed)
    assert review(boards, algorithm="astar").right is None  # its own h might do that
    for heading in ("A* with the Manhattan distance", "用A*算法，曼哈顿距离"):
        verdict = review(f"{heading}\n{boards}")
        assert (verdict.right, verdict.step) == (False, 4)


def test_marks_that_are_not_understood_keep_an_order_from_convicting():
    lines = ["283164705 √", "283164075", "283104765 √", "283014765", "203184765 √", "023184765 √"]
    meant = {**NILSSON, "algorithm": "astar", "heuristic": "manhattan"}
    assert review("\n".join(lines), **meant).right is None
    assert review("\n".join(lines).replace("√", ""), **meant).right is False


def test_bare_numbers_under_a_row_of_boards_are_checked():
    boards = "283164705  283104765  203184765  023184765  123084765  123804765\n"
    meant = {**NILSSON, "algorithm": "astar"}
    assert review(boards + "0/5/5  1/4/5  2/3/5  3/2/5  4/1/5  5/0/5", **meant).right
    assert review(boards + "0/5/5  1/4/5  2/3/5  3/4/7  4/1/5  5/0/5", **meant).step == 4


def test_a_name_that_stands_for_no_board_is_not_guessed():
    verdict = review("S0 = 283164705\nS1 = 283104765\nexpand S0\nexpand S1\nexpand S4")
    assert verdict.right is None
    assert "S4, on line 5" in str(verdict)


def grid(board, cell=str, between=" "):
    return "\n".join(between.join(map(cell, board[at : at + 3])) for at in (0, 3, 6)) + "\n"


@pytest.mark.parametrize(
    "write",
    [
        lambda board: str([tile or -1 for tile in board]),
        lambda board: grid(board, lambda tile: str(tile or -1)),
        lambda board: (
            "[[" + grid(board, lambda tile: f"{tile}.").strip().replace("\n", "]\n [") + "]]"
        ),
        lambda board: str([float(tile) for tile in board]),
        lambda board: grid(board, lambda tile: str(tile or ""), "\t"),
        lambda board: "\t".join(str(tile or "") for tile in board),
    ],
)
def test_a_log_has_the_cells_that_solve_reads(write):
    random = Random(2)
    boards, _ = by_priority(*boards_at(14, random), a_star, random)
    verdict = review("\n".join(map(write, boards)), algorithm="astar", heuristic="manhattan")
    assert (verdict.right, [*map(tuple, verdict.steps)]) == (True, boards)
    assert tuple(solve(write(boards[0])).boards[0]) == boards[0]


def test_a_log_of_pushes_or_by_columns_is_named_as_that():
    trace = solve("413750826", algorithm="astar").trace
    pushed = [digits(board) for board in trace.boards]
    turned = [
        digits(b[0::3] + b[1::3] + b[2::3]) for b in map(trace.boards.__getitem__, trace.taken)
    ]
    for boards, name in ((pushed, "made"), (turned, "columns")):
        verdict = review("\n".join(boards), "413750826", algorithm="astar", heuristic="manhattan")
        assert (verdict.right, verdict.readings[-1].name) == (None, name), str(verdict)


def test_successors_under_each_step_on_an_easy_board():
    boards = [(1, 2, 3, 4, 0, 5, 7, 8, 6), (1, 2, 3, 4, 5, 0, 7, 8, 6), answers.GOALS[0]]
    shown = [each for b in boards[:-1] for each in (b, *(new for new, _ in neighbours(b)))]
    assert review([*shown, boards[-1]], algorithm="astar").right


@pytest.mark.parametrize("stride", [1, 2])
def test_ida_star_may_raise_its_bound_by_a_fixed_step(stride):
    def h(board):
        return (
            answers.h_of("misplaced", board, answers.GOALS[0]) if stride == 2 else manhattan(board)
        )

    def visit(board, parent, g):
        if g + h(board) > bound:
            return False
        taken.append(board)
        return not h(board) or any(
            visit(new, board, g + 1) for new, _ in neighbours(board) if new != parent
        )

    start, taken = (1, 3, 5, 4, 0, 8, 7, 6, 2), []
    bound = h(start)
    while not visit(start, None, 0):
        bound += stride
    assert review(taken, algorithm="idastar").right


EXPORTS = [f"--algorithm {name}" for name in ALGORITHMS] + [
    "--algorithm astar --heuristic misplaced --ties oldest --repeats on-take",
    "--algorithm astar --heuristic euclidean --weight 1.5",
    "--algorithm astar --heuristic pattern-database --repeats none",
    "--algorithm astar --repeats first --order tile",
    "--algorithm ucs --cost tile --goal-test generate",
    "--algorithm astar --cost tile --repeats copies",
    "--algorithm bfs --goal-test generate --repeats parent",
    "--algorithm dfs --depth-limit 4",
    "--algorithm idastar --heuristic misplaced",
    "--algorithm beam --width 2",
]


@pytest.mark.parametrize("flags", EXPORTS)
def test_every_list_that_is_exported_is_right(flags, capsys):
    for board, language in [("013425786", "en"), ("123485760", "zh"), ("4,1,2/5,0,3", "en")]:
        for form in ("markdown", "csv", "json"):
            for step in ("2", "11"):
                main(
                    [
                        "export",
                        board,
                        "--format",
                        form,
                        "--lang",
                        language,
                        "--step",
                        step,
                        *flags.split(),
                    ]
                )
                text = capsys.readouterr().out
                verdict = review(text)
                assert verdict.right, (board, form, step, str(verdict))


def test_a_chinese_verdict_names_moves_in_chinese():
    assert "第 3 步（上）" in review("左 上 上", EASY).words("zh")
    assert "左，上，右，下，下" in review("下 下 右 上 左", EASY).words("zh")


@pytest.mark.parametrize(
    "text",
    [
        "\n" * 200_000 + "?",
        "node state " * 30_000,
        "1 " * 30_000,
        "left, so " * 10_000,
        "( " * 50_000,
    ],
)
def test_a_long_text_that_is_no_answer_ends(text):
    """Each took minutes while time grew with the square of the text."""
    assert review(text, EASY).right is not True
