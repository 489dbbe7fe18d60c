"""Programs in the styles that students write, run unedited and tried on our starts."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from solver import review
from solver.cli import main
from solver.messages.work import finish
from solver.reviewing.examples import WORK_EXAMPLES
from solver.reviewing.observed import trace_of
from solver.reviewing.program_files import works_among
from solver.reviewing.running.process import review_in_a_process
from solver.reviewing.verdict import read_brief
from tests import oracle
from tests.students import FAULTS, PRIORITIES, student

SHARED = Path(__file__).parents[2] / "shared/work/programs"
MOVES = """
def moves(s):
    i = s.index("0")
    for j in (i - 3, i + 3, i - 1, i + 1):
        if 0 <= j < 9 and (j // 3 == i // 3 or j % 3 == i % 3):
            yield s.translate(str.maketrans("0" + s[j], s[j] + "0"))

def h(s):
    homes = [(i, int(t) - 1) for i, t in enumerate(s) if t != "0"]
    return sum(abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for i, j in homes)
"""
PATHS_IN_A_QUEUE = """
from collections import deque
queue, seen = deque([[input("Start? ")]]), set()
while queue:
    path = queue.popleft()
    if path[-1] == "123456780":
        break
    for new in moves(path[-1]):
        if new not in seen and new != path[0]:
            seen.add(new)
            queue.append(path + [new])
"""
A_STAR = """
import heapq

def a_star(start):
    heap, best = [(h(start), 0, start)], {start: 0}
    while heap:
        _, g, s = heapq.heappop(heap)
        if s == "123456780":
            return g
        for new in moves(s):
            if g + 1 < best.get(new, 99):
                best[new] = g + 1
                heapq.heappush(heap, (g + 1 + h(new), g + 1, new))
"""
SOLVES = MOVES + A_STAR + "print(a_star('123405786'), 'moves')\n"
GREEDY = SOLVES.replace("g + 1 + h(new)", "h(new)")
IMPORTS_SOLVER = """
from queue import PriorityQueue
from solver import h, moves

def main():
    queue, closed = PriorityQueue(), set()
    queue.put((0, 0, open("board.txt").read().strip()))
    while (item := queue.get())[2] != "123456780":
        _, g, s = item
        if s not in closed:
            closed.add(s)
            for new in moves(s):
                queue.put((g + 1 + h(new), g + 1, new))
    open("output.txt", "w").write("done")

if __name__ == "__main__":
    main()
"""


def tried(source, algorithm="astar", **more):
    return review(source, run=True, algorithm=algorithm, **more)


def verdict_of(written):
    return finish(review_in_a_process(written.program, read_brief(written.meant)))


def distance(text):
    return oracle.distances()[oracle.tiles(text)]


@pytest.mark.parametrize(
    ("algorithm", "seed"), [*zip(PRIORITIES, range(9), strict=False), ("astar", 7)]
)
def test_a_sound_search_is_right_in_any_style(algorithm, seed):
    written = student(seed, algorithm)
    verdict = verdict_of(written)
    assert (verdict.right, verdict.witness) == (True, None), f"{written.style}: {verdict}"
    assert verdict.tried == verdict.passed >= 8
    assert f"right on {verdict.passed} starts" in str(verdict)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_named_in_any_style_with_a_witness(fault, seed):
    written = student(seed, fault=fault)
    verdict = verdict_of(written)
    assert (verdict.right, verdict.mistakes) == (False, [fault]), f"{written.style}: {verdict}"
    assert verdict.passed < verdict.tried
    assert verdict.witness.board in str(verdict)
    assert verdict.witness.file in ("main.py", "output.txt")
    assert "{" not in verdict.words("zh")


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        (("g + 1 < best.get(new, 99)", "new not in best"), "keeps-first-path"),
        (("g + 1 + h(new)", "(g + 1) // 3 + h(new)"), "too-long"),
        (("return g", "return g + 1"), "wrong-answer"),
    ],
)
def test_a_student_can_confirm_the_witness_with_plain_python(change, mistake):
    source = SOLVES.replace(*change).replace(
        "h(new), g + 1, new)", "h(new), len(best), g + 1, new)"
    )
    source = source.replace("(h(start), 0,", "(h(start), 0, 0,").replace("_, g, s", "_, _, g, s")
    verdict = tried(source)
    assert verdict.mistakes == [mistake]
    board, expected, got, _, _ = verdict.witness
    plain = [sys.executable, "-c", source.replace("123405786", board)]
    assert subprocess.run(plain, capture_output=True, text=True).stdout == f"{got} moves\n"
    assert got > expected == distance(board)


def test_its_own_h_is_quoted_with_its_function_and_line():
    source = WORK_EXAMPLES["program"].text
    verdict = tried(source)
    board, expected, got, _, line = verdict.witness
    assert (verdict.mistakes, expected, got, distance(board)) == (["counts-blank"], 1, 2, 1)
    assert f"your h (line {line} of main.py) gives 2 for {board}" in str(verdict)
    assert verdict.excerpt.lines[0] == "def h(board):"
    assert source.splitlines()[line - 1] == verdict.excerpt.lines[line - verdict.excerpt.first]


@pytest.mark.skipif(not SHARED.exists(), reason="these programs are not part of the repository")
@pytest.mark.parametrize(
    ("names", "algorithm", "mistake"),
    [
        ("own-heap dict-frontier start-not-popped bfs-then-astar", "astar", None),
        ("wraps-stdout imports-resource in-a-thread unsolvable-start", "astar", None),
        ("recursive-ida", "idastar", None),
        ("blank-in-h", "astar", "counts-blank"),
        ("h-off-by-one", "astar", "overestimates"),
        ("greedy-on-an-easy-board", "astar", "no-g"),
        ("h-is-zero", "astar", "no-h"),
        ("moves-wrap", "bfs", "illegal-move"),
        ("negative-index shallow-copy", "astar", "illegal-move"),
        ("gives-up", "bfs", "missing-move"),
        ("path-reversed length-plus-one", "astar", "wrong-answer"),
        ("highest-first", "astar", "other-algorithm"),
    ],
)
def test_the_small_programs(names, algorithm, mistake):
    for name in names.split():
        verdict = tried((SHARED / f"{name}.py").read_text("utf-8"), algorithm)
        assert (verdict.right, verdict.mistakes) == (not mistake, [mistake] if mistake else []), (
            name
        )


def test_the_tree_has_the_whole_search_with_its_own_values():
    source = GREEDY.replace("for i, j in homes)", "for i, j in homes) + 0.5")
    verdict = tried(source, "greedy", board="867254301")
    trace = trace_of(verdict.showing.values, verdict.puzzle, verdict.showing.settings)
    logged = source.replace("        if s ==", "        print(s)\n        if s ==")
    plain = [sys.executable, "-c", logged.replace("123405786", "867254301")]
    *taken, answer = subprocess.run(plain, capture_output=True, text=True).stdout.splitlines()
    assert len(taken) > 100
    assert ["".join(map(str, trace.boards[row])) for row in trace.taken] == taken
    assert (trace.h[0], trace.h[trace.taken[-1]]) == (21.5, 0.5)
    assert f"{len(trace.solution)} moves" == answer


def test_the_tree_opens_where_a_board_was_taken_out_of_turn():
    verdict = tried(GREEDY)
    settings, values, step, row = verdict.showing
    trace = trace_of(values, verdict.puzzle, settings)
    assert (verdict.mistakes, step) == (["no-g"], verdict.step)
    assert trace.priorities[row] < trace.priorities[trace.taken[step - 1]]
    assert "".join(map(str, trace.boards[trace.taken[step - 1]])) == verdict.witness.got


def test_with_no_algorithm_named_a_program_is_held_to_what_it_is():
    verdict = tried(GREEDY, None)
    assert (verdict.right, verdict.fits[0]["algorithm"]) == (True, "greedy")
    assert "If you meant A*, it leaves g out" in str(verdict)
    assert tried(WORK_EXAMPLES["program"].text, None).mistakes == ["counts-blank"]


def test_a_goal_is_found_by_experiment_and_a_given_one_comes_first():
    near_the_goal = "EXAMPLES = ['123450786', '123456708']\n"
    verdict = tried(near_the_goal + MOVES + PATHS_IN_A_QUEUE, "bfs", typed="103425786")
    assert (verdict.right, tuple(verdict.puzzle.goal)) == (True, oracle.GOAL)
    verdict = tried(SOLVES, goal="012345678")
    assert (verdict.mistakes, verdict.witness.got) == (["wrong-answer"], "123456780")


def test_a_named_convention_is_kept_to():
    source = MOVES + PATHS_IN_A_QUEUE
    assert tried(source, "bfs", typed="123405786", order="udlr").right
    verdict = tried(source, "bfs", typed="123405786", order="lrud")
    assert verdict.mistakes == ["other-convention"]
    assert "order udlr, where order lrud was asked for" in str(verdict)


@pytest.mark.parametrize(
    "deals",
    [
        "start = '123456780'\nfor _ in range(18):\n    start = random.choice([*moves(start)])",
        "cells = [*'123456780']\nrandom.shuffle(cells)\nstart = ''.join(cells)",
    ],
    ids=["by a walk", "by a shuffle"],
)
def test_a_program_that_deals_its_own_start(deals):
    source = f"import random{MOVES}{A_STAR}{deals}\nprint(a_star(start), 'moves')"
    assert tried(source).right
    assert tried(source.replace(' if t != "0"', "")).mistakes == ["counts-blank"]


def test_a_long_search_before_the_one_that_was_meant_is_skipped():
    first = """
def dfs(start):
    stack, seen = [(start, 0)], {start}
    while (top := stack.pop())[0] != "123456780":
        stack += [(new, top[1] + 1) for new in moves(top[0]) if new not in seen]
        seen.update(moves(top[0]))
    return top

start = "123405786"
print("DFS:", dfs(start)[1], "moves")
print("A*:", a_star(start), "moves")
"""
    verdict = tried(MOVES + A_STAR + first)
    assert verdict.right, str(verdict)
    assert "not run, and not judged: dfs" in str(verdict)


WITH_A_PATH = (
    MOVES
    + """
import heapq

def a_star(start):
    heap, closed = [(h(start), 0, [start])], []
    while heap:
        f, g, path = heapq.heappop(heap)
        if path[-1] == "123456780":
            return path, closed + path[-1:]
        if path[-1] not in closed:
            closed.append(path[-1])
            for new in moves(path[-1]):
                heapq.heappush(heap, (g + 1 + h(new), g + 1, path + [new]))

path, closed = a_star("123405786")
names = {-3: "up", 3: "down", -1: "left", 1: "right"}
ways = [names[new.index("0") - old.index("0")] for old, new in zip(path, path[1:])]
by_columns = dict(up="left", down="right", left="up", right="down")
"""
)


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("print('\\n↓\\n'.join(path))", True),
        ("print('Last move first:', ways[::-1])", True),
        ("print('Start:', path[0], 'Goal:', path[-1])", True),
        ("print('Explored:', *closed, sep='\\n')", True),
        ("print([by_columns[way] for way in ways])", True),
        ("print('Move: None', 1, sep='\\n')", True),
        ("print(*path, 'Moves:', len(closed))", True),
        ("print('Path length:', len(path))", True),
        ("print('Path:', *closed, sep='\\n')", False),
        ("print(ways[1:])", False),
        ("print(*path, [by_columns[way] for way in ways], sep='\\n')", False),
        ("print('Moves:', len(closed) - 1)", False),
        ("print(*(b[::3] + b[1::3] + b[2::3] for b in path[:1] + path[2:]), sep='\\n')", False),
    ],
)
def test_only_what_is_meant_as_its_answer_is_held_against_it(answer, is_right):
    verdict = tried(WITH_A_PATH + answer)
    assert (verdict.right, verdict.mistakes) == (is_right, [] if is_right else ["wrong-answer"])


def test_several_starts_in_one_run_are_told_apart():
    starts = "for start in ('123456078', '136502478', '413726580'):"
    assert tried(f"{MOVES}{A_STAR}{starts}\n    print(a_star(start), 'moves')").right


def test_a_board_that_is_typed_by_rows_and_kept_by_columns():
    source = MOVES + PATHS_IN_A_QUEUE.replace('[input("Start? ")]', "[kept]").replace(
        "123456780", "147258360"
    )
    verdict = tried(
        "s = input(); kept = s[::3] + s[1::3] + s[2::3]" + source, "bfs", typed="123405786"
    )
    assert (verdict.right, tuple(verdict.puzzle.goal)) == (True, oracle.GOAL)


def test_a_count_of_steps_that_is_taken_for_g():
    source = SOLVES.replace("g + 1 + h(new)", "steps + h(new)").replace(
        "    while heap:", "    for steps in range(1, 10**6):"
    )
    assert "It counts its own steps as g" in str(tried(source))


def test_a_limit_of_its_own_is_no_mistake():
    verdict = tried(SOLVES.replace("best.get(new, 99)", "best.get(new, 13)"))
    assert (verdict.right, verdict.passed < verdict.tried) == (True, True)
    assert "at a limit of its own" in str(verdict)


def test_an_f_that_is_taken_for_g():
    source = SOLVES.replace("_, g, s =", "g, _, s =").replace(
        "best.get(new, 99)", "best.get(new, 999)"
    )
    assert "It adds h up along the path" in str(tried(source))


def test_a_test_of_solvability_that_counts_the_blank():
    is_odd = "sum(a > b for at, a in enumerate(start) for b in start[at:]) % 2"
    source = SOLVES.replace(
        "    heap, best =", f"    if {is_odd}:\n        return\n    heap, best ="
    )
    verdict = tried(source.replace("123405786", "123456078"))
    assert verdict.mistakes == ["gives-up"]
    assert distance(verdict.witness.board) == verdict.witness.expected


def test_a_search_that_moves_and_takes_back_on_one_global_board():
    source = """
b = [1, 3, 6, 5, 0, 2, 4, 7, 8]
def h():
    homes = [(i, b[i] - 1) for i in range(9) if b[i]]
    return sum(abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for i, j in homes)
def go(at, left, back):
    if h() == 0 or h() > left:
        return h() == 0
    for to in (at - 3, at + 3, at - 1, at + 1):
        if to != back and 0 <= to < 9 and (to // 3 == at // 3 or to % 3 == at % 3):
            b[at], b[to] = b[to], 0
            if go(to, left - 1, at):
                return True
            b[to], b[at] = b[at], 0
bound = 0
while not go(4, bound, -1):
    bound += 1
print(bound, "moves")
"""
    assert tried(source, "idastar").right
    assert tried(source.replace("in homes)", "in homes) * 2"), "idastar").right is False


def test_a_program_that_only_goes_to_and_fro_is_given_no_goal(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("goal: 123450786")
    source = MOVES + "todo = ['123405786']\nwhile todo:\n    todo.append([*moves(todo.pop())][-1])"
    (tmp_path / "main.py").write_text("NEXT = '123450786'" + source)
    main(["review", str(tmp_path / "main.py"), "--run", "--json"])
    verdict = json.loads(capsys.readouterr().out)
    assert verdict["right"] is not True
    assert "Its goal is" not in verdict["details"]


def test_a_larger_board():
    source = """
import heapq
GOAL, start = (*range(1, 16), 0), (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 12, 13, 14, 11, 15)
def h(s):
    homes = [(i, GOAL.index(t)) for i, t in enumerate(s)]
    return sum(abs(i // 4 - j // 4) + abs(i % 4 - j % 4) for i, j in homes)
heap, best = [(0, 0, start)], {start: 0}
while (node := heapq.heappop(heap))[2] != GOAL:
    _, g, s = node
    i = s.index(0)
    for j in (i - 4, i + 4, i - 1, i + 1):
        if 0 <= j < 16 and (j // 4 == i // 4 or j % 4 == i % 4):
            new = tuple(0 if t == s[j] else t or s[j] for t in s)
            if g + 1 < best.get(new, 99):
                best[new] = g + 1
                heapq.heappush(heap, (g + 1 + h(new), g + 1, new))
"""
    assert tried(source).mistakes == ["counts-blank"]
    assert tried(source.replace("in enumerate(s)]", "in enumerate(s) if t]")).right


def test_a_slow_program_is_right_with_the_line_where_its_time_goes():
    slow = "            sum(1 for _ in range(3000))\n"
    source = SOLVES.replace("            if g + 1 <", slow + "            if g + 1 <")
    verdict = tried(source)
    line = source.splitlines().index(slow.rstrip()) + 1
    assert verdict.right
    assert f"The most time goes at line {line} of main.py" in str(verdict)


def test_the_program_meets_a_real_python(tmp_path, monkeypatch, capsys):
    """Streams, a thread, a package in a subfolder, a coding line, and a pause at the end."""
    (tmp_path / "puzzle/parts").mkdir(parents=True)
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/moves.py").write_text(MOVES)
    (tmp_path / "puzzle/parts/search.py").write_text("from tools.moves import *" + A_STAR)
    source = """# coding: gbk
import io, os, resource, sys, threading
from puzzle.parts.search import a_star
sys.stderr.reconfigure(line_buffering=True)
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
start = sys.stdin.buffer.readline().decode().strip()
threading.Thread(target=lambda: print("共", a_star(start) + 1, "步")).start()
"""
    (tmp_path / "main.py").write_bytes(source.encode("gbk"))
    (tmp_path / "typed.txt").write_text("123405786")
    monkeypatch.chdir(tmp_path)
    assert main(["review", "main.py", "--run", "--input", "typed.txt", "--json"]) == 1
    verdict = json.loads(capsys.readouterr().out)
    witness = {"board": "123405786", "expected": 2, "got": 3, "file": "main.py", "line": 7}
    assert (verdict["mistakes"], verdict["witness"]) == (["wrong-answer"], witness)
    assert "puzzle/parts/search.py" in verdict["details"]


@pytest.mark.parametrize("ending", ["import nompy", "input()", "import time; time.clock()"])
def test_what_our_surroundings_lack_is_not_the_students_fault(ending):
    assert tried(MOVES + PATHS_IN_A_QUEUE + ending, "bfs", typed="123405786").right


def test_a_get_on_an_empty_queue_is_a_search_that_gave_up():
    source = MOVES + IMPORTS_SOLVER.replace("from solver import h, moves", "")
    source = source.replace('open("board.txt").read().strip()', '"123405786"')
    verdict = tried(source.replace("if s not in closed:", "if s not in closed and g < 5:"))
    assert (verdict.mistakes, verdict.witness.expected) == (["gives-up"], 6)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import os\n1 / 0", "It failed at line 2 of main.py: ZeroDivisionError"),
        ("import os\ndef f(:", "at line 2 of main.py: SyntaxError"),
        ("import nompy", "It imports nompy"),
        ("import os\ninput()", "It asks for input"),
        ("import sys\nsys.argv[1]", "It seems to want arguments"),
        ("import os\nwhile True: print('x' * 9999)", "for running too long"),
        ("while True:\n    try:\n        while True: pass\n    except:\n        pass", "too long"),
        ("import os\nos.abort()", "Python itself stopped"),
        (MOVES, "no search was seen"),
        (MOVES + A_STAR + "a_star(str(123405785 + 1))", "its start could not be changed"),
    ],
    ids=range(10),
)
def test_a_program_that_cannot_be_tried_is_not_judged(source, words):
    verdict = tried(source)
    assert (verdict.right, verdict.witness) == (None, None)
    assert words in str(verdict)


@pytest.mark.skipif(os.name == "nt", reason="only the limit for the whole process ends it there")
def test_a_program_that_waits_for_ever_is_stopped():
    assert "line 2 of main.py, for running" in str(
        tried("import threading\nthreading.Event().wait()")
    )


def test_a_class_on_the_command_line(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = {
        "main.py": IMPORTS_SOLVER,
        "solver.py": MOVES,
        "board.txt": "234150768\n",
        "=blank.py": WORK_EXAMPLES["program"].text,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert main(["review", "main.py", "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["right"] is None

    assert main(["review", *files, "--run", "--algorithm", "astar", "--csv"]) == 1
    sound, faulty = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (sound["file"], sound["right"], sound["passed"]) == ("main.py", "yes", sound["tried"])
    wanted = {"file": "'=blank.py", "mistakes": "counts-blank", "expected": "1", "got": "2"}
    assert wanted.items() <= faulty.items()
    assert {path.name for path in tmp_path.iterdir()} == {*files}


def test_a_programs_modules_and_data_are_not_work_of_their_own():
    files = {
        "one/main.py": "import sys, moves\nopen('start.txt')",
        "one/moves.py": "from boards import GOAL",
        "one/boards.py": "GOAL = 'the first'",
        "one/start.txt": "123456708",
        "two/main.py": "import boards",
        "two/boards.py": "GOAL = 'the second'",
    }
    assert works_among(files) == ["one/main.py", "two/main.py"]
