"""What the tree's canvas really shows, read from the calls that paint it."""

from collections import defaultdict

from playwright.sync_api import expect

from tests.browser.test_stepping import NILSSON

# Keeps each box of the latest frame, with the texts that were then written inside it.
RECORD = """canvas => {
    const context = canvas.getContext("2d")
    const before = (name, note) => context[name] = (...args) => {
        note(...args)
        CanvasRenderingContext2D.prototype[name].apply(context, args)
    }
    before("clearRect", () => canvas.boxes = [])
    before("roundRect", (x, y, width, height) =>
        canvas.boxes.push({ x, y, width, height, texts: [] }))
    before("fillText", (text, x, y) => {
        const box = canvas.boxes.at(-1)
        if (!box) return
        const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height]
        if (0 < across && across < 1 && 0 < down && down < 1) box.texts.push([text, across, down])
    })
}"""
STOP = """canvas => {
    for (const name of ["clearRect", "roundRect", "fillText"]) delete canvas.getContext("2d")[name]
    return canvas.boxes
}"""


def board_in(box):
    cells = ["0"] * 9
    for text, across, down in box["texts"]:
        cells[3 * int(3 * down) + int(3 * across)] = text
    return "".join(cells)


def test_the_tree_shows_the_boards_of_nilssons_example_tile_by_tile(app):
    app.go(f"{NILSSON}&step=1")
    canvas = app.page.locator(".scene canvas")
    canvas.evaluate(RECORD)
    app.press("ArrowRight")
    expect(app.page.locator(".scene canvas[data-drawn$=':2']")).to_be_visible()
    boxes = canvas.evaluate(STOP)

    cards = [box for box in boxes if len(box["texts"]) > 1]  # the rest are expansion numbers
    frame = canvas.bounding_box()
    levels = defaultdict(list)
    for card in sorted(cards, key=lambda card: (card["y"], card["x"])):
        assert 0 <= card["x"] <= frame["width"] - card["width"]
        assert 0 <= card["y"] <= frame["height"] - card["height"]
        levels[card["y"]].append(board_in(card))
    assert list(levels.values()) == [
        ["283164705"],
        ["283164075", "283104765", "283164750"],
        ["283014765", "203184765", "283140765"],
    ]
