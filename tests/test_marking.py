"""A class as it arrives: each student gets one true row."""

import csv
import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest

from solver import check_heuristic, review, solve
from solver.cli import main
from solver.reviewing.marking import entries
from solver.reviewing.marking.bundles import bundles_among
from solver.reviewing.marking.entries import Entry
from solver.reviewing.marking.handins import read_handin
from tests.classes import FAULTY, SOUND, as_from, in_two_files, notebook, zipped

PLATFORMS = ["moodle", "moodle-old", "moodle-flat", "canvas", "blackboard", "gradescope", "folders"]
PAIR = {"ann": in_two_files(SOUND), "bob": in_two_files(FAULTY)}


def handins_in(*files):
    given = [Entry(name, len(content), lambda content=content: content) for name, content in files]
    return {each.student: read_handin(each) for each in bundles_among(given)}


@pytest.fixture
def marked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def mark(files, *arguments):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        main(["review", *arguments, "--run", "--algorithm", "astar", "--json"])
        rows = map(json.loads, capsys.readouterr().out.splitlines())
        return {row["student"]: row for row in rows}

    return mark


@pytest.mark.parametrize("platform", [*PLATFORMS, "chaoxing"])
def test_each_platforms_zip_gives_each_student_their_own_files(platform):
    students = {**PAIR, "张三": {"report.pdf": b"%PDF"}}
    found = handins_in(("class.zip", as_from(platform, students)))
    by_name = {student.rpartition("-")[2]: handin for student, handin in found.items()}
    assert sorted(by_name) == sorted(students)
    for name, files in PAIR.items():
        assert (by_name[name].files, by_name[name].works[0]) == (files, "main.py")
    assert "only report.pdf" in by_name["张三"].problem.render()


def test_names_that_platforms_change_or_repeat():
    attempt = "HW_ann_attempt_2027-01-0{}-09-30-00_main.py"
    found = handins_in(("a.zip", zipped({attempt.format(5): "new", attempt.format(4): "old"})))
    assert found["ann"].files == {"main.py": "new"}
    found = handins_in(("a.zip", zipped({"li_1_5_search-2.py": "", "li_2_6_search.py": ""})))
    assert {name: [*each.files] for name, each in found.items()} == {
        "li (1)": ["search.py"],
        "li (2)": ["search.py"],
    }
    in_gbk = zipped({"XXXX/a.txt": "", "bob/a.txt": ""}).replace(b"XXXX", "张三".encode("gbk"))
    assert sorted(handins_in(("a.zip", in_gbk))) == ["bob", "张三"]


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (["hw_1_2021_ann.py", "hw_1_2022_bob.py"], ["hw_1_2021_ann.py", "hw_1_2022_bob.py"]),
        (
            ["a/ann/m.py", "a/bob/m.py", "b/cy/m.py", "b/di/m.py"],
            ["a/ann", "a/bob", "b/cy", "b/di"],
        ),
        (["ann_1_2_m.py", "bob_3_text.html"], ["ann", "bob"]),
        (["README.md", "ann/m.py", "bob/src/m.py"], ["ann", "bob"]),
        (["hw/main.py", "hw/src/a.py", "hw/report.pdf"], ["hw"]),
    ],
)
def test_who_is_a_student(files, students):
    assert [*handins_in(("a.zip", zipped(dict.fromkeys(files, "print(1)"))))] == students


def test_gradescope_names_each_member_of_a_group():
    members = "  - :name: 'Pat O''Neil'\n    :sid: 1\n  - :name: Ann Lee\n  :created_at: now\n"
    files = {"submission_metadata.yml": f"submission_1:\n  :submitters:\n{members}"}
    packed = zipped(files | {"submission_1/m.py": "", "submission_2/m.py": ""})
    assert [*handins_in(("a.zip", packed))] == ["Pat O'Neil, Ann Lee", "submission_2"]


def test_loose_files_of_one_name_are_different_students():
    files = [(name, text.encode()) for own in PAIR.values() for name, text in own.items()]
    given = [Entry(name, len(content), lambda content=content: content) for name, content in files]
    assert [read_handin(each).files for each in bundles_among(given)] == [*PAIR.values()]


@pytest.mark.parametrize("where", ["class.zip", "class", "class/*"])
def test_no_students_files_meet_anothers(marked, where):
    uses_a_queue = {"main.py": "import queue\nqueue.Queue()\n" + SOUND}
    students = {**PAIR, "cy": {"queue.py": FAULTY}, "di": uses_a_queue, "ed": {".hidden.py": SOUND}}
    files = {
        f"class/{name}/{path}": text for name, own in students.items() for path, text in own.items()
    }
    rows = marked(files | {"class.zip": as_from("canvas", students)}, where)
    assert {name: row["right"] for name, row in rows.items()} == {
        "ann": True,
        "bob": False,
        "cy": False,
        "di": True,
        "ed": True,
    }
    assert rows["bob"]["witness"]["file"] == "search.py"


def test_a_loose_program_called_queue_is_nobodys_module(marked):
    files = {"queue.py": FAULTY, "di.py": "import queue\nqueue.Queue()\n" + SOUND}
    for arguments in (["*.py"], ["."]):
        rows = marked(files, *arguments)
        assert {name: row["right"] for name, row in rows.items()} == {
            "di.py": True,
            "queue.py": False,
        }


