"""The command line, run as a user runs it."""

import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, solve
from solver.cli import COMMANDS, main
from solver.judging.verdicts import fault_in
from solver.puzzle.reading import read_puzzle
from tests import oracle

ROOT = Path(__file__).parents[1]
PRINCETON = sorted(ROOT.parent.glob("shared/boards/princeton/puzzle[23]x*.txt"))
EIGHTFOLD = [sys.executable, "-S", "-m", "solver"]  # -S: nothing that is installed can help
HARD = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def eightfold(*arguments, text=""):
    done = subprocess.run(
        [*EIGHTFOLD, *map(str, arguments)], input=text.encode(), capture_output=True, cwd=ROOT
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


def boards_in(text):
    return [oracle.tiles(line.replace("x", "0").split()) for line in text.splitlines()]


def test_solve_reads_well():
    status, out, err = eightfold("solve", *"1234x5786", "--boards")
    assert (status, err) == (0, "")
    assert "result  2 moves, shortest\nmoves   rd\n" in out
    assert "start   1. r    2. d\n1 2 3   1 2 3   1 2 3\n4 x 5   4 5 x   4 5 6\n" in out


def test_solve_prints_an_object_a_board():
    status, out, _ = eightfold("solve", "--json", text="123456708\n123456870\n123456780\n")
    fields = ("solvable", "moves", "length", "expanded", "generated", "shortest")
    assert [[json.loads(line)[name] for name in fields] for line in out.splitlines()] == [
        [True, "r", 1, 1, 4, True],
        [False, None, None, 0, 0, False],
        [True, "", 0, 0, 1, True],
    ]
    assert status == 1


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("solve 123456870", 1, "Swapping 7 and 8"),
        ("solve 123456788", 2, "tile 8 is there 2 times"),
        ("solve nowhere.txt", 2, "nowhere.txt: No such file"),
        ("solve 412503", 2, "could be 2x3 or 3x2"),
        ("solve 412503 --size 2x3", 0, "5 moves"),
        ("solve 412503 --size 20x30", 2, "2 to 10 rows"),
        ("solve 123456708 --algorithm bfs --heuristic manhattan", 2, "does not apply to bfs"),
        ("solve 123456708 --algorithm ucs --weight 2", 2, "It is for: astar, idastar"),
        ("solve 106432758 --algorithm hill-climbing", 3, "stuck   1 3 6 / 4 5 2 / 7 8 x"),
        ("solve 123056784 --cost tile", 0, "Cost 62, cheapest, in 15 moves"),
        ("solve 123056784 --cost tile --algorithm bfs", 0, "Cost 64 in 11 moves, maybe not"),
        ("solve 724506831 --ties oldest", 0, "283 taken\nmemory  largest frontier 170, deepest 20"),
        (f"solve {HARD} --goal blank-first --algorithm table", 2, "too many arrangements"),
        ("solve 867254301 --max-nodes 50", 3, "node limit of 50"),
        ("solve 867254301 --algorithm dfs --depth-limit 5", 3, "depth limit of 5"),
        ("generate --distance 40", 2, "farthest are 31"),
        ("generate --unsolvable 2", 2, "not a share"),
        ("compare 123456708 --methods bfs:manhattan", 2, "does not apply"),
        ("compare 123456708 --methods astar:speed=2", 2, "“speed” is not a choice"),
    ],
)
def test_statuses_and_messages(arguments, status, words, capsys):
    assert main(arguments.split()) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.skipif(not PRINCETON, reason="Princeton's boards are not beside the checkout")
def test_princetons_files_solve_to_the_length_in_their_names(capsys):
    for path in PRINCETON:
        main(["solve", str(path), "--json"])
        first = json.loads(capsys.readouterr().out.splitlines()[0])
        name = path.stem.split("-")[1]
        assert first["length"] == (int(name) if name.isdigit() else None), path.name


