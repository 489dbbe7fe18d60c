"""Short heuristics to start from in the editor. The first is what it opens with."""

_DISTANCES = """\
WIDTH = {columns}

def {name}(board, goal):
    total = 0
    for cell, tile in enumerate(board):
        if {counts}:
            row, col = divmod(cell, WIDTH)
            r, c = divmod(goal.index(tile), WIDTH)
            total += abs(row - r) + abs(col - c)
    return total
"""


def _distances(name: str, counts: str = "tile != 0") -> str:
    return _DISTANCES.format(name=name, counts=counts, columns="{columns}")


OWN_EXAMPLES = {
    "misplaced": """\
# board and goal are tuples, row by row.
# The blank is 0.
def h(board, goal):
    return sum(
        tile != 0 and tile != wanted
        for tile, wanted in zip(board, goal)
    )
""",
    "manhattan": _distances("h"),
    "blank": _distances("h", "tile >= 0"),
    "pairs": "from itertools import combinations\n"
    + _distances("manhattan")
    + """
def pairs(tiles, wanted):
    own = [t for t in tiles if t and t in wanted]
    order = combinations(map(wanted.index, own), 2)
    return sum(a > b for a, b in order)

def h(board, goal):
    total = manhattan(board, goal)
    for i in range(0, len(board), WIDTH):
        row = slice(i, i + WIDTH)
        total += 2 * pairs(board[row], goal[row])
    for i in range(WIDTH):
        col = slice(i, None, WIDTH)
        total += 2 * pairs(board[col], goal[col])
    return total
""",
    "added": _distances("manhattan")
    + """
def misplaced(board, goal):
    pairs = zip(board, goal)
    return sum(0 != tile != own for tile, own in pairs)

def h(board, goal):
    return misplaced(board, goal) + manhattan(board, goal)
""",
    "corners": _distances("manhattan")
    + """
def h(board, goal):
    last = len(board) - 1
    corners = 0, WIDTH - 1, last - WIDTH + 1, last
    if board.index(0) in corners:
        return manhattan(board, goal)
    return 0
""",
}
