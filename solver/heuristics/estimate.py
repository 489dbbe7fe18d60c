"""What a search needs of a heuristic."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from solver.messages import Message, say
from solver.puzzle.board import Board, Shape
from solver.puzzle.moves import MOVE_COSTS, SWAP, Move

Node = tuple[Any, Move, int, int, float]
"""For IDA*: a board, the move that made it, its depth, its g and its h."""
MakeChildren = Callable[[Node, float], list[Node]]
"""A node's children, by every move but the one straight back. The first move's comes last, to be on
top of a stack. Any whose g + h is at least the given number may be left out."""


class Part(NamedTuple):
    """One term of h on a board, and what each tile adds to it."""

    name: Message
    total: float
    by_tile: Mapping[int, float | str]
    """Where tiles count only together, the letter of their group."""


def part(name: str, by_tile: Mapping[int, float]) -> Part:
    return Part(say(f"part.{name}"), sum(by_tile.values()), {t: n for t, n in by_tile.items() if n})


class Estimate(ABC):
    """A heuristic that has been set up for one goal. Call it on a board for h."""

    def __init__(self, goal: Board, shape: Shape) -> None:
        self.goal = goal
        self.shape = shape
        self.move_costs = MOVE_COSTS["unit"]

    @abstractmethod
    def __call__(self, board: Board) -> float: ...

    def after(self, move: Move, board: Board, h: float) -> float:
        """h for the `board` that `move` made from one worth `h`. Override where that is quicker."""
        return self(board)

    def on_each(self, boards: Sequence[Board]) -> Iterable[float]:
        """h for many boards of a puzzle that is small enough to list. The same goes here."""
        return map(self, boards)

    def parts(self, board: Board) -> list[Part]:
        """Where h comes from, for the page to draw on the board."""
        return [Part(say("part.whole"), self(board), {})]

    def for_cost(self, cost: str) -> Estimate:
        """Sets it up for a kind of move cost. No move costs less than 1, so h can stay as it is."""
        self.move_costs = MOVE_COSTS[cost]
        return self

    # For IDA*, which lets a heuristic keep boards in a form of its own.

    def prepare(self, board: Board) -> Any:
        """That form of a board. It begins with the tiles, cell by cell."""
        return board

    def child_maker(self) -> MakeChildren:
        costs, after = self.move_costs, self.after

        def make_children(node: Node, too_high: float) -> list[Node]:
            board, last_move, depth, parent_g, parent_h = node
            children = []
            for move in last_move.onward_reversed:
                tile = board[move.cell]
                child = board.translate(SWAP[tile])
                g, h = parent_g + costs[tile], after(move, child, parent_h)
                if g + h < too_high:
                    children.append((child, move, depth + 1, g, h))
            return children

        return make_children

    # For a heuristic with tables to build. Building yields its progress.

    def get_ready(self) -> Iterator[Message]:
        yield from ()

    def is_ready(self) -> bool:
        return True


class NoEstimate(Estimate):
    """h = 0, which turns an informed search into its blind relative."""

    def __call__(self, board: Board) -> float:
        return 0

    def after(self, move: Move, board: Board, h: float) -> float:
        return 0


class Weighted(Estimate):
    """Another heuristic, times a weight."""

    def __init__(self, plain: Estimate, weight: float) -> None:
        super().__init__(plain.goal, plain.shape)
        self.move_costs = plain.move_costs
        self._plain = plain
        self._weight = weight

    def __call__(self, board: Board) -> float:
        return self._weight * self._plain(board)
