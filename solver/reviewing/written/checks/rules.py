"""The rules that a student's search may have followed, the likeliest first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from solver.heuristics import HEURISTICS, Heuristic
from solver.heuristics.estimate import Estimate
from solver.heuristics.tiles import TileSum
from solver.puzzle.board import BLANK, THREE_BY_THREE, Board, Puzzle, Shape, snail
from solver.reviewing.following import LOOPS
from solver.reviewing.verdict import Brief, Mistake
from solver.search.algorithms import ALGORITHMS
from solver.search.settings import Settings

COMMON_HEURISTICS = ("manhattan", "misplaced")
TILE_BY_TILE = (*COMMON_HEURISTICS, "euclidean")
_BY_HAND = (*TILE_BY_TILE, "linear-conflict", "gaschnig")
_WEIGHTS = (1, 2, 1.5, 3)
_WITHOUT_A_TABLE = ("parent", "ancestors", "none")
_ONE_TABLE = ("first", "copies", "on-take")
_BY_COST = ("reopen", "closed", "copies", *_WITHOUT_A_TABLE, "on-take")


class Rule(NamedTuple):
    settings: Settings
    mistakes: tuple[Mistake, ...] = ()


class _CountingTheBlank(Estimate):
    def __init__(self, name: str, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        tiles = HEURISTICS[name].prepare(goal, shape)
        assert isinstance(tiles, TileSum)
        self._tiles = tiles

    def __call__(self, board: Board) -> float:
        return self._tiles(board) + self._tiles.value(board.index(BLANK), self.goal.index(BLANK))


def methods(brief: Brief, puzzle: Puzzle) -> Iterator[Settings]:
    """Each algorithm with each heuristic, weight and cost that the brief leaves open."""
    named: Any = brief.named
    has_snail = puzzle.shape == THREE_BY_THREE and puzzle.goal == snail(puzzle.shape)
    for algorithm in [named["algorithm"]] if "algorithm" in named else LOOPS:
        row = ALGORITHMS[algorithm]
        open_choices: dict[str, Any] = {
            "cost": ("unit", "tile") if row.finds == "lowest-cost" else ("unit",),
            "weight": _WEIGHTS if algorithm == "astar" and "algorithm" not in named else (1,),
            "heuristic": (*_BY_HAND, *["nilsson"] * has_snail),
        }
        if not {"heuristic", "weight", "depth-limit"} & named.keys() <= {*row.options}:
            continue
        names = [name for name in open_choices if name in row.options]
        for values in product(*([named[n]] if n in named else open_choices[n] for n in names)):
            settings = Settings(algorithm, **dict(zip(names, values, strict=True)))
            is_bfs_again = (algorithm, settings.cost) == ("ucs", "unit")
            is_too_odd = settings.weight != 1 and (
                settings.heuristic not in COMMON_HEURISTICS or settings.cost != "unit"
            )
            if "algorithm" in named or not (is_bfs_again or (is_too_odd and "weight" not in named)):
                yield replace(settings, depth_limit=named.get("depth-limit"))


def is_far_fetched(settings: Settings, brief: Brief) -> bool:
    is_rare = (
        settings.heuristic not in (None, *COMMON_HEURISTICS) and "heuristic" not in brief.named
    )
    has_costs = (
        settings.cost != "unit" and settings.heuristic is not None and "cost" not in brief.named
    )
    return is_rare or has_costs


def rules(brief: Brief, puzzle: Puzzle, first_descent: int) -> list[Rule]:
    """`first_descent` is how deep the boards go before they first turn back: a limit, perhaps."""
    usual = [*methods(brief, puzzle)]
    limited = [replace(s, depth_limit=first_descent) for s in usual if s.algorithm == "dfs"]
    usual += limited * ("depth-limit" not in brief.named)
    meant = [Rule(settings) for settings in usual]
    if brief.named.get("algorithm") == "astar":
        unweighted = {replace(s, algorithm="greedy", weight=1): None for s in usual}
        meant += [Rule(settings, ("no-g",)) for settings in unweighted]
    meant += [
        Rule(replace(settings, own=with_the_blank(settings.heuristic)), (*made, "counts-blank"))
        for settings, made in meant
        if settings.heuristic in TILE_BY_TILE and settings.cost == "unit" and settings.weight == 1
    ]
    every = [
        Rule(replace(settings, repeats=repeats), (*made, *more))
        for settings, made in meant
        for repeats, more in _repeats(settings, brief)
    ]
    return sorted(every, key=lambda rule: (len(rule.mistakes), *_oddness(rule.settings, brief)))


def _oddness(settings: Settings, brief: Brief) -> tuple[bool, bool]:
    return is_far_fetched(settings, brief), settings.weight != 1


def with_the_blank(name: Any) -> Heuristic:
    return Heuristic(partial(_CountingTheBlank, name), admissible=False)


def _repeats(settings: Settings, brief: Brief) -> Iterator[tuple[str, tuple[Mistake, ...]]]:
    """Each rule for a board met again. What a course asks for by name is no mistake."""
    sound: tuple[str, ...] = (*_ONE_TABLE[:2], *_WITHOUT_A_TABLE, "on-take")
    unsound: tuple[str, ...] = ()
    mistake: Mistake = "keeps-first-path"
    if settings.algorithm in ("iddfs", "idastar") or settings.depth_limit is not None:
        # With `reopen`, the table has each board's depth, and a shallower path may enter again.
        sound, unsound, mistake = (*_WITHOUT_A_TABLE, "reopen"), _ONE_TABLE, "visited-with-limit"
    elif settings.algorithm == "astar" or (settings.algorithm, settings.cost) == ("ucs", "tile"):
        sound, unsound = _BY_COST, ("first",)
    asked = brief.named.get("repeats")
    for repeats in sorted((*sound, *unsound), key=lambda each: each != asked):
        yield repeats, (mistake,) * (repeats in unsound and repeats != asked)
