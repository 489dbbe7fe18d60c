"""Takes the README's picture."""

from playwright.sync_api import sync_playwright

from tools.browser import launch_options, served

NILSSON = "#board=283164705&goal=123804765&heuristic=misplaced&order=lurd&step=5"

with served() as url, sync_playwright() as playwright:
    browser = playwright.chromium.launch(**launch_options())
    page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    page.goto(url + NILSSON)
    page.wait_for_selector("canvas[data-drawn$=':5']")
    page.screenshot(path="docs/search.png", animations="disabled")
