"""Any link gives a result or a message, and large input fits in little memory."""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.address import settings_at
from solver.cli import main
from solver.messages import catalogue
from solver.messages.work import finish
from solver.puzzle.board import Shape
from solver.search.algorithms import ALGORITHMS
from solver.search.driver import node_limit
from solver.search.settings import CHOICES, OPTIONS
from solver.worker import CALLS, Job
from tools import js_types

ROOT = Path(__file__).parents[1]
MANY_GOALS = "".join(
    f"123456780 {bytes(Random(n).sample(b'012345678', 9)).decode()}\n" for n in range(100)
)
NUMBERS = st.sampled_from(["0", "1", "2.5", "-1", "1e400", "nan", "²", "٣", "9" * 400, "rdlu", ""])
ADDRESSES = st.fixed_dictionaries(
    {
        "board": st.sampled_from(["4,1,2/5,0,3", "1,2/0,3", "2,1/3,0", "1,2/3,0", "412503"])
        | st.text(max_size=12)
    },
    optional={
        "goal": st.sampled_from(["snail", "0,1/2,3", "012345"]) | st.text(max_size=6),
        "size": st.sampled_from(["2x3", "0x0", "2"]),
        "algorithm": st.sampled_from([*ALGORITHMS, "", "A*"]),
        "anyway": st.just("1"),
        **{
            name: st.sampled_from([*CHOICES[name], "own", "?"]) if name in CHOICES else NUMBERS
            for name in OPTIONS
        },
    },
)
USABLE_ADDRESSES = st.fixed_dictionaries(
    {
        "board": st.sampled_from(["4,1,2/5,0,3", "1,2/0,3", "1,2/3,0"]),
        "algorithm": st.sampled_from([*ALGORITHMS]),
        "max-nodes": st.just("500"),
    },
    optional={name: st.sampled_from(choices) for name, choices in CHOICES.items()},
)


def ask(name, **arguments):
    job = Job(name, json.dumps(arguments))
    for pauses in range(100):
        if "progress" not in (reply := json.loads(job.advance(stop=pauses > 1))):
            break
    assert reply.keys() in ({"result"}, {"error"})
    return reply.get("result")


def test_any_link_gives_a_search_or_a_message():
    outcomes = Counter()

    @given(ADDRESSES | USABLE_ADDRESSES, st.sampled_from(["svg", "markdown", "json", "key"]))
    def open_link(address, form):
        ask("describe", address=address)
        found = ask("search", address=address)
        outcomes["searched" if found else "refused"] += 1
        if found:
            search, steps = found["address"], found["marks"]["steps"]
            assert all(line["text"]["key"] in catalogue("en") for line in found["code"])
            for step in (0, steps // 2, steps):
                assert ask("explain", search=search, step=step)["sentences"]
                ask("question", search=search, step=step)
            more = {"search": search, "step": min(4, steps), "language": "zh"}
            outcomes["exported"] += bool(ask("export", form=form, options={}, **more))
            outcomes["listed"] += bool(ask("lists", **more))

    open_link()
    assert min(outcomes[name] for name in ("searched", "refused", "exported", "listed")) > 50


def test_a_method_gives_a_runner_if_it_is_well_formed_and_else_a_message():
    parts = ["manhattan", "weight=2", "=", "own", "max-nodes=1", "é"]
    applies = {"manhattan": "heuristic", "weight=2": "weight", "max-nodes=1": "max-nodes"}
    for algorithm, part in product([*ALGORITHMS, "", "é"], parts):
        runner = ask("runner", address={"board": "4,1,2/5,0,3"}, method=f"{algorithm}:{part}")
        options = ALGORITHMS[algorithm].options if algorithm in ALGORITHMS else ()
        assert bool(runner) == (applies.get(part) in options), (algorithm, part)


@pytest.mark.parametrize("stops", [False, True])
def test_a_question_about_a_search_needs_no_earlier_call(stops):
    job = Job("search", json.dumps({"address": {"board": "724506831", "algorithm": "bfs"}}))
    while "progress" in (reply := json.loads(job.advance(stop=stops))):
        pass
    found = reply["result"]
    question = {"search": found["address"], "step": found["marks"]["steps"]}
    remembered = finish(CALLS["explain"](**question))
    ask("search", address={"board": "123456708"})
    assert finish(CALLS["explain"](**question)) == remembered
    assert ("Cancelled" in remembered.sentences[-1].render()) == stops


def test_the_pages_types_are_those_of_the_calls():
    assert js_types.TARGET.read_text("utf-8") == js_types.declarations()


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("slide", {"tile": 8}),
        ("setBoard", {"field": "board", "swap": [1, 2]}),
        ("advice", {}),
        ("breakdown", {"name": "manhattan"}),
        ("ranking", {}),
        ("inversions", {}),
    ],
)
def test_a_board_left_over_from_another_puzzle_is_refused(name, rest):
    job = Job(name, json.dumps({"address": {"board": "1,2/3,0"}, "board": [*range(9)], **rest}))
    assert "error" in json.loads(job.advance())


def test_a_formula_cannot_reach_a_csv(capsys):
    assert main(["compare", "123456708", "--methods", "=1+1", "--csv"]) == 2
    assert capsys.readouterr().out == ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce a cap on memory")
@pytest.mark.parametrize(
    ("command", "line", "count", "status", "words"),
    [
        ("judge --length", "1 2 3 4 5 6 7 x 8\n", 1_000_000, 0, ""),
        pytest.param("judge --pairs", MANY_GOALS, 100, 0, "", id="a hundred goals"),
        ("judge", "1 ", 100_000_000, 2, "longer than the limit"),
        ("solve", "1 2 3 ", 30_000_000, 2, "longer than the limit"),
        ("solve", "7\n", 5_000_000, 2, "Line"),
        ("solve", "# only comments\n\n", 50_000, 2, "no board here"),
        ("solve", "a title\n", 50_000, 2, "is not a tile"),
        ("check one.txt -", "udlr", 50_000_000, 2, "longer than the limit"),
        ("check one.txt -", "lr", 499_999, 1, ""),
    ],
)
def test_large_input_under_a_cap_on_memory_and_time(tmp_path, command, line, count, status, words):
    (tmp_path / "one.txt").write_text("123456708")
    with (tmp_path / "large.txt").open("w") as file:
        file.writelines(line * (count // 100) for _ in range(100))
    script = f'ulimit -v 150000 -t 60; exec "{sys.executable}" -m solver {command} < large.txt'
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        ["bash", "-c", script], cwd=tmp_path, env=environment, capture_output=True
    )
    (tmp_path / "large.txt").unlink()
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)
    assert words in done.stderr.decode()


def test_the_page_keeps_fewer_nodes_of_larger_boards_unless_told_otherwise():
    limits = [node_limit(settings_at({"algorithm": "bfs"}, Shape(n, n))) for n in (3, 5, 7, 10)]
    assert limits == [1_000_000, 1_000_000, 510_000, 250_000]
    raised = settings_at({"algorithm": "bfs", "max-nodes": "2000000"}, Shape(10, 10))
    assert node_limit(raised) == 2_000_000
