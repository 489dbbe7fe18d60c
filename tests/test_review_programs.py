"""Programs in the styles that students write, run unedited."""

import csv
import json

import pytest

from solver.cli import main
from solver.messages.work import finish
from solver.reviewing.examples import WORK_EXAMPLES
from solver.reviewing.process import run_program
from solver.reviewing.programs import review_program, sources_of, works_among
from solver.reviewing.verdict import read_brief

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
NODES_WITH_ROWS = """
class Node:
    def __init__(self, text, parent):
        self.parent, self.text_length = parent, len(text)
        self.goal = [[1, 2, 3], [4, 5, 6], [7, 8, "*"]]
        self.rows = [[int(t) or "*" for t in text[at : at + 3]] for at in (0, 3, 6)]
        self.g = parent.g + 1 if parent else 0
        self.f = self.g + h(text)

    def children(self):
        text = "".join(str(t) for row in self.rows for t in row).replace("*", "0")
        return [Node(new, self) for new in moves(text)]

waiting, closed = [Node("135408762", None)], []
while waiting[0].rows != waiting[0].goal:
    node = waiting[0]
    del waiting[0]
    closed.append(node.rows)
    waiting += [child for child in node.children() if child.rows not in closed]
    waiting.sort(key=lambda node: node.f)
"""
RECURSIVE = """
import sys

def search(path, g, bound):
    if g + h(path[-1]) > bound:
        return False
    new = (s for s in moves(path[-1]) if s not in path)
    return h(path[-1]) == 0 or any(search(path + [s], g + 1, bound) for s in new)

bound = h(sys.argv[1])
while not search([sys.argv[1]], 0, bound):
    bound += 2
"""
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


def reviewed(source, algorithm=None, typed="", words=(), seconds=60):
    run = run_program({"main.py": source}, "main.py", typed, [*words], seconds)
    return finish(review_program(source, run, read_brief({"algorithm": algorithm})))


@pytest.mark.parametrize(
    ("source", "algorithm", "line"),
    [
        (PATHS_IN_A_QUEUE, "bfs", "queue.popleft()"),
        (NODES_WITH_ROWS, "astar", "def children"),
        (RECURSIVE, "idastar", "def search"),
    ],
)
def test_a_right_program_and_its_line(source, algorithm, line):
    source = MOVES + source
    verdict = reviewed(source, algorithm, "152480763\n", ["234150768"])
    assert (verdict.kind, verdict.right) == ("program", True), str(verdict)
    number = source[: source.index(line)].count("\n") + 1
    assert f"line {number} of main.py" in str(verdict)


def test_a_program_that_counts_the_blank():
    verdict = reviewed(WORK_EXAMPLES["program"].text, "astar")
    assert (verdict.right, verdict.mistakes) == (False, ["counts-blank"])
    assert "right for A* with Manhattan" in str(verdict)


@pytest.mark.parametrize(
    ("fault", "right", "words"),
    [
        ("1 / 0", False, "It failed at line 17 of main.py: ZeroDivisionError"),
        ("while True: print('x' * 9999)", None, "for printing more than"),
        ("import nompy", None, "It imports nompy"),
        ("input()", None, "It asks for input"),
    ],
)
def test_what_a_program_did_before_it_stopped_is_reviewed(fault, right, words):
    hook = "    if path[-1] =="
    source = MOVES + PATHS_IN_A_QUEUE.replace(
        hook, f"    if len(path) == 4:\n        {fault}\n{hook}"
    )
    verdict = reviewed(source, "bfs", "152480763\n")
    assert verdict.right is right
    assert words in str(verdict)
    assert "steps are right for Breadth-first" in str(verdict)


def test_an_endless_loop_that_catches_everything_is_stopped():
    source = "while True:\n    try:\n        while True: pass\n    except:\n        pass"
    assert "for running too long" in str(reviewed(source, seconds=0.3))


def test_a_program_that_ends_its_python_or_never_searches():
    assert "Python itself stopped" in str(reviewed("import os\nos._exit(3)"))
    assert "no search was seen" in str(reviewed(MOVES))
    assert "at line 2 of main.py: SyntaxError" in str(reviewed("import os\ndef f(:"))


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
    rows = [row[:5] for row in csv.reader(capsys.readouterr().out.splitlines())]
    assert rows[1] == ["main.py", "program", "yes", "", ""]
    assert rows[2][::2] == ["'=blank.py", "no", "counts-blank"]
    assert len(rows) == 3
    assert {path.name for path in tmp_path.iterdir()} == {*files}


def test_a_programs_source_has_its_own_modules_and_no_one_elses():
    files = {
        "one/main.py": "import sys, moves\nopen('start.txt')",
        "one/moves.py": "from boards import GOAL",
        "one/boards.py": "GOAL = 'the first'",
        "one/start.txt": "123456708",
        "two/main.py": "import boards",
        "two/boards.py": "GOAL = 'the second'",
    }
    assert works_among(files) == ["one/main.py", "two/main.py"]
    source = sources_of(files, "one/main.py")
    assert ("the first" in source, "the second" in source) == (True, False)
