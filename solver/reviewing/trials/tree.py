"""One trial's whole search as a tree, with the program's own g and h."""

from collections import defaultdict
from dataclasses import replace

from solver.puzzle.board import BLANK, Board
from solver.puzzle.moves import MOVE_COSTS, successors
from solver.reviewing.observed import Node, as_values, trace_of
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.searches import Search, neighbours
from solver.reviewing.verdict import Showing
from solver.search.settings import Settings
from solver.search.trace import NO_PARENT


def showing_of(search: Search, evidence: Evidence, step: int | None) -> Showing:
    """It opens at the first step that is out of turn, if the verdict names a step."""
    settings = evidence.settings
    if settings.heuristic and not evidence.h:  # with no h to show, it is drawn by its depths
        settings = Settings("dfs" if evidence.is_depth_first else "bfs", cost=settings.cost)
    if evidence.goes_in_rounds and settings.algorithm not in ("iddfs", "idastar"):
        settings = replace(settings, algorithm="idastar" if settings.heuristic else "iddfs")
    steps = _steps(search, evidence)
    values = as_values(_nodes(search, evidence, steps))
    overlooked = trace_of(values, search.trial.puzzle, settings).overlooked or {}
    at = sum(each.number <= step for each in steps) if step else 0
    return Showing(settings, values, at, overlooked.get(at))


class _Step:
    def __init__(self, number: int, board: Board, g: int, parent: _Step | None) -> None:
        self.number, self.board, self.g, self.parent = number, board, g, parent
        self.children: dict[Board, _Step] = {}


def _steps(search: Search, evidence: Evidence) -> list[_Step]:
    """Each take, under the earlier one that made it. A copy that no take can have made is left out,
    and so is all that comes of an illegal move."""
    costs, own_g = MOVE_COSTS[evidence.cost], evidence.g
    boards = search.boards
    known_g = [own_g.of(take) if own_g else None for take in search.takes]
    known_g = [0, *known_g][-len(boards) :]
    steps: list[_Step] = []
    by_board: dict[Board, list[_Step]] = defaultdict(list)
    for number, (board, g) in enumerate(zip(boards, known_g, strict=True), 1):
        if not steps or (board == search.start and evidence.goes_in_rounds):
            step = _Step(number, board, 0, None)
            by_board.clear()
        else:
            near = (by_board.get(each, [])[-8:] for each in neighbours(board, evidence.shape))
            offers = {
                parent: parent.g + costs[parent.board[board.index(BLANK)]]
                for parents in near
                for parent in parents
                if board not in parent.children
            }
            if not offers:
                continue
            if evidence.is_depth_first:
                parent = max(offers, key=lambda each: (offers[each] == g, each.number))
            else:
                parent = min(offers, key=lambda each: (offers[each] != g, offers[each]))
            step = parent.children[board] = _Step(number, board, offers[parent], parent)
        steps.append(step)
        by_board[board].append(step)
    return steps


def _nodes(search: Search, evidence: Evidence, steps: list[_Step]) -> list[Node]:
    """The steps, and the boards that they made and that were left waiting."""
    h = evidence.h
    turn = {step: number for number, step in enumerate(steps, 1)}
    nodes: list[Node] = []
    rows: dict[_Step, int] = {}
    met: set[Board] = set()

    def add(parent: int, letter: str, board: Board, step: _Step | None) -> None:
        if step:
            rows[step] = len(nodes)
        met.add(board)
        nodes.append(Node(parent, letter, (h and h(board)) or 0, turn[step] if step else 0))

    for step in steps:
        if step.parent is None:
            met.clear()
            add(NO_PARENT, "", step.board, step)
        for letter, board in successors(step.board, evidence.shape).items():
            if board in step.children:
                add(rows[step], letter, board, step.children[board])
            elif board in search.seen and board not in met and step.board != evidence.goal:
                add(rows[step], letter, board, None)
    return nodes
