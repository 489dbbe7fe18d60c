"""The manual's examples, run as they are printed."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = ROOT / "docs/command-line.md"
SESSIONS = re.findall(r"```console\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)


@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session[2:30])
def test_commands(session, tmp_path):
    lines = session.splitlines()
    script = [f'eightfold() {{ "{sys.executable}" -m solver "$@"; }}']
    script += [line[2:] for line in lines if line.startswith("$ ")]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        "\n".join(script), shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == [line for line in lines if not line.startswith("$ ")]


def test_python():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)
