"""One tour of the page in each of Chromium, Firefox and WebKit, as a site and as one file."""

import os
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium.common import NoSuchDriverException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from solver.cli.site import single_file
from tests.classes import WITH_NUMPY, zipped
from tools.engines import ENGINES

ROOT = Path(__file__).parents[2]

# A browser's own Save dialog is out of WebDriver's reach, so a download is caught on its way there.
WATCH = """
    window.faults = []
    addEventListener("error", ({ message }) => faults.push(message))
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)))
    const createObjectURL = URL.createObjectURL
    URL.createObjectURL = blob => createObjectURL(window.lastBlob = blob)
    HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await lastBlob.arrayBuffer())
        window[this.download] = String.fromCharCode(...bytes.subarray(0, 2000))
    }
"""
COLOURS = """
    const canvas = document.querySelector(".scene canvas")
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    return new Set(new Uint32Array(data.buffer)).size
"""
# Each of these reaches the server from a page that has no security policy.
CALLS_OUT = """import socket, pyodide_js
def by_socket(): socket.socket().connect(("127.0.0.1", PORT))
def by_request(): pyodide_js.FS.createLazyFile("/", "f", URL, True, False).contents.length
def h(board, goal): return 0
for attempt in by_socket, by_request:
    try: attempt()
    except Exception as error: print(error)
print("tried both")"""
WITHOUT = """<script>
    for (const [name, member] of %s) {
        if (!member) delete window[name]
        else for (const owner of [window[name], window[name]?.prototype]) delete owner?.[member]
    }
</script>"""


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script
        self.wait = WebDriverWait(driver, 60, 0.05, [StaleElementReferenceException])

    def find(self, selector, by="css selector"):
        return self.wait.until(lambda driver: driver.find_element(by, selector))

    def ready(self):
        self.find("body[data-state=ready]")
        return self

    def shows(self, test_id, text):
        script = f"return document.querySelector('[data-testid={test_id}]')?.textContent ?? ''"
        self.wait.until(lambda _: text in self.run(script), f"{test_id} never showed {text!r}")

    def click(self, label):
        self.ready().find(
            f"//button[normalize-space()='{label}' or @aria-label='{label}']", "xpath"
        ).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def check(self, code):
        self.find(".cm-content").click()
        self.run("document.execCommand('selectAll')")
        self.run("document.execCommand('insertText', false, arguments[0])", code)
        stored = "return JSON.parse(localStorage['eightfold.draft'] ?? '{}').text"
        self.wait.until(lambda _: self.run(stored) == code)
        self.click("Check on every board")

    def saved(self, name):
        return self.wait.until(lambda _: self.run("return window[arguments[0]]", name))


def main_job(tab):
    tab.find("#board").click()
    tab.run("document.getElementById('board').select()")
    tab.press("2 3 4 1 5 x 7 6 8", Keys.ENTER)
    tab.find("[data-testid=board][data-tiles='2 3 4 1 5 0 7 6 8']")
    for algorithm, why in (("bfs", "waited longest"), ("astar", "lowest f")):
        Select(tab.ready().find("select[aria-label=Algorithm]")).select_by_value(algorithm)
        tab.run("document.activeElement.blur()")
        tab.ready().press(Keys.RIGHT, Keys.RIGHT)
        tab.shows("sentence", why)
        tab.find("canvas[data-drawn$=':2']")
        assert tab.run(COLOURS) > 20
        tab.press(Keys.END)
        tab.shows("sentence", "19 moves")
    assert len(tab.find("[data-testid=solution]").text) == 19
    tab.find("[data-testid=board][data-tiles='1 2 3 4 5 6 7 8 0']")


def map_and_exports(tab):
    tab.click("Map")
    tab.find("canvas[aria-label^='A map of 181,440'][data-drawn]")
    assert tab.run(COLOURS) > 20
    tab.click("Jump to the start")
    tab.click("Forward")
    tab.click("Export")
    tab.click("SVG")
    assert "<svg" in tab.saved("tree.svg")
    tab.click("PNG")
    assert tab.saved("tree.png").startswith("\x89PNG")
    tab.click("Close")


def reload(tab):
    tab.wait.until(lambda driver: "step=1" in driver.current_url)
    assert tab.run("return faults") == []
    tab.driver.refresh()
    tab.run(WATCH)
    tab.ready().shows("sentence", "Step 1.")
    tab.find("[data-testid=board][data-tiles='2 3 4 1 5 0 7 6 8']")


def own_heuristic(tab):
    tab.run("location.hash = 'board=4,1,2/5,0,3&screen=heuristics&heuristic=own'")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        tab.check(f"PORT, URL = {port}, 'http://127.0.0.1:{port}/'\n{CALLS_OUT}")
        tab.shows("printed", "tried both")
        tab.shows("verdict-admissible", "Yes")
        tab.check("def h(board, goal):\n    while True: pass")
        tab.shows("notice", "a loop that never ends")
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


def review_of_a_program(tab):
    tab.run("location.hash = 'screen=review'")
    tab.click("A Python program")
    tab.click("Run the program")
    tab.shows("verdict", "Its heuristic counts the blank")
    tab.shows("excerpt", "def h(board):")


def marking_a_class(tab):
    """A zip, whose one program needs NumPy. The single file has none, and says so."""
    packed = zipped({"ann/main.py": WITH_NUMPY, "bob/path.txt": "ullddrurdllurdruldr"})
    tab.run(f"""
        const data = new DataTransfer()
        data.items.add(new File([new Uint8Array({[*packed]})], "class.zip"))
        dispatchEvent(new DragEvent("drop", {{ dataTransfer: data, cancelable: true }}))""")
    tab.shows("tally", "1 right, 0 wrong, 1 not judged")
    tab.click("Run the program")
    if tab.driver.current_url.startswith("file:"):
        tab.shows("class", "It imports numpy")
    else:
        tab.shows("class", "h counts the blank")


def tour(tab, url):
    tab.driver.get(url)
    tab.run(WATCH)
    for part in (
        main_job,
        map_and_exports,
        reload,
        own_heuristic,
        review_of_a_program,
        marking_a_class,
    ):
        part(tab.ready())
    assert tab.run("return faults") == []


@pytest.fixture
def tab(request):
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(ENGINES[request.param]())
        except NoSuchDriverException as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(error.msg)
        driver.set_window_size(1366, 900)
        yield Tab(driver)


def saved_as_file(page, folder):
    (folder / "eightfold.html").write_bytes(page)
    return (folder / "eightfold.html").as_uri()


@pytest.mark.parametrize("tab", ENGINES, indirect=True)
def test_the_site(tab, site):
    tour(tab, site)


@pytest.mark.parametrize("tab", ENGINES, indirect=True)
def test_the_single_file(tab, tmp_path):
    tour(tab, saved_as_file(single_file(), tmp_path))


@pytest.mark.parametrize("tab", ["chromium"], indirect=True)
def test_the_page_needs_nothing_that_the_oldest_browsers_lack(tab, tmp_path):
    newer = subprocess.check_output(["node", ROOT / "tools/newer-features.js"], text=True)
    page = single_file().replace(b"<title>", (WITHOUT % newer).encode() + b"<title>", 1)
    tour(tab, saved_as_file(page, tmp_path))
    assert tab.run("return 'any' in AbortSignal") is False
