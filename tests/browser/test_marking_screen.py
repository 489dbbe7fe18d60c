"""A class on the page."""

import csv
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.classes import FAULTY, SOUND, WITH_NUMPY, as_from, in_two_files, notebook

ROWS = "tbody tr:not(.open)"


def saved(app, button):
    with app.page.expect_download() as download:
        app.button(button).click()
    return download.value.path()


def test_a_zip_is_marked_kept_and_sent_back(fresh, site):
    students = {
        "Ann": in_two_files(SOUND),
        "=Bob": in_two_files(FAULTY),
        "Cy": {"hw.ipynb": notebook("import matplotlib.pyplot as plt\n" + SOUND)},
        "Di": {"main.py": "while True:\n    try:\n        while True: pass\n    except: pass"},
        "张三": {"main.py": WITH_NUMPY},
    }
    requests = []
    fresh.page.on("request", lambda request: requests.append(request.url))
    fresh.open(site, "screen=review&meant-algorithm=astar")
    given = {"name": "class.zip", "mimeType": "", "buffer": as_from("moodle", students)}
    fresh.page.locator("#works").set_input_files(given)
    expect(fresh["class"].locator(ROWS)).to_have_count(5)
    fresh.until().button("Run 5 programs").click()
    expect(fresh["class"].locator(ROWS).first).to_contain_text("h counts the blank")
    assert not any("numpy" in url for url in requests if url.startswith("http"))
    expect(fresh.button("Run again")).to_be_visible(timeout=120_000)

    fresh.page.reload()
    expect(fresh.until()["tally"]).to_have_text("2 right, 2 wrong, 1 not judged")
    fresh.button("张三").click()
    expect(fresh["verdict"].get_by_text("counts the blank").first).to_be_in_viewport()
    assert "Review for 张三" in saved(fresh, "Save as a page").read_text("utf-8")
    text = saved(fresh, "Download CSV").read_text("utf-8")
    assert text.startswith("\ufefffile,")
    rows = {row["student"]: row["right"] for row in csv.DictReader(text.splitlines())}
    assert rows == {"'=Bob": "no", "Ann": "yes", "Cy": "yes", "Di": "unknown", "张三": "no"}
    fresh.button("中文").click()
    with ZipFile(saved(fresh, "保存全部反馈")) as pages:
        assert "Ann 的批改结果" in pages.read("Ann.html").decode()
        assert len(pages.namelist()) == 5


def test_a_folder_gives_a_row_to_each_student(fresh, site, tmp_path):
    for name, content in {
        "a/path.txt": b"lurdd",
        "b/path.txt": "左".encode("gbk"),
        "c.zip": b"?",
    }.items():
        (path := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    fresh.open(site, "screen=review&board=152430786")
    fresh.page.locator("#folder").set_input_files(tmp_path / "class")
    expect(fresh["class"].locator(ROWS)).to_contain_text(
        ["Right", "could not be read", "is damaged"]
    )
