"""The page in headless Chromium at 1366x768, with bench/page.js in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools.browser import launch_options, served


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, str]]:
    with served() as url, sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options()), url


def new_tab(browser: Browser) -> Page:
    """In a new profile, so with nothing cached."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=Path(__file__).with_name("page.js"))
    return page


def opened(browser: Browser, url: str) -> Page:
    page = new_tab(browser)
    page.goto(url)
    until_ready(page)
    return page


def until_ready(page: Page) -> None:
    page.evaluate("bench.until(bench.isReady)")