def test_judge_speaks_the_judges_format():
    text = "2  3  4  1  5  x  7  6  8\r\n1 2 3 4\n5 6 8 7 x\n\n12345678x\n1 2 3\n4 5 6\n7 x 8"
    assert eightfold("judge", text=text) == (0, "ullddrurdllurdruldr\nunsolvable\n\nr\n", "")
    assert eightfold("judge", "--goal", "123804765", "--length", text="283104765")[1] == "4\n"
    assert eightfold("judge", text="") == (0, "", "")


@pytest.mark.parametrize("bad", ["1 2 3 4 5 6 7 7 x", "1 2 3 4 5 6 7 x", "oops"])
def test_judge_stops_at_a_bad_board_after_the_earlier_answers(bad):
    status, out, err = eightfold("judge", text=f"123456708\n123456708\n{bad}\n123456708\n")
    assert (status, out) == (2, "r\nr\n")
    assert err.startswith("eightfold: Line 3: ")


def test_judge_answers_each_board_before_the_next_arrives():
    with subprocess.Popen([*EIGHTFOLD, "judge"], text=True, cwd=ROOT, **PIPES) as judge:
        for board, answer in [
            ("123456708", "r"),
            ("1 2 3\n4 5 x\n7 8 6", "d"),
            ("123456078", "rr"),
        ]:
            print(board, file=judge.stdin, flush=True)
            assert judge.stdout.readline() == f"{answer}\n"


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*EIGHTFOLD, "generate", "--count", "100000000"], cwd=ROOT, **PIPES
    ) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_progress_on_a_terminal_and_a_clean_ctrl_c():
    ours, theirs = os.openpty()
    command = [*EIGHTFOLD, "solve", HARD, "--goal", "blank-first", "--algorithm", "iddfs"]
    hear_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=theirs, cwd=ROOT, preexec_fn=hear_ctrl_c) as run:
        assert b"nodes so far" in os.read(ours, 200)
        run.send_signal(signal.SIGINT)
        assert run.wait() == 130
    os.write(theirs, b"so that there is something to read")
    assert b"Traceback" not in os.read(ours, 10_000)


@pytest.mark.parametrize(
    ("board", "answer", "why"),
    [
        ("123405786", "rr", "move 2 (r) takes the blank off the board, from row 2, column 3"),
        ("123405786", "ru", "end on 1 2 x / 4 5 3 / 7 8 6"),
        ("123405786", "unsolvable", "the board can be solved"),
        ("123456870", "ul", "should be “unsolvable”"),
        ("123405786", "lu", "the way the tile goes. They should name the blank’s: rd"),
        ("123405786", "dr", "reverse order"),
        ("123405786", "ul", "from the goal to the board"),
        ("123405786", "r d", "“ ” in “r d” is not a move"),
        ("123405786", "", "the line is empty"),
        ("123405786", None, "no line for it"),
        ("123405786", "lrrd", "in 4 moves, but the shortest path has 2"),
        ("123456780", "lr", "the shortest path has 0"),
    ],
)
def test_check_says_why(board, answer, why):
    assert why in fault_in(answer, read_puzzle(board), must_be_shortest=True).render()


@given(st.text("udlr", max_size=8) | st.text())
def test_any_answer_gets_the_oracles_verdict(answer):
    board = oracle.tiles("123405786")
    for letter in answer:
        board = board and letter in oracle.STEPS and oracle.slide(board, 3, letter)
    fault = fault_in(answer, read_puzzle("123405786"), must_be_shortest=False)
    assert fault is None if board == oracle.GOAL else fault.render()


def test_check_on_files(tmp_path):
    boards = tmp_path / "in.txt"
    boards.write_text("123456780\n123405786\n123456870\n")
    right = "\ufeff\r\nlrrd \r\nunsolvable\r\n\r\n"
    assert eightfold("check", boards, "-", text=right) == (0, "3 of 3 right.\n", "")
    status, out, _ = eightfold("check", boards, "-", "--shortest", text="\nlrrd\n")
    assert status == 1
    assert [line[:9] for line in out.splitlines()] == ["Answer 2,", "Answer 3,", "1 of 3 ri"]
    assert eightfold("check", boards, "-", text="\nrd\nunsolvable\nrd\n")[0] == 1


