"""The pseudocode of each kind of search, as its settings make it run.

A line is a key in the catalogue, after `code.`, and is indented as it is shown. An explanation
names a line by the part before any dot.
"""

from collections.abc import Callable

from solver.puzzle.board import Shape
from solver.search.detours import skips_detours
from solver.search.settings import Settings

Outline = Callable[[Settings, Shape, str], list[str]]
"""From the settings, the shape and the rule for repeats."""


def frontier_loop(settings: Settings, shape: Shape, repeats: str, way: str = "") -> list[str]:
    on_generate = settings.goal_test == "generate"
    return [
        f"start{way}",
        "loop",
        f" take.{settings.variant}",
        *[f" test-node{way}"] * (not on_generate),
        *[" skip"] * (repeats == "on-take"),
        *[" limit"] * (settings.depth_limit is not None),
        " successors",
        *[f"  drop.{repeats}"] * (repeats not in ("on-take", "none")),
        "  add",
        *[f"  test-child{way}"] * on_generate,
        "fail",
    ]


def backward_loop(settings: Settings, shape: Shape, repeats: str) -> list[str]:
    return frontier_loop(settings, shape, repeats, ".backward")


def deepening(*_: object) -> list[str]:
    return [
        "start.iddfs",
        "rounds",
        " take.rounds",
        "  test-node",
        "  limit.rounds",
        "  successors.rounds",
        "   add.rounds",
        " raise.iddfs",
    ]


def ida_star(settings: Settings, shape: Shape, repeats: str) -> list[str]:
    weighted = ".weighted" * (settings.weight != 1)
    return [
        f"start.idastar{weighted}",
        "rounds",
        " take.rounds",
        "  test-node",
        "  successors.rounds",
        *["   detour"] * skips_detours(settings, shape),
        f"   cut{weighted}",
        "   add.rounds",
        " raise.idastar",
    ]


def two_sided(*_: object) -> list[str]:
    return [
        "start.two-sided",
        "loop.two-sided",
        " take.two-sided",
        "  successors.short",
        "   drop.two-sided",
        "   add.two-sided",
        "   test-child.two-sided",
        "fail",
    ]


def table(*_: object) -> list[str]:
    return ["start.table", "layers", " successors.table", "  note", "walk", " follow"]


def hill_climbing(*_: object) -> list[str]:
    return ["start.hill", "loop.hill", " test-node", " successors.hill", " stuck.hill", " add.hill"]


def beam(*_: object) -> list[str]:
    return [
        "start.beam",
        "loop.beam",
        " take.beam",
        "  test-node",
        "  successors.short",
        "   drop.first",
        "   add.two-sided",
        " pass-over",
        "fail.stuck",
    ]
