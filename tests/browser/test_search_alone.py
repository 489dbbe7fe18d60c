"""The Search screen is a whole front end: it builds and works with the other screens deleted."""

import re
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_stepping import teach_the_judges_board
from tools.browser import served

ROOT = Path(__file__).resolve().parents[2]


def build_with_only_search(copy):
    for folder in ("web", "tools", "solver"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("page"))
    for file in ("index.html", "package.json", "LICENSE"):
        shutil.copy(ROOT / file, copy)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")  # with the build's cache in it

    screens = copy / "web/shell/screens.js"
    text = screens.read_text("utf-8")
    for folder in list((copy / "web/screens").iterdir()):
        if folder.name != "search":
            shutil.rmtree(folder)
            its_import_or_entry = rf"import .*/{folder.name}/.*\n|\b{folder.name}Screen\b,?"
            text = re.sub(its_import_or_entry, "", text)
    screens.write_text(text, "utf-8")
    subprocess.run(["node", "tools/build.js"], cwd=copy, check=True)


def test_search_works_with_the_other_screens_deleted(fresh, tmp_path):
    build_with_only_search(tmp_path)
    with served(cwd=str(tmp_path)) as url:
        fresh.open(url)
        expect(fresh.page.locator("nav button")).to_have_text(["Search"])
        teach_the_judges_board(fresh, "astar")
        fresh.expect_board("1 2 3 4 5 6 7 8 0")

        # With nowhere to write a heuristic, no button offers to.
        fresh.choose("Heuristic", "own")
        expect(fresh["notice"]).to_be_visible()
        expect(fresh["notice"].get_by_role("button")).to_have_count(0)

        fresh.go("board=123405786&screen=compare").expect_counts(0, 1)
        expect(fresh.page.locator(".damage")).to_contain_text("screen=compare")
