"""Which rules fit a row of boards, and which goal it was heading for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.judging.forms import letters_along
from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Puzzle, Shape
from solver.puzzle.moves import successors
from solver.puzzle.parity import is_solvable
from solver.reviewing.following import Follower
from solver.reviewing.rules import Rule, is_far_fetched, rules
from solver.reviewing.verdict import Brief
from solver.search.promises import promises_best_path
from solver.search.settings import Settings

BY_CHANCE = 10
"""With so many rules, some far-fetched one often fits about this many steps."""
_ENOUGH_TO_GUESS_A_GOAL = 5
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

    @property
    def merit(self) -> tuple[bool, bool, int]:
        return bool(self.whole), not self.overrun, self.step or len(self.boards)


def are_adjacent(board: Board, other: Board, shape: Shape) -> bool:
    return is_path([board, other], shape)


def is_path(boards: Sequence[Board], shape: Shape) -> bool:
    return len(letters_along(boards, shape)) == len(boards) - 1


def fitting(
    boards: Sequence[Board], shape: Shape, brief: Brief, stated_goal: Board | None
) -> Work[Fitting]:
    """`stated_goal` is one that the work itself names."""
    start = boards[0] if brief.is_hint or not brief.start else brief.start
    goal, is_sure = likely_goal(start, boards, shape, brief, stated_goal)
    found = yield from _fit_rules(Puzzle(start, goal, shape), boards, brief)
    if not (found.whole or is_sure) and len(boards) >= _ENOUGH_TO_GUESS_A_GOAL:
        to_its_end = yield from _fit_rules(Puzzle(start, boards[-1], shape), boards, brief)
        found = to_its_end if to_its_end.whole else found
    return found


def likely_goal(
    start: Board, boards: Sequence[Board], shape: Shape, brief: Brief, stated: Board | None
) -> tuple[Board, bool]:
    if given := (not brief.is_hint and brief.goal) or stated:
        return given, True
    usual = [brief.goal or b"", *(goal(shape) for goal in NAMED_GOALS.values())]
    usual = [goal for goal in usual if len(goal) == shape.cells and goal != start]
    reachable = [goal for goal in usual if is_solvable(Puzzle(start, goal, shape))]
    for reached in (boards[-1:], successors(boards[-1], shape).values(), boards):
        for goal in reachable:
            if goal in reached:
                return goal, True
    return [*reachable, *usual][0], False


def _fit_rules(puzzle: Puzzle, boards: Sequence[Board], brief: Brief) -> Work[Fitting]:
    start, goal, shape = puzzle
    end = boards.index(goal) + 1 if goal in boards else len(boards)
    boards, later = boards[:end], [board for board in boards[end:] if board != goal]
    # What follows may be the path, or another search.
    overrun = len(later) if later[:1] != [start] and not is_path(later[:3], shape) else 0
    unsaid = [start] * (boards[0] != start and are_adjacent(start, boards[0], shape))
    begun = [*unsaid, *boards]
    descent = len(letters_along([*dict.fromkeys(begun)], shape))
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
        fit, kind = _fit(puzzle, rule, begun, brief), (rule.settings.heuristic, rule.settings.cost)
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


def _method(rule: Rule) -> Settings:
    return replace(rule.settings, repeats="")


def _reach(fit: Fit) -> float:
    """Counted back from the end, since fits may differ in the first boards that they add."""
    return fit.tree.miss.at - len(fit.boards) if fit.tree.miss else 0


def _fit(puzzle: Puzzle, rule: Rule, boards: list[Board], brief: Brief) -> Fit:
    settings = rule.settings
    if settings.algorithm == "iddfs" and boards[1:2] != boards[:1]:
        boards = [puzzle.start, *boards]  # their first bound is 1
    tree = Follower(puzzle, settings, boards)
    if tree.ends_early and not tree.is_goal_next:
        hasty = replace(settings, goal_test="generate")
        is_spoilt = promises_best_path(settings) and settings.cost != "unit"
        is_mistake = is_spoilt and brief.named.get("goal-test") != "generate"
        rule = Rule(hasty, (*rule.mistakes, "early-goal-test") if is_mistake else rule.mistakes)
    return Fit(rule, tree, boards)
