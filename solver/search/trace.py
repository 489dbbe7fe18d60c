"""A search's own bookkeeping, which is also its record."""

from collections.abc import Generator
from typing import Literal

from solver.puzzle.board import BLANK, Board, Puzzle
from solver.puzzle.moves import Move, openings
from solver.search.settings import Settings

NO_PARENT = -1

Search = Generator[None, None, None]
"""A search fills in a trace. It pauses, between steps, whenever it has passed `pause_at` nodes."""

Outcome = Literal["solved", "unsolvable", "exhausted", "limit", "cancelled"]


class Trace:
    """The search tree as parallel lists, with a row for each node in the order it was generated.

    A parent is a row number, not an object: that is faster, and freeing a long chain of linked
    objects overflows the stack in Pyodide.
    """

    def __init__(self, puzzle: Puzzle, settings: Settings) -> None:
        self.puzzle = puzzle
        self.settings = settings
        self.pause_at = 0
        self.outcome: Outcome = "cancelled"
        """Stays "cancelled" unless the driver sees the search to an end."""

        self.boards: list[Board] = []
        self.parents: list[int] = []
        self.moves: list[Move] = []
        self.costs: list[int] = []
        """g, for the searches that need it. It is always the node's depth."""
        self.estimates: list[float] = []
        """h, for the searches that use a heuristic."""
        self.entries: list[tuple[float, float, int]] = []
        """What a priority queue sorts by, for the searches that have one."""

        self.taken: list[int] = []
        """The row that each step took from the frontier."""
        self.unexpanded: set[int] = set()
        """Rows that were taken but not expanded."""
        self.replaced_by: dict[int, int] = {}
        """For a row whose board was reached again more cheaply, the newer row."""
        self.path: list[int] = []
        """The rows from start to goal, once found."""
        self.solution: str | None = None

    def add_root(self, board: Board) -> int:
        self.boards.append(board)
        self.parents.append(NO_PARENT)
        self.moves.append(openings(self.puzzle.shape, self.settings.order)[board.index(BLANK)])
        return len(self.boards) - 1

    def lineage(self, row: int) -> list[int]:
        """The rows from the root down to `row`."""
        rows = []
        while row != NO_PARENT:
            rows.append(row)
            row = self.parents[row]
        return rows[::-1]

    def letters(self, row: int) -> str:
        """The moves from the root to `row`."""
        return "".join(self.moves[node].letter for node in self.lineage(row))

    def finish(self, row: int) -> None:
        """Ends the search at the goal's row."""
        if self.taken and self.taken[-1] == row:
            self.unexpanded.add(row)
        self.path = self.lineage(row)
        self.solution = self.letters(row)

    @property
    def generated(self) -> int:
        return len(self.boards)

    @property
    def expanded(self) -> int:
        return len(self.taken) - len(self.unexpanded)
