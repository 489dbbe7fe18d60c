import pytest
from playwright.sync_api import expect

from tests.browser.driver import App
from tools.browser import launch_options, served

expect.set_options(timeout=30_000)

TIDY = """() => {
    document.activeElement.blur()
    document.querySelectorAll("details").forEach(section => section.open = false)
    localStorage.clear()
    dispatchEvent(new StorageEvent("storage", { key: "eightfold.draft" }))
}"""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising code that only starts Python is a third of the cost of each new page.
    patient = "--js-flags=--wasm-tiering-budget=130000000"
    return {**browser_type_launch_args, **launch_options(patient)}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    # With no graphics card, painting every glide would take most of the tests' time.
    still = {"reduced_motion": "reduce", "viewport": {"width": 1366, "height": 768}}
    return browser_context_args | still


@pytest.fixture(scope="session")
def site():
    with served() as url:
        yield url


@pytest.fixture
def fresh(page):
    """A page of the test's own, not yet opened."""
    app = App(page)
    yield app
    app.assert_clean()


@pytest.fixture(scope="session")
def running(browser, browser_context_args, site):
    context = browser.new_context(**browser_context_args)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    yield App(context.new_page()).open(site)
    context.close()


@pytest.fixture
def app(running):
    """The page on its first example. Tests share it, since Python takes a while to start."""
    running.go("board=123456780&goal=snail").go("")
    running.page.evaluate(TIDY)
    yield running
    running.assert_clean()
