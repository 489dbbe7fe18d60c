"""What the page can ask for. web/python/worker.js passes each request to a Job."""

import json
import re
from array import array
from collections.abc import Callable, Generator
from types import GeneratorType
from typing import Any

from solver.messages import InputError, Message
from solver.worker import (
    classroom,
    comparisons,
    edits,
    guest,
    heuristics,
    lesson_tools,
    marking,
    puzzles,
    reviews,
    searches,
)
from solver.worker.menus import menus
from solver.worker.wire import in_camel_case

_FUNCTIONS: list[Callable[..., Any]] = [
    menus,
    *(edits.read, edits.set_board, edits.shuffle, edits.resize, edits.set_method),
    *(puzzles.describe, puzzles.slide, puzzles.advice),
    *(searches.search, searches.explain, searches.node_facts, searches.dots),
    *(classroom.mark_pick, classroom.question, classroom.mark_values),
    *(classroom.lists, classroom.export),
    *(comparisons.whole_map, comparisons.methods),
    *(comparisons.runner, comparisons.experiment),
    *(heuristics.all_boards, heuristics.check, heuristics.dominance),
    *(heuristics.prepare, heuristics.breakdown),
    *(lesson_tools.lesson_facts, lesson_tools.ranking, lesson_tools.inversions),
    *(reviews.review, marking.handins, marking.mark, marking.feedback, marking.zip_of),
    *(guest.evaluate, guest.load_numpy, guest.try_program),
]
CALLS = {in_camel_case(function.__name__): function for function in _FUNCTIONS}
"""Each is a function of its arguments alone. What the worker remembers only makes it quicker."""


class Job:
    """One call. A long one is a generator: it yields its progress and is sent whether to stop."""

    def __init__(self, name: str, arguments: str, **arrays: Any) -> None:
        """`arguments` is JSON. Typed arrays come beside it, as Pyodide's proxies."""
        self._columns: list[array[Any]] = []
        self._work = _run(name, json.loads(arguments) | {k: v.to_py() for k, v in arrays.items()})
        next(self._work)

    def advance(self, stop: bool = False) -> str:
        """Works until the next pause. Returns JSON with one of `progress`, `result` or `error`."""
        try:
            reply = {"progress": self._work.send(stop)}
        except StopIteration as done:
            reply = {"result": done.value}
        except InputError as error:
            reply = {"error": {"message": error.message, "setting": error.setting}}
        return json.dumps(self._plain(reply))

    def column(self, index: int) -> array[Any]:
        """An array from the reply. It crosses as bytes, which is far faster than JSON."""
        return self._columns[index]

    def _plain(self, value: object) -> object:
        match value:
            case array():
                self._columns.append(value)
                return {"$column": len(self._columns) - 1}
            case bytes():
                return [*value]
            case Message():
                return {"key": value.key, "values": self._plain(value.values)}
            case dict():
                return {key: self._plain(item) for key, item in value.items()}
            case tuple() if hasattr(value, "_asdict"):
                return {in_camel_case(k): self._plain(v) for k, v in value._asdict().items()}
            case list() | tuple():
                return [self._plain(item) for item in value]
        return value


def _run(name: str, arguments: dict[str, Any]) -> Generator[object, bool, object]:
    yield None  # a generator takes what is sent only once it has started
    result = CALLS[name](**{re.sub("([A-Z])", r"_\1", k).lower(): v for k, v in arguments.items()})
    return (yield from result) if isinstance(result, GeneratorType) else result
