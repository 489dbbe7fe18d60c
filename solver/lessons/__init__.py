"""Guided lessons. Each is a file in solver/lessons; docs/architecture.md describes the format."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import factorial
from typing import Any, NamedTuple

from solver.address import puzzle_at, settings_at
from solver.heuristics import OWN, from_function
from solver.heuristics.user_code import load
from solver.lessons.sample_heuristics import OWN_EXAMPLES
from solver.puzzle.parity import inversions
from solver.puzzle.ranks import rank
from solver.puzzle.space import true_length
from solver.replay.result import result_of
from solver.search.driver import run

Lesson = dict[str, Any]
Fact = float | str | None
ByLanguage = dict[str, str]
_FACT = re.compile(r"\{(\w+)_([a-z]+)\}")


class LessonPage(NamedTuple):
    address: dict[str, str]
    text: ByLanguage
    bars: dict[str, ByLanguage]
    control: str | None
    """A setting to show beside the text."""


class Outline(NamedTuple):
    """What the page needs of a lesson before Python is up."""

    title: ByLanguage
    summary: ByLanguage
    pages: list[LessonPage]


@cache
def lessons() -> dict[str, Lesson]:
    """In the order of their files' names, which begin with a number."""
    found = sorted(files("solver").joinpath("lessons").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".toml").partition("-")[2]: tomllib.loads(file.read_text("utf-8"))
        for file in found
        if file.name.endswith(".toml")
    }


def address_of(lesson: Lesson, scene: str) -> dict[str, str]:
    """What the page shows for a scene: the lesson's own settings, and then the scene's."""
    address = {
        name: str(value)
        for name, value in (lesson.get("always", {}) | lesson["scenes"][scene]).items()
    }
    if example := address.pop("example", None):
        columns = puzzle_at(address).shape.columns
        address |= {
            "heuristic": OWN,
            "code": OWN_EXAMPLES[example].replace("{columns}", str(columns)),
        }
    return address


def outline(lesson: Lesson) -> Outline:
    def page_of(page: dict[str, Any]) -> LessonPage:
        shown = {name: str(value) for name, value in page.get("show", {}).items()}
        address = address_of(lesson, page["scene"]) | shown
        return LessonPage(address, page["text"], page.get("bars", {}), page.get("control"))

    return Outline(lesson["title"], lesson["summary"], [*map(page_of, lesson["pages"])])


def facts_for(name: str, page: int) -> dict[str, Fact]:
    """The value of each `{scene_fact}` on a page, and the work behind each of its bars."""
    content = lessons()[name]["pages"][page]
    wanted = {slot for text in content["text"].values() for slot in _FACT.findall(text)}
    wanted |= {(scene, "expanded") for scene in content.get("bars", {})}
    return {f"{scene}_{fact}": _facts_of(name, scene)[fact] for scene, fact in wanted}


@cache
def _facts_of(name: str, scene: str) -> Mapping[str, Fact]:
    address = address_of(lessons()[name], scene)
    puzzle = puzzle_at(address)
    own = from_function(load(address["code"], "<lesson>")) if "code" in address else None
    trace = run(puzzle, settings_at(address, puzzle.shape, own))
    result, last = result_of(trace), trace.taken[-1] if trace.taken else None
    return {
        "arrangements": factorial(puzzle.shape.cells),
        "boards": factorial(puzzle.shape.cells) // 2,
        "inversions": len(inversions(puzzle.start)),
        "rank": rank(puzzle.start),
        "expanded": result.expanded,
        "generated": result.generated,
        "frontier": result.largest_frontier,
        "moves": result.length,
        "letters": result.moves,
        "cost": result.cost,
        "shortest": true_length(puzzle),
        "rounds": len(trace.rounds),
        "h": trace.h[0] if trace.h else None,
        "lasth": trace.h[last] if trace.h and last is not None else None,
    }
