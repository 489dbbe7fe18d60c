"""Programs in any language, and functions, are judged by their answers."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from solver import review, solve
from solver.cli import main
from tests import oracle

BFS = r"""
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;
int main() {
    string start, cell, goal = "12345678x";
    START
    map<string, string> path = {{start, ""}};
    queue<string> waiting({start});
    int step[] = {-3, 3, -1, 1};
    for (; !waiting.empty() && !path.count(goal); waiting.pop()) {
        string board = waiting.front();
        if (path[board].size() > 11) { cout << "TOO FAR"; return 0; }
        int at = board.find('x');
        for (int way = 0; way < 4; way++) {
            int to = at + step[way];
            if (to < 0 || to > 8 || (way > 1 && to / 3 != at / 3)) continue;
            string next = board;
            swap(next[at], next[to]);
            if (path.emplace(next, path[board] + "udlr"[way]).second) waiting.push(next);
        }
    }
    cout << path[goal] << endl;
}
""".replace("START", "while (cin >> cell) start += cell;")
needs_a_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")


@pytest.fixture
def verdict_on(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def verdict_on(name, source, *flags):
        Path(name).write_text(source)
        main(["review", name, "--run", "--json", *flags])
        return json.loads(capsys.readouterr().out)

    return verdict_on


BUILD = ("--build", "g++ a.cpp -o a", "--command", "./a")


@needs_a_compiler
@pytest.mark.parametrize(
    ("old", "new", "distance", "words"),
    [
        ("", "", 13, "TOO FAR"),
        ('"udlr"', '"durl"', 1, "the ways that the tiles go"),
        ('path[board] + "udlr"[way]', '"udlr"[way] + path[board]', 2, "reverse order"),
        (" || (way > 1 && to / 3 != at / 3)", "", 6, "off the board"),
        ("int at =", "if (start[0] == 'x') __builtin_trap();\nint at =", 4, "It crashes"),
    ],
)
def test_a_beginner_gets_the_easiest_board_that_fails(verdict_on, old, new, distance, words):
    verdict = verdict_on("a.cpp", BFS.replace(old, new) if old else BFS, *BUILD)
    assert verdict["right"] is False
    assert oracle.distances()[oracle.tiles(verdict["witness"]["board"])] <= distance
    assert words in verdict["verdict"]
    assert "The input is: " in verdict["verdict"]


@needs_a_compiler
def test_a_program_that_does_not_build_says_why(verdict_on):
    verdict = verdict_on("a.cpp", "int main() { oops }", *BUILD)
    assert verdict["right"] is None
    assert "It does not build: a.cpp:1" in verdict["verdict"]


@needs_a_compiler
def test_one_command_builds_sources_that_are_in_a_folder(tmp_path, capsys):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/a.cpp").write_text(BFS.replace('"udlr"', '"durl"'))
    assert main(["review", str(tmp_path), "--run", *BUILD]) == 1
    assert "the ways that the tiles go" in capsys.readouterr().out


SCRIPT = """
import sys
sys.path.insert(0, {root!r})
from solver import solve
result = solve({start}, algorithm="astar", {options})
{show}
"""


def script(start='"152430786"', options="", show='print("Moves:", result.length)'):
    return SCRIPT.format(
        root=str(Path(__file__).parents[1]), start=start, options=options, show=show
    )


@pytest.mark.parametrize(
    ("source", "flags", "mistake"),
    [
        (script(options="weight=9"), (), "too-long"),
        (
            script("sys.argv[1]", show="print(result.length + (result.length > 5))"),
            ("--args", "152430786"),
            "wrong-answer",
        ),
    ],
    ids=["in the source", "as an argument"],
)
def test_the_start_is_moved_wherever_it_stands(verdict_on, source, flags, mistake):
    verdict = verdict_on("a.js", source, "--command", f'"{sys.executable}" a.js', *flags)
    assert verdict["mistakes"] == [mistake]
    assert verdict["passed"] < verdict["tried"]


def test_a_command_needs_run(capsys):
    assert main(["review", "a.cpp", "--command", "./a"]) == 2
    assert "needs --run" in capsys.readouterr().err


@pytest.mark.parametrize(
    "sample", [None, "1 5 2 4 3 x 7 8 6", [[1, 5, 2], [4, 3, None], [7, 8, 6]]]
)
def test_a_function_is_given_boards_like_the_sample(sample):
    seen = []

    def search(board):
        seen.append(board)
        return solve(board, algorithm="table").moves if not seen[40:] else None

    verdict = review(search, sample)
    assert {type(each) for each in seen} == {type(sample) if sample else tuple}
    assert (verdict.right, verdict.passed >= 30) == (False, True)


def test_a_functions_path_or_length_is_held_to_its_algorithm():
    def greedy(board):
        return solve(board, algorithm="greedy").boards

    assert review(greedy, algorithm="greedy").right
    verdict = review(greedy, algorithm="astar")
    assert verdict.mistakes == ["too-long"]
    start = oracle.tiles(verdict.witness.board)
    assert verdict.witness.got == len(greedy(start)) - 1 > oracle.distances()[start]
    assert review(lambda board: oracle.distances()[board]).right
    assert review(lambda board: 1 / 0).right is None
