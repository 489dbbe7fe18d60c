"""What the page can ask for. web/python/worker.js passes each request to a Job."""

import json
from array import array
from collections.abc import Callable, Generator
from types import GeneratorType
from typing import Any

from solver.doors.worker import boards, classroom, comparisons, guest, lab, searches
from solver.doors.worker.menus import menus
from solver.messages import InputError, Message
from solver.teaching.lessons import facts_for

CALLS: dict[str, Callable[..., Any]] = {
    "menus": menus,
    "read": boards.read,
    "set": boards.set_board,
    "slide": boards.slide,
    "shuffle": boards.shuffle,
    "resize": boards.resize,
    "describe": searches.describe,
    "search": searches.search,
    "explain": searches.explain_step,
    "map": comparisons.whole_map,
    "dots": comparisons.dots,
    "runner": comparisons.runner,
    "experiment": comparisons.run_experiment,
    "boards": lab.all_boards,
    "check": lab.check,
    "dominance": lab.rank_among_built_ins,
    "prepare": lab.prepare,
    "breakdown": lab.breakdown,
    "lesson": facts_for,
    "ranking": classroom.ranking,
    "inversions": classroom.inversions_of,
    "pick": classroom.pick,
    "question": classroom.question,
    "values": classroom.values,
    "advice": classroom.advice,
    "export": classroom.export,
    "evaluate": guest.evaluate,
}


class Job:
    """One call. A long one is a generator: it yields its progress and is sent whether to stop."""

    def __init__(self, name: str, arguments: str, **arrays: Any) -> None:
        """`arguments` is JSON. Typed arrays come beside it, as Pyodide's proxies."""
        self._columns: list[object] = []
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

    def column(self, index: int) -> object:
        """An array from the reply. It crosses as bytes, which is far faster than JSON."""
        return self._columns[index]

    def _plain(self, value: object) -> object:
        match value:
            case array():
                self._columns.append(value)
                return {"column": len(self._columns) - 1}
            case bytes():
                return [*value]
            case Message():
                return {"key": value.key, "values": self._plain(value.values)}
            case dict():
                return {key: self._plain(item) for key, item in value.items()}
            case tuple() if hasattr(value, "_asdict"):
                return self._plain(value._asdict())
            case list() | tuple():
                return [self._plain(item) for item in value]
        return value


def _run(name: str, arguments: dict[str, Any]) -> Generator[object, bool, object]:
    yield None  # a generator takes what is sent only once it has started
    result = CALLS[name](**arguments)
    return (yield from result) if isinstance(result, GeneratorType) else result
