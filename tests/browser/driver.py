"""The page as a user meets it. It also watches for errors, and for requests to other hosts."""

from playwright.sync_api import expect

# `expect` polls ever more slowly, which over all these waits would add minutes.
UNTIL = """wanted => new Promise(done => {
    const { dataset } = document.body
    const finish = () => (watcher.disconnect(), clearTimeout(patience), done(dataset.state))
    const check = () => dataset.state === wanted && finish()
    const [watcher, patience] = [new MutationObserver(check), setTimeout(finish, 60_000)]
    watcher.observe(document.body, { attributes: true })
    check()
})"""


class App:
    def __init__(self, page):
        self.page = page
        self.home = ""
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.context.on("request", self._check_origin)
        self.slider = page.get_by_role("slider", name="Step")

    def _check_origin(self, request):
        if not request.url.startswith((self.home, "data:", "blob:")):
            self.faults.append(f"requested {request.url}")

    def assert_clean(self):
        faults, self.faults = self.faults, []
        assert faults == [], faults

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def open(self, url, address="", state="ready"):
        self.home = url
        self.page.goto(f"{url}#{address}")
        return self.until(state)

    def go(self, address, state="ready"):
        self.page.evaluate("address => { location.hash = address }", address)
        return self.until(state)

    def until(self, state="ready"):
        assert self.page.evaluate(UNTIL, state) == state
        return self

    def field(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def type(self, text, field="Start board"):
        self.field(field).fill(text)
        self.field(field).press("Enter")
        return self.until()

    def choose(self, menu, value):
        self.page.get_by_role("combobox", name=menu, exact=True).select_option(value)
        return self.until()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def unfold(self, title):
        section = self.page.locator("details", has=self.page.get_by_role("heading", name=title))
        if section.get_attribute("open") is None:
            section.locator("summary").click()

    def tile(self, number, board="board"):
        return self[board].get_by_role("button", name=f"Tile {number},")

    def swap(self, tile, other):
        self.button("Swap tiles").click()
        self.tile(tile).drag_to(self.tile(other))
        self.button("Swap tiles").click()

    def expect_board(self, tiles, board="board"):
        expect(self[board]).to_have_attribute("data-tiles", tiles)

    def expect_counts(self, expanded, generated):
        expect(self["expanded"]).to_have_text(f"{expanded:,}")
        expect(self["generated"]).to_have_text(f"{generated:,}")
