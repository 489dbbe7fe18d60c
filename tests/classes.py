"""Students' files, and the zips that course platforms make of them."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from solver.reviewing.examples import WORK_EXAMPLES

FAULTY = WORK_EXAMPLES["program"].text
SOUND = FAULTY.replace("in enumerate(board)", "in enumerate(board) if t")
MAIN = 'from search import a_star\n\nprint(a_star((2, 3, 4, 1, 5, 0, 7, 6, 8)), "moves")\n'
WITH_NUMPY = "import numpy as np\n" + FAULTY.replace("return sum(", "return np.int64(0) + sum(")


def as_a_module(source):
    return source.rpartition("print(")[0]


def in_two_files(source):
    return {"main.py": MAIN, "search.py": as_a_module(source)}


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# 八数码"}, *code]})


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def as_from(platform, students):
    """`students` has each one's files by their name."""
    files = {"__MACOSX/._junk": b"\0"}
    for number, (name, own) in enumerate(students.items(), 101):
        if platform == "chaoxing":
            files[f"2024{number}-{name}.zip"] = zipped(own)
            continue
        attempt = f"HW_1_{name}_attempt_2027-01-04-09-30-00"
        prefix = {
            "moodle": f"{name}_{number}_assignsubmission_file/",
            "moodle-old": f"{name}_{number}_assignsubmission_file_/",
            "moodle-flat": f"{name}_{number}_assignsubmission_file_",
            "canvas": f"{name}{'_LATE' if number % 2 else ''}_{number}_9{number}_",
            "blackboard": f"{attempt}_",
            "gradescope": f"assignment_7_export/submission_{number}/",
            "folders": f"class/{name}/",
        }[platform]
        files |= {prefix + path: content for path, content in own.items()}
        if platform == "blackboard":
            files[f"{attempt}.txt"] = f"Name: {name}\nAssignment: HW 1"
        if platform == "gradescope":
            listed = "assignment_7_export/submission_metadata.yml"
            entry = f"submission_{number}:\n  :submitters:\n  - :name: {name}\n"
            files[listed] = files.get(listed, "---\n") + entry
    return zipped(files)
