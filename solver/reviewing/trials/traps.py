"""Starts on which a suspected mistake does harm.

Some mistakes spoil only a few starts in a hundred, and which those are depends on ties and on the
order of moves. So a search of ours that has the mistake picks them out, and the program is then
tried on those. Only what the program itself does there can convict it.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, cycle, islice
from typing import NamedTuple

from solver.heuristics.estimate import Estimate
from solver.puzzle.board import Board, Puzzle
from solver.puzzle.moves import LETTERS, successors
from solver.reviewing.conventions import exactly
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.moving import Mover
from solver.reviewing.trials.orders import rounds_of
from solver.reviewing.trials.starts import shuffled_starts
from solver.reviewing.verdict import Mistake
from solver.search.driver import run
from solver.search.settings import CHOICES, Settings


class Suspicion(NamedTuple):
    is_a_trap: Callable[[Board], bool]
    distances: range
    boards_sifted: int
    """At each distance."""
    traps_wanted: int
    is_likely: bool = False
    """If so, it must pass a trap to be called right."""
    seen: Mistake | None = None
    """The mistake, if it was seen to be made. That does harm on some start, if on none in reach."""


def suspicion_of(evidence: Evidence) -> Suspicion | None:
    if not evidence.solved or not evidence.promises_best_path:
        return None
    if evidence.cost != "unit" and not any(evidence.goal in s.boards for s in evidence.solved):
        return _of_an_early_goal_test(evidence)
    if evidence.algorithm not in evidence.fits:  # with no mistake in mind, any start may show one
        return Suspicion(lambda _: True, range(9, 17), 12, traps_wanted=48)
    if evidence.algorithm == "astar":
        return _of_keeping_the_first_path(evidence)
    if evidence.algorithm in ("iddfs", "idastar") and has_one_table(evidence):
        return _of_one_table(evidence)
    return None


def traps_for(suspicion: Suspicion, mover: Mover, evidence: Evidence) -> list[Board]:
    sifted = (
        start
        for distance in suspicion.distances
        for start in shuffled_starts(distance, mover, evidence.distances)[: suspicion.boards_sifted]
    )
    return [*islice(filter(suspicion.is_a_trap, sifted), suspicion.traps_wanted)]


def _misleads(twins: Iterator[Settings], evidence: Evidence, start: Board) -> bool:
    found = run(Puzzle(start, evidence.goal, evidence.shape), next(twins)).cost
    return found != evidence.least(start)


def _of_an_early_goal_test(evidence: Evidence) -> Suspicion | None:
    """It ends by way of whichever board next to the goal it takes first."""
    goal, shape = evidence.goal, evidence.shape
    last_moves = {board: evidence.least(board) for board in successors(goal, shape).values()}
    h = {board: (evidence.h and evidence.h(board)) or 0 for board in last_moves}
    if h == last_moves:
        return None
    cheapest = Settings("astar", "manhattan", cost=evidence.cost)

    def is_a_trap(start: Board) -> bool:
        g = {board: run(Puzzle(start, board, shape), cheapest).cost or 0 for board in last_moves}
        first = min(g, key=lambda board: (g[board] + h[board], -last_moves[board]))
        return g[first] + last_moves[first] > min(g[board] + last_moves[board] for board in g)

    return Suspicion(is_a_trap, range(6, 14), 250, traps_wanted=2, seen="early-goal-test")


def _paths_kept(evidence: Evidence) -> set[str]:
    """What its own g shows of the boards that it took after meeting a better path to them."""
    kept = set()
    for search in evidence.solved if evidence.g else ():
        own_g = {take.board: evidence.g.of(take) for take in search.takes[::-1] if evidence.g}
        for turn in evidence.turns[search]:
            if turn.best_g < turn.first_g:
                kept.add("better" if own_g.get(turn.board) == turn.best_g else "first")
    return kept


def _of_keeping_the_first_path(evidence: Evidence) -> Suspicion | None:
    """With the program's very ties if we have them, or else with each rule for ties in turn."""
    kept = _paths_kept(evidence)
    if "better" in kept:
        return None
    careless = Settings("astar", evidence.settings.heuristic, repeats="first", cost=evidence.cost)
    longest = max(evidence.solved, key=lambda search: len(search.boards))
    twin = exactly(longest.trial.puzzle, careless, longest.boards[:-1])
    twins = [twin] if twin else [replace(careless, ties=ties) for ties in CHOICES["ties"]]
    twins = [each for each in twins if each.ties != "low-g"]  # which meet the best path first
    if not twins:
        return None
    is_a_trap, wanted = partial(_misleads, cycle(twins), evidence), 4 * len(twins)
    seen: Mistake | None = "keeps-first-path" if kept else None
    if careless.heuristic == "manhattan":
        return Suspicion(is_a_trap, range(10, 16), 200, wanted, is_likely=True, seen=seen)
    # With a weaker h it does harm more seldom, and farther out.
    farthest = 20 if kept else 16
    return Suspicion(is_a_trap, range(14, farthest + 1), 200, wanted, seen=seen)


def has_one_table(evidence: Evidence) -> bool:
    """Whether no round ever takes a board twice, though there are many paths to most."""
    rounds = (each for search in evidence.solved for each in rounds_of(search))
    return evidence.goes_in_rounds and all(len(each) == len({*each}) for each in rounds)


def _of_one_table(evidence: Evidence) -> Suspicion:
    order, (_, goal, shape) = _order_of_moves(evidence), evidence.solved[0].trial.puzzle
    h: Estimate = evidence.settings.estimate(Puzzle(goal, goal, shape))

    def reaches_goal(board: Board, moves_left: int, seen: set[Board]) -> bool:
        seen.add(board)
        if board == goal or max(h(board), 1) > moves_left:
            return board == goal
        children = successors(board, shape, order).values()
        return any(reaches_goal(new, moves_left - 1, seen) for new in children if new not in seen)

    def is_a_trap(start: Board) -> bool:
        return not reaches_goal(start, evidence.distances.of(start) or 0, set())

    is_blind = evidence.settings.heuristic is None
    return Suspicion(is_a_trap, range(5, 12) if is_blind else range(5, 19), 100, 8, is_likely=True)


def _order_of_moves(evidence: Evidence) -> str:
    """By which of two successors it usually gets to first."""
    comes_first: Counter[tuple[str, str]] = Counter()
    for search in evidence.solved:
        boards = rounds_of(search)[-1]
        steps = {board: step for step, board in enumerate(boards)}
        for board in boards:
            children = successors(board, evidence.shape).items()
            later = sorted(
                (steps[new], way) for way, new in children if steps.get(new, 0) > steps[board]
            )
            comes_first.update(combinations([way for _, way in later], 2))

    def losses(way: str) -> int:
        return sum(comes_first[other, way] > comes_first[way, other] for other in LETTERS)

    return "".join(sorted(LETTERS, key=losses))