def test_generate_judge_and_check_agree(tmp_path):
    arguments = ("generate", "--count", 200, "--distance", 14, "--unsolvable", "25%", "--seed", 5)
    text = eightfold(*arguments)[1]
    assert text == eightfold(*arguments)[1] != eightfold(*arguments[:-1], 6)[1]
    distances = [oracle.distances().get(board) for board in boards_in(text)]
    assert (distances.count(14), distances.count(None)) == (150, 50)
    (tmp_path / "in.txt").write_text(text)
    answers = eightfold("judge", text=text)[1]
    assert eightfold("check", tmp_path / "in.txt", "-", "--shortest", text=answers)[0] == 0


def test_generate_at_an_exact_distance_on_a_large_board():
    text = eightfold("generate", "--size", "4x4", "--distance", 24, "--count", 5)[1]
    assert eightfold("judge", "--length", text=text)[1] == "24\n" * 5


def test_compare(capsys):
    methods = "bfs:order=lurd:goal-test=generate,astar:misplaced:order=lurd"
    main(["compare", "283164705", "--goal", "snail", "--methods", methods, "--csv"])
    rows = csv.DictReader(capsys.readouterr().out.splitlines())
    assert [(float(row["expanded"]), float(row["generated"])) for row in rows] == [
        (26, 46),
        (6, 14),
    ]
    status, out, err = eightfold(
        "compare", "--methods", "greedy", text="413750826\n123456708\n123456870"
    )
    assert out.splitlines()[1].split()[:5] == ["greedy", "2", "2", "1", "9"]
    assert (status, err.strip()) == (0, "Left out 1 unsolvable board.")


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(command):
    assert f"eightfold {command}" in eightfold(command, "--help")[1].partition("examples:")[2]


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("solve 283164705 --goal 1 2 3 8 0 4 7 6 5", 2, "Put the goal in quotes"),
        ("solve 283164705 123804765", 2, "add --pairs"),
        ("solve 283164705", 1, "So would --goal "),
        ("compare 283164705", 1, "Left out 1 unsolvable board"),
        ("solve 724506831 --algorithm iddfs --max-nodes 9", 3, "Try --algorithm astar"),
        ("solve 724506831 --max-nodes 9", 3, "Raise --max-nodes"),
        ("export 724506831 --max-nodes 9", 3, "<svg"),
        ("export 123405786 --format worksheet", 0, "<html"),
        ("export 123405786 --format worksheet --variants 5", 2, "only 4 variants"),
    ],
)
def test_a_slip_is_told_the_way_on(command, status, words, capsys):
    assert main(command.split()) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("answer", "words"), [("rd\0", "NUL"), ("RD", "small letters: rd"), ("Unsolvable", "small")]
)
def test_check_names_a_slip_in_the_printing(answer, words, tmp_path):
    (tmp_path / "in").write_text("123405786")
    status, out, _ = eightfold("check", tmp_path / "in", "-", text=answer)
    assert (status, words in out) == (1, True)


def test_a_heuristic_file_is_a_module_like_any_other(tmp_path):
    (tmp_path / "helper.py").write_text("ZERO = 0")
    (tmp_path / "mine.py").write_text(
        "from __future__ import annotations\n"
        "from dataclasses import dataclass\n"
        "from helper import ZERO\n"
        "@dataclass\n"
        "class Cost:\n"
        "    value: int = ZERO\n"
        "def h(board, goal): return Cost().value"
    )
    status, out, _ = eightfold("solve", "123405786", "--heuristic", tmp_path / "mine.py", "--json")
    assert (status, json.loads(out)["moves"]) == (0, "rd")


