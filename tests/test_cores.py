"""A file's long searches are shared among the cores, and nothing in the output shows it."""

import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from solver.cli import cores, main, solve
from tests.test_commands import EIGHTFOLD, HARD, PIPES, ROOT, eightfold

BOARDS = "724506831\n123456870\n867254301\n123456780\n106432758\n234150768\n"


@pytest.fixture
def pools(monkeypatch):
    """Shares at once, in processes started as on Windows and macOS. Lists the pools."""
    started = []

    def spawning(*asked_for):
        started.append(asked_for)
        return multiprocessing.get_context("spawn")

    monkeypatch.setattr(solve, "_NODES_WORTH_SHARING", 0)
    monkeypatch.setattr(cores, "get_context", spawning)
    return started


def solved_from_a_file(text, flags, tmp_path, capsys):
    (tmp_path / "boards.txt").write_text(text)
    return main(["solve", str(tmp_path / "boards.txt"), *flags]), *capsys.readouterr()


@pytest.mark.parametrize("form", ["--json", "--boards"])
def test_a_shared_file_gives_what_a_pipe_gives(form, pools, tmp_path, capsys):
    flags = ["--algorithm", "idastar", "--order", "lurd", "--max-nodes", "9000", form]
    piped = eightfold("solve", *flags, text=BOARDS)
    assert solved_from_a_file(BOARDS, flags, tmp_path, capsys) == piped
    assert (piped[0], len(pools)) == (3, 1)


def test_a_bad_line_comes_after_the_answers_before_it(pools, tmp_path, capsys):
    text, flags = "123405786\n" * 250 + "1 2 3 4 5 x 7 7 8\n" + BOARDS, ["--algorithm", "idastar"]
    status, out, err = piped = eightfold("solve", *flags, text=text)
    assert solved_from_a_file(text, flags, tmp_path, capsys) == piped
    assert (status, out.count("moves   rd"), len(pools)) == (2, 250, 1)
    assert "251" in err


def test_searches_that_store_their_nodes_run_one_at_a_time(pools, tmp_path, capsys):
    assert solved_from_a_file(BOARDS, ["--algorithm", "astar"], tmp_path, capsys)[0] == 1
    assert pools == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("is_killed", [False, True])
def test_ctrl_c_or_a_kill_ends_every_process_quietly(is_killed, tmp_path):
    (tmp_path / "boards.txt").write_text(f"{HARD}\n" * 500)
    flags = "--algorithm", "iddfs", "--max-nodes", "600000", "--json"
    with subprocess.Popen(
        [*EIGHTFOLD, "solve", tmp_path / "boards.txt", "--goal", "blank-first", *flags],
        cwd=ROOT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **PIPES,
    ) as run:
        assert all(b"node-limit" in run.stdout.readline() for _ in range(3))
        if is_killed:
            run.terminate()
        else:
            os.killpg(run.pid, signal.SIGINT)
        assert run.stderr.read() == b""  # which ends only when no process holds the pipe
        assert run.wait() == (-signal.SIGTERM if is_killed else 130)
