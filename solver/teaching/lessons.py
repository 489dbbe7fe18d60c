"""Guided lessons. Each is a file in solver/lessons; docs/architecture.md describes the format."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import factorial
from typing import Any

from solver.heuristics import OWN, from_function
from solver.heuristics.own import load
from solver.puzzle.parity import inversions
from solver.puzzle.ranks import rank
from solver.puzzle.reading import read_puzzle
from solver.search import ALGORITHMS
from solver.search.driver import run
from solver.search.settings import Settings, read_settings
from solver.search.trace import Trace
from solver.teaching.comparing import true_length
from solver.teaching.own_examples import OWN_EXAMPLES
from solver.teaching.timelines import timeline_of

Lesson = dict[str, Any]
_FACT = re.compile(r"\{(\w+)_([a-z]+)\}")


@cache
def lessons() -> dict[str, Lesson]:
    """In the order of their files' names, which begin with a number."""
    found = sorted(files("solver").joinpath("lessons").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".toml").partition("-")[2]: tomllib.loads(file.read_text("utf-8"))
        for file in found
    }


def address_of(lesson: Lesson, scene: str) -> dict[str, str]:
    """What the page shows for a scene: the lesson's own settings, and then the scene's."""
    address = {
        name: str(value)
        for name, value in (lesson.get("always", {}) | lesson["scenes"][scene]).items()
    }
    if example := address.pop("example", None):
        columns = read_puzzle(address["board"]).shape.columns
        address |= {
            "heuristic": OWN,
            "code": OWN_EXAMPLES[example].replace("{columns}", str(columns)),
        }
    return address


def outline(lesson: Lesson) -> dict[str, object]:
    """What the page needs before Python is up. Each text is a table by language."""
    pages = [
        {
            "address": address_of(lesson, page["scene"])
            | {k: str(v) for k, v in page.get("show", {}).items()},
            "text": page["text"],
            "bars": page.get("bars", {}),
        }
        for page in lesson["pages"]
    ]
    return {"title": lesson["title"], "summary": lesson["summary"], "pages": pages}


def facts_for(name: str, page: int) -> dict[str, object]:
    """The value of each `{scene_fact}` on a page, and the work behind each of its bars."""
    content = lessons()[name]["pages"][page]
    wanted = {slot for text in content["text"].values() for slot in _FACT.findall(text)}
    wanted |= {(scene, "expanded") for scene in content.get("bars", {})}
    return {f"{scene}_{fact}": _facts_of(name, scene)[fact] for scene, fact in wanted}


@cache
def _facts_of(name: str, scene: str) -> Mapping[str, object]:
    address = address_of(lessons()[name], scene)
    puzzle = read_puzzle(address["board"], address.get("goal"))
    algorithm = address.get("algorithm", Settings.algorithm)
    options: dict[str, object] = {
        k: v for k, v in address.items() if k in ALGORITHMS[algorithm].options
    }
    if "code" in address:
        options["heuristic"] = from_function(load(address["code"], "<lesson>"))
    trace = run(Trace(puzzle, read_settings(algorithm, options)))
    facts: dict[str, object] = {
        "arrangements": factorial(puzzle.shape.cells),
        "boards": factorial(puzzle.shape.cells) // 2,
        "inversions": len(inversions(puzzle.start)),
        "rank": rank(puzzle.start),
    }
    if trace.solution is not None:
        has_h = "heuristic" in ALGORITHMS[algorithm].options
        facts |= {
            "expanded": trace.expanded,
            "generated": trace.generated,
            "moves": len(trace.solution),
            "letters": trace.solution,
            "shortest": true_length(puzzle),
            "rounds": len(trace.rounds),
            "h": trace.settings.estimate(puzzle)(puzzle.start) if has_h else None,
            "frontier": timeline_of(trace).widest[-1],
        }
    return facts
