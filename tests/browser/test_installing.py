"""A wheel, installed away from the checkout."""

import shutil
import subprocess
import sys
import venv
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from tools.browser import served

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def eightfold(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    # The build rewrites solver/page, which other tests are reading, so it works on a copy.
    skipped = shutil.ignore_patterns(".*", "node_modules", "dist", "page", "__pycache__")
    source = shutil.copytree(ROOT, home / "source", ignore=skipped)
    shutil.copy(ROOT / ".gitignore", source)
    shutil.copytree(ROOT / "node_modules", source / "node_modules", symlinks=True)
    subprocess.run([sys.executable, "-m", "build", "-wn", "-o", home, source], check=True)
    shutil.rmtree(source)
    venv.create(home / "env")
    pip = [sys.executable, "-m", "pip", "--python", home / "env"]
    subprocess.run([*pip, "install", "--no-index", *home.glob("*.whl")], check=True)
    return str(next((home / "env").glob("*/eightfold*")))


def test_serve(fresh, eightfold, tmp_path):
    with served(eightfold, cwd=tmp_path) as url:
        expect(fresh.open(url, "board=123456708&step=end")["solution"]).to_have_text("r")


def test_a_built_site_works_under_a_sub_path(fresh, eightfold, tmp_path):
    subprocess.run([eightfold, "build", "course/week 3"], cwd=tmp_path, check=True)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        fresh.open(
            f"http://127.0.0.1:{host.server_port}/course/week%203/", "board=123456708&step=end"
        )
        host.shutdown()
    expect(fresh["solution"]).to_have_text("r")
