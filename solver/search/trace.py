"""A search's own bookkeeping, which is also its record."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from solver.puzzle.board import BLANK, Board, Puzzle
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import Move, backwards, openings
from solver.puzzle.ranks import RankArray
from solver.search.scores import Score
from solver.search.settings import Settings

NO_PARENT = -1
RECORDED_NODES = 1_000_000
"""How much of itself a search records if it needs no record to run."""
RECORDED_NODES_IF_LARGE = 4_000
"""On a large board the answer matters more, and recording is ten times slower than searching."""

Search = Generator[None, None, None]
"""A search fills in a trace. It pauses, between steps, whenever it has passed `pause_at` nodes."""

Outcome = Literal["solved", "unsolvable", "exhausted", "node-limit", "depth-limit", "cancelled"]


class Round(NamedTuple):
    bound: float
    root: int | None
    """None for a round that came after the record was full."""


class Trace:
    """The search tree as parallel lists, with a row for each node in the order it was generated.

    A parent is a row number, not an object: that is faster, and freeing a long chain of linked
    objects overflows the stack in Pyodide. The busiest searches append to the lists themselves.
    """

    def __init__(self, puzzle: Puzzle, settings: Settings, record: int | None = None) -> None:
        self.puzzle = puzzle
        self.settings = settings
        usual = RECORDED_NODES if can_be_listed(puzzle.shape) else RECORDED_NODES_IF_LARGE
        self.record = usual if record is None else record
        self.pause_at = self.stop_at = 0
        """The driver's: a count of nodes past which to pause, and the limit."""
        self.outcome: Outcome = "cancelled"
        """Stays "cancelled" unless the driver sees the search to an end."""

        self.boards: list[Board] = []
        self.parents: list[int] = []
        self.moves: list[Move] = []
        self.scores: list[Score] = []
        """For the searches with a priority queue."""
        self.estimates: list[float] = []
        """h, for the searches in rounds."""

        self.taken: list[int] = []
        """The rows, in the order that they were taken from the frontier."""
        self.unexpanded: set[int] = set()
        """Rows that were taken but not expanded: the goal, and those at a depth limit."""
        self.cut_off: list[int] = []
        """Rows that were over a bound, and so never entered the frontier."""
        self.replaced_by: dict[int, int] = {}
        """For a row whose board was reached again more cheaply, the newer row."""
        self.rounds: list[Round] = []
        self.totals: tuple[int, int, int] | None = None
        """Expanded, generated and duplicates, from a search that may go on past its record."""
        self.outran_record = False

        self.path: list[int] = []
        """The rows from start to goal, once found."""
        self.solution: str | None = None

    def add(self, board: Board, parent: int, move: Move) -> int:
        self.boards.append(board)
        self.parents.append(parent)
        self.moves.append(move)
        return len(self.boards) - 1

    def add_root(self, board: Board) -> int:
        return self.add(board, NO_PARENT, self.opening(board))

    def opening(self, board: Board) -> Move:
        return openings(self.puzzle.shape, self.settings.order)[board.index(BLANK)]

    def reached_from(self, root: Board) -> dict[Board, int] | RankArray:
        """Adds a root, and gives the search's table of reached boards, holding just that."""
        by_rank = self.settings.visited == "cantor"
        reached: dict[Board, int] | RankArray = RankArray(self.puzzle.shape) if by_rank else {}
        reached[root] = self.add_root(root)
        return reached

    def lineage(self, row: int) -> list[int]:
        """The rows from the root down to `row`."""
        rows = []
        while row != NO_PARENT:
            rows.append(row)
            row = self.parents[row]
        return rows[::-1]

    def is_on_path(self, board: Board, row: int) -> bool:
        while row != NO_PARENT and self.boards[row] != board:
            row = self.parents[row]
        return row != NO_PARENT

    def finish(self, *ends: int) -> None:
        """Ends the search at a row: one in the start's tree, one in the goal's, or one in each."""
        self.unexpanded.update(row for row in ends if row in self.taken[-1:])
        forward: list[int] = []
        backward: list[int] = []
        for rows in map(self.lineage, ends):
            (forward if self.boards[rows[0]] == self.puzzle.start else backward).extend(rows)
        self.path = forward + backward[::-1]
        self.solution = self._letters(forward) + backwards(self._letters(backward))

    def _letters(self, rows: list[int]) -> str:
        return "".join(self.moves[row].letter for row in rows)

    @property
    def expanded(self) -> int:
        return self.totals[0] if self.totals else len(self.taken) - len(self.unexpanded)

    @property
    def generated(self) -> int:
        return self.totals[1] if self.totals else len(self.boards)
