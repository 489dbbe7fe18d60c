"""The manual's examples, run as they are printed."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / f"docs/{name}.md" for name in ("command-line", "review", "programs", "reading-guide")
]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)
SESSIONS = re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL)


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
    runs = [doctest.testfile(str(page), module_relative=False, encoding="utf-8") for page in PAGES]
    assert sum(run.failed for run in runs) == 0
    assert sum(run.attempted for run in runs) > 5
