"""Which rules fit a row of boards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.judging.forms import is_path, letters_along
from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.moves import successors
from solver.reviewing.following import Follower, follow
from solver.reviewing.verdict import Brief
from solver.reviewing.written.checks.rules import Rule, is_far_fetched, rules
from solver.search.promises import promises_best_path
from solver.search.settings import Settings

BY_CHANCE = 10
"""With so many rules, some far-fetched one often fits about this many steps."""
_MOST_STEPS_FOR_EVERY_RULE = 20_000
"""In a longer trace, one rule for repeats is enough for each method."""


class Fit(NamedTuple):
    rule: Rule
    tree: Follower
    boards: Sequence[Board]
    """As they were followed, with any first boards that the student left unsaid."""


class Fitting(NamedTuple):
    puzzle: Puzzle
    boards: Sequence[Board]
    """Up to the goal."""
    whole: list[Rule]
    """The rules that fit every step and have the fewest mistakes."""
    best: Fit | None
    """The first of those."""
    longest: Fit
    """The sound rule that fits longest."""
    overrun: int
    """How many boards it went on to take after the goal."""

    @property
    def step(self) -> int | None:
        """The first that no sound rule allows."""
        miss = self.longest.tree.miss
        return miss and max(1, miss.at + 1 - (len(self.longest.boards) - len(self.boards)))

    @property
    def is_over(self) -> bool:
        """Whether the search got to its goal. A log of expansions has no line for that."""
        _, goal, shape = self.puzzle
        if goal in (self.boards[-1], *successors(self.boards[-1], shape).values()):
            return True
        return self.best is not None and (self.best.tree.ends_early or self.best.tree.is_goal_next)


def fitting(puzzle: Puzzle, boards: Sequence[Board], brief: Brief) -> Work[Fitting]:
    start, goal, shape = puzzle
    end = boards.index(goal) + 1 if goal in boards else len(boards)
    boards, later = boards[:end], [board for board in boards[end:] if board != goal]
    # What follows may be the path, or another search.
    is_the_path = start in later and is_path(later[:3], shape)
    goes_on = later[:1] != [start] and not is_the_path and not is_path([start, *later, goal], shape)
    is_a_layer = _are_as_deep_as_the_goal(later, boards, shape)
    overrun = len(later) if goes_on and not is_a_layer else 0
    descent = len(letters_along([*dict.fromkeys(boards)], shape))
    whole: list[Rule] = []
    best: Fit | None = None
    sound: dict[tuple[str | None, str], Fit] = {}
    """For each heuristic and cost, the sound rule that fits longest."""
    for rule in rules(brief, puzzle, descent):
        if whole and len(rule.mistakes) > len(whole[0].mistakes):
            break
        is_known = any(_method(rule) == _method(other) for other in whole)
        if is_known and len(boards) > _MOST_STEPS_FOR_EVERY_RULE:
            continue
        yield say("review.fitting")
        yield from rule.settings.estimate(puzzle).get_ready()
        fit, kind = _fit(puzzle, rule, boards, brief), (rule.settings.heuristic, rule.settings.cost)
        if not rule.mistakes:
            sound[kind] = max(sound.get(kind, fit), fit, key=_reach)
        if fit.tree.miss is None:
            if best is None or len(fit.rule.mistakes) < len(best.rule.mistakes):
                whole, best = [], fit
            whole += [fit.rule] * (len(fit.rule.mistakes) == len(best.rule.mistakes))
    longest = max(sound.values(), key=_reach)
    if best and "algorithm" in brief.named:  # another heuristic that lasts longer is only chance
        longest = sound[best.rule.settings.heuristic, best.rule.settings.cost]
    elif "algorithm" in brief.named:
        longest = max(
            sound.values(),
            key=lambda fit: _reach(fit) - BY_CHANCE * is_far_fetched(fit.rule.settings, brief),
        )
    return Fitting(puzzle, boards, whole, best, longest, overrun)


def _are_as_deep_as_the_goal(later: list[Board], boards: Sequence[Board], shape: Shape) -> bool:
    """A search that is written layer by layer may finish the goal's."""
    depths = {boards[0]: 0}
    for board in boards if later else ():
        for new in successors(board, shape).values():
            depths.setdefault(new, depths.get(board, 0) + 1)
    return all(depths.get(board) == depths.get(boards[-1]) for board in later)


def _method(rule: Rule) -> Settings:
    return replace(rule.settings, repeats="")


def _reach(fit: Fit) -> float:
    """Counted back from the end, since fits may differ in the first boards that they add."""
    return fit.tree.miss.at - len(fit.boards) if fit.tree.miss else 0


def _fit(puzzle: Puzzle, rule: Rule, boards: Sequence[Board], brief: Brief) -> Fit:
    settings = rule.settings
    if settings.algorithm == "iddfs" and [*boards[1:2]] != [*boards[:1]]:
        boards = [puzzle.start, *boards]  # their first bound is 1
    tree = follow(puzzle, settings, boards)
    if tree.ends_early and not tree.is_goal_next:
        hasty = replace(settings, goal_test="generate")
        is_spoilt = promises_best_path(settings) and settings.cost != "unit"
        is_mistake = is_spoilt and brief.named.get("goal-test") != "generate"
        rule = Rule(hasty, (*rule.mistakes, "early-goal-test") if is_mistake else rule.mistakes)
    return Fit(rule, tree, boards)
