"""A search tree as it grows. A search writes in it, and the driver turns it into a Trace."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Any

from solver.messages import Message, say
from solver.puzzle.board import BLANK, Board, Puzzle
from solver.puzzle.moves import BOARD_ORDERS, LETTERS, MOVE_COSTS, Move, in_order, openings
from solver.search.settings import Settings
from solver.search.trace import (
    NO_PARENT,
    Frontier,
    Outcome,
    Score,
    Trace,
    WhyDropped,
    WhyNotAdded,
    WhyNotExpanded,
)

Steps = Generator[int]
"""A search yields each node as it takes it. That lets the driver record, pause and stop it."""
Pauses = Generator[None]
"""A search that does its own recording yields between steps."""
AddChild = Callable[[Board, int, Move], int]
"""From a board, its parent's row and the move between them, to the new node's row."""


class Tree:
    """Trace says what each field holds."""

    def __init__(self, puzzle: Puzzle, settings: Settings, record: int | None = None) -> None:
        self.puzzle = puzzle
        self.settings = settings
        self.tests_on_generate = settings.goal_test == "generate"
        self.skips_expanded = settings.repeats == "on-take"
        self.letter_order = LETTERS if settings.order in BOARD_ORDERS else settings.order
        goes_back = settings.repeats in ("on-take", "none")
        self.openings = openings(puzzle.shape, self.letter_order, goes_back)

        self.boards: list[Board] = []
        self.parents: list[int] = []
        self.moves: list[Move] = []
        self.scores: list[Score] = []
        self.taken: list[int] = []
        self.ends: tuple[int, ...] = ()
        self.not_expanded: dict[int, WhyNotExpanded] = {}
        self.dropped: dict[int, tuple[int, WhyDropped]] = {}
        self.replaces: dict[int, int] = {}
        self.not_added: WhyNotAdded = "reached"
        self.frontier_rule = Frontier("queue", lambda trace: range(len(trace.boards)))
        self.outcome: Outcome = "exhausted"
        """What it will mean if the search ends now."""
        self.guide: Callable[[], Iterator[int]] | None = None
        """In Review, a student's choices, which stand in for a priority frontier's own."""
        self.add_child = sorting_moves(
            _adder(self.boards, self.parents, self.moves), settings.order
        )
        self._expanded_boards: set[Board] = set()
        self._taken_nodes: set[int] = set()
        self._is_in_mid_step = False

    # What a search calls.

    def add_root(self, board: Board) -> int:
        return self.add_child(board, NO_PARENT, self.openings[board.index(BLANK)])

    def found(self, *ends: int) -> None:
        """Ends the search at a node, or at two where the start's tree and the goal's meet."""
        self.ends, self.outcome = ends, "solved"
        if self.taken[-1] in ends:
            self.not_expanded[self.taken[-1]] = "goal"

    def stuck(self) -> None:
        self.outcome = "stuck"

    def drop(self, nodes: Iterable[int], why: WhyDropped) -> None:
        self.dropped |= dict.fromkeys(nodes, (len(self.taken), why))

    def was_taken(self, node: int) -> bool:
        self._catch_up()
        return node in self._taken_nodes

    def was_expanded(self, board: Board) -> bool:
        self._catch_up()
        return board in self._expanded_boards

    def _catch_up(self) -> None:
        """Few searches ask about earlier steps, so the answers are gathered only when one does."""
        nodes = self.taken[len(self._taken_nodes) : -1]
        self._taken_nodes.update(nodes)
        if self.settings.repeats != "reopen":
            self._expanded_boards.update(
                [self.boards[n] for n in nodes if n not in self.not_expanded]
            )

    def forget_expanded(self) -> None:
        self._taken_nodes.update(self.taken)
        self._expanded_boards.clear()

    def skip_if_expanded(self, node: int) -> bool:
        if self.was_expanded(self.boards[node]):
            self.not_expanded[node] = "skipped"
        return node in self.not_expanded

    def note_h(self, node: int) -> float:
        """A node's h, for a search that goes by h alone. It becomes the node's priority."""
        self.score_new_nodes(lambda g, h: h)
        return self.scores[node].priority

    def score_new_nodes(self, priority: Callable[[int, float], float]) -> None:
        estimate, costs = self.settings.estimate(self.puzzle), MOVE_COSTS[self.settings.cost]
        known: dict[tuple[int, float], Score] = {}
        for row in range(len(self.scores), len(self.boards)):
            board, move = self.boards[row], self.moves[row]
            if self.parents[row] == NO_PARENT:
                g, h = 0, estimate(board)
            else:
                parent = self.scores[self.parents[row]]
                g, h = parent.g + costs[board[move.source]], estimate.after(move, board, parent.h)
            self.scores.append(
                known.get((g, h)) or known.setdefault((g, h), Score(g, h, priority(g, h)))
            )

    # What the driver calls.

    @property
    def generated(self) -> int:
        return len(self.boards)

    def progress(self) -> Message:
        return say("search.progress", count=self.generated)

    def advance(self, steps: Iterator[Any], count: int) -> bool:
        """Runs so many steps, and says whether the search goes on."""
        wanted = len(self.taken) + count
        self.taken.extend(islice(steps, count))
        self._is_in_mid_step = len(self.taken) == wanted
        return self._is_in_mid_step

    def finish(self, stopped: Outcome | None = None, **more: Any) -> Trace:
        if self._is_in_mid_step:
            self.taken.pop()  # the search had taken this node, but not yet looked at it
        if self.frontier_rule.kind == "layers":
            self.note_h(0)
        more.setdefault("single_steps", len(self.taken))
        return Trace(
            self.puzzle,
            self.settings,
            stopped or self.outcome,
            self.frontier_rule,
            self.boards,
            self.parents,
            self.moves,
            self.scores,
            self.taken,
            self.ends,
            self.not_expanded,
            self.dropped,
            self.replaces,
            self.not_added,
            **more,
        )


def _adder(boards: list[Board], parents: list[int], moves: list[Move]) -> AddChild:
    """Adds a node and gives its row. It runs for every node, and is quicker than a method."""

    def add(board: Board, parent: int, move: Move) -> int:
        boards.append(board)
        parents.append(parent)
        moves.append(move)
        return len(boards) - 1

    return add


def sorting_moves(add: AddChild, order: str) -> AddChild:
    """Where the order of successors depends on the board, it is worked out as a node is added."""
    if order in BOARD_ORDERS:
        return lambda board, parent, move: add(board, parent, in_order(move, board, order))
    return add