def in_shell(script, folder):
    command = f'eightfold() {{ "{sys.executable}" -m solver "$@"; }}; {script}'
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(["bash", "-c", command], cwd=folder, env=environment, capture_output=True)
    assert b"Traceback" not in done.stderr
    assert b"Exception ignored" not in done.stderr
    return done.returncode, (done.stdout + done.stderr).decode()


@pytest.mark.skipif(sys.platform != "linux", reason="needs bash and /dev/full")
@pytest.mark.parametrize(
    ("script", "status", "words"),
    [
        (
            "yes 123456708 | head -9999 >in; eightfold check in in | head -1; exit $PIPESTATUS",
            1,
            "",
        ),
        ("echo 123456708 >in; eightfold check in in | true; exit $PIPESTATUS", 1, ""),
        ("eightfold solve 123456870 | true; exit $PIPESTATUS", 1, ""),
        ("eightfold judge <&-", 2, "input is closed"),
        ("eightfold solve <&-", 2, "input is closed"),
        ("eightfold solve 123456708 >&-", 2, "output is closed"),
        ("eightfold solve 123456708 2>&-", 0, "1 move"),
        ("eightfold solve 123456708 >/dev/full", 2, "No space"),
        (
            "echo 283164705 >s; printf '1 2 3\\n8   4\\n7 6 5' >g; eightfold solve s --goal g",
            0,
            "5 moves",
        ),
        ("echo 'Goal: snail' >g.txt; eightfold solve 283164705 --goal g.txt", 0, "5 moves"),
        ("eightfold solve 283164705 --goal lost.txt", 2, "lost.txt: No such file"),
        ("printf '1\\n4872X5316\\n418X27365' | eightfold judge --pairs --length", 0, "7"),
    ],
)
def test_pipes_and_files(script, status, words, tmp_path):
    ended, said = in_shell(script, tmp_path)
    assert (ended, words in said) == (status, True)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_a_file_that_is_not_utf_8_is_refused(encoding, tmp_path, capsys):
    (tmp_path / "in").write_text("初始：283164705\n目标：123804765", encoding)
    assert main(["solve", str(tmp_path / "in")]) == 2
    assert "not UTF-8" in capsys.readouterr().err


def test_compare_takes_its_means_over_the_same_boards_and_names_the_heuristic():
    methods = "bfs:max-nodes=2000,astar,dfs:max-nodes=1"
    out = eightfold("compare", "--methods", methods, "--csv", text="123405786\n867254301")[1]
    names = ("solved", "compared", "moves", "heuristic")
    assert [[row[name] for name in names] for row in csv.DictReader(out.splitlines())] == [
        ["1", "1", "2.0", ""],
        ["2", "1", "2.0", "manhattan"],
        ["0", "0", "", ""],
    ]


def test_compare_gives_a_row_for_each_board_and_method():
    arguments = ("compare", "--methods", "astar:ties=oldest,idastar", "--each", "--csv")
    rows = [*csv.DictReader(eightfold(*arguments, text="724506831\n013425786")[1].splitlines())]
    assert [row["board"] for row in rows] == ["7 2 4 / 5 x 6 / 8 3 1"] * 2 + [
        "x 1 3 / 4 2 5 / 7 8 6"
    ] * 2
    assert [rows[0][name] for name in ("taken", "largest_frontier", "deepest")] == [
        "283",
        "170",
        "20",
    ]
    assert int(rows[1]["largest_frontier"]) < 20


def test_generate_gives_all_the_boards_or_none():
    arguments = ("generate", "--size", "2x5", "--count", 40, "--unsolvable", "50%", "--distance")
    assert eightfold(*arguments, 60)[:2] == (2, "")
    status, out, _ = eightfold("generate", "--size", "4x4", "--distance", 45, "--count", 70)
    assert (status, len(out.splitlines())) == (0, 70)


def test_an_argument_of_the_wrong_type_is_an_input_error():
    for wrong in ({"algorithm": 1}, {"algorithm": 0}, {"heuristic": 1}, {"goal": 1}, {"order": []}):
        with pytest.raises(InputError):
            solve("123456708", **wrong)