def test_bad_input_gets_a_row_with_its_cause(marked, tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "MOST_MEGABYTES", 1)
    students = {
        "damaged/a.zip": b"PK\3\4 and no more",
        "escapes/../../out.py": "print(1)",
        "bomb/a.zip": zipped({"a.txt": "0" * 2_000_000}),
        "gbk/main.py": "print('八数码')".encode("gbk"),
        "empty/": "",
        "endless/main.py": "while True: pass",
        "other/a.cpp": "int main() {}",
        "unsaved/a.ipynb": "{",
        "fine/main.py": SOUND,
    }
    rows = marked({"class.zip": zipped(students)}, "class.zip")
    assert rows.pop("fine")["right"]
    causes = {
        "damaged": "is damaged",
        "escapes": "leads out of its folder",
        "bomb": "more than 1 MB",
        "gbk": "UTF-8",
        "empty": "Nothing was handed in",
        "endless": "running too long",
        "other": "--command",
        "unsaved": "not a Jupyter notebook",
    }
    assert rows.keys() == causes.keys()
    for name, cause in causes.items():
        assert (rows[name]["right"], cause in rows[name]["verdict"]) == (None, True), rows[name]
    assert [path.name for path in tmp_path.parent.rglob("out.py")] == []
    assert "is damaged" in marked({"b.zip": b"no zip"}, "b.zip")["b"]["verdict"]


def test_a_zip_that_lies_about_a_size_unpacks_no_more():
    packed = bytearray(zipped({"a.txt": "0" * 100_000}))
    at = packed.rindex(b"PK\1\2") + 24
    packed[at : at + 4] = (10).to_bytes(4, "little")
    (entry,) = entries.entries_of_zip(BytesIO(packed), "a.zip")
    with pytest.raises(ValueError, match="damaged"):
        entry.read()


def test_a_notebook_runs_and_names_its_lines_by_cell(marked):
    head, _, rest = FAULTY.partition("def h(")
    cells = [
        "!pip install x\n%matplotlib inline\n" + head,
        "%%time\ndef h(" + rest,
        "%%bash\nls -l",
    ]
    (row,) = marked({"hw.ipynb": notebook(*cells)}, "hw.ipynb").values()
    assert "your h (line 3 of code cell 2)" in row["verdict"]
    assert (row["witness"]["file"], row["witness"]["line"]) == ("hw.ipynb, cell 2", 3)


def test_a_program_that_draws_still_has_its_search_judged():
    before = "import matplotlib.pyplot as plt\nimport tkinter as tk\nfrom tqdm import tqdm\n"
    before += "class App(tk.Frame):\n    pass\nfigure, axes = plt.subplots()\n"
    source = before + SOUND.replace("in neighbours(board)", "in tqdm(neighbours(board))")
    assert review(source + "App().mainloop()\nplt.show()", run=True, algorithm="astar").right


def test_the_program_is_found_among_a_students_files(marked):
    files = {
        "a/astar.py": SOUND,
        "a/bfs.py": "print('to do')" * 200,
        "a/test_a.py": "",
        "b/x.txt": "",
    }
    row = marked({"c.zip": zipped(files)}, "c.zip")["a"]
    assert (row["right"], "Not reviewed: bfs.py" in row["verdict"]) == (True, True)


def test_the_teachers_starts_are_tried(marked):
    fault = "    if start == (5, 2, 3, 1, 7, 0, 4, 6, 8):\n        raise KeyError(start)\n"
    source = SOUND.replace("    heap, best =", fault + "    heap, best =")
    files = {"main.py": source, "starts.txt": "123450786\n523170468\n"}
    assert marked(files, "main.py")["main.py"]["right"]
    row = marked(files, "main.py", "--boards", "starts.txt")["main.py"]
    assert (row["right"], row["witness"]["board"]) == (False, "523170468")


def test_the_csv_and_the_feedback_keep_a_students_text_as_text(tmp_path, capsys):
    source = FAULTY.replace("return sum(", "return sum(  # <script>")
    (path := tmp_path / "c.zip").write_bytes(zipped({"=<b>/main.py": source, "b/a.txt": "5 moves"}))
    flags = [
        "--run",
        "--algorithm=astar",
        "--csv",
        "--lang=zh",
        "--feedback",
        str(tmp_path / "out"),
    ]
    assert main(["review", str(path), "--board=152430786", *flags]) == 1
    wrong, right = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (wrong["学生"], wrong["原因"], right["学生"]) == ("'=<b>", "h 算上了空格", "b")
    assert wrong["棋盘"] == "1 2 3 / 4 5 x / 7 8 6"
    page = (tmp_path / "out/__b_.html").read_text("utf-8")
    assert "=&lt;b&gt; 的批改结果" in page
    assert "# &lt;script&gt;</mark>" in page


def test_redirected_output_is_utf_8_whatever_the_locale():
    command = [sys.executable, "-m", "solver", "review", "-", "--board=152430786", "--lang=zh"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, input=b"lurdd", capture_output=True, env=environment)
    assert "最短路径" in done.stdout.decode()


def test_results_show_as_plain_html_in_a_notebook():
    small, large = solve("152430786", algorithm="idastar"), solve("867254301", algorithm="bfs")
    assert (small._repr_html_().count("<figure"), 'class="node"' in small._repr_html_()) == (
        6,
        True,
    )
    assert (large._repr_html_().count("<figure"), 'class="node"' in large._repr_html_()) == (
        32,
        False,
    )
    assert "<p>" in solve("123456870")._repr_html_()
    assert repr(small).startswith("Result(")
    assert (
        "<b>At step 2</b>" in review("123405786 123456780 123450786", algorithm="bfs")._repr_html_()
    )
    audit = check_heuristic(lambda board, goal: 9, size="2x2")._repr_html_()
    assert "Admissible? No" in audit
    assert "<svg" in audit
    assert "<script" not in audit + small._repr_html_()
