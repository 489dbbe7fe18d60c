"""Any link gives a result or a message, and large input fits in little memory."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.doors.cli import main
from solver.doors.worker import Job
from solver.search import ALGORITHMS
from solver.search.settings import CHOICES, OPTIONS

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


def ask(name, **arguments):
    job = Job(name, json.dumps(arguments))
    for pauses in range(100):
        if "progress" not in (reply := json.loads(job.advance(stop=pauses > 1))):
            break
    assert reply.keys() in ({"result"}, {"error"})
    return reply.get("result")


@given(ADDRESSES, st.sampled_from(["svg", "markdown", "json", "key"]))
def test_any_link_gives_a_search_or_a_message(address, form):
    ask("describe", address=address)
    if found := ask("search", address=address, number=1):
        for step in (0, found["steps"] // 2, found["steps"]):
            assert ask("explain", number=1, step=step)["sentences"]
            ask("question", number=1, step=step)
        ask("export", number=1, step=min(4, found["steps"]), form=form, language="zh", options={})


@given(
    st.lists(
        st.sampled_from([*ALGORITHMS, "manhattan", "weight=2", "=", "own", "max-nodes=1", "é"]),
        max_size=3,
    )
)
def test_any_method_gives_a_runner_or_a_message(parts):
    ask("runner", address={"board": "4,1,2/5,0,3"}, method=":".join(parts))


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("slide", {"tile": 8}),
        ("set", {"field": "board", "swap": [1, 2]}),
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
