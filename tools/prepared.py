"""Asks the solver ahead for what everyone sees first. The build runs this inside Pyodide.

Each question is just as the page would put it, or the page would not find its reply.
"""

import json
from collections.abc import Iterator
from typing import Any

from solver.heuristics import OWN
from solver.lessons import lessons, outline
from solver.lessons.examples import EXAMPLES
from solver.messages import LANGUAGES
from solver.puzzle.board import NAMED_GOALS
from solver.reviewing.examples import WORK_EXAMPLES
from solver.search.settings import OPTIONS
from solver.worker import Job

Json = dict[str, Any]
Question = tuple[str, Json]
_OPENING = next(iter(EXAMPLES.values()))


def reply_to(name: str, arguments: Json) -> Json:
    job = Job(name, json.dumps(arguments))

    def with_columns(value: Json) -> Json:
        column = job.column(value["$column"]) if "$column" in value else None
        return value if column is None else {"$array": column.typecode, "values": [*column]}

    while "progress" in (reply := json.loads(job.advance(), object_hook=with_columns)):
        pass
    return dict(reply)


def opening() -> Iterator[Question]:
    """The first example and the first lesson, at every step."""
    name, lesson = next(iter(lessons().items()))
    pages = outline(lesson).pages
    for page in range(len(pages)):
        yield "lessonFacts", {"name": name, "page": page}
    for address in [_OPENING, *(page.address for page in pages)]:
        yield from _search(address)
    # Any other example has to wait for its search, but its board can be shown at once.
    others = [page.address for each in lessons().values() for page in outline(each).pages]
    others += [*EXAMPLES.values(), *(work.address for work in WORK_EXAMPLES.values())]
    for address in others:
        yield "describe", {"address": _only(address, "board", "goal", "size")}


def verdicts() -> Iterator[Question]:
    """Each built-in heuristic's, for each goal that has a name."""
    for named in NAMED_GOALS:
        described = reply_to("describe", {"address": _OPENING | {"goal": named}})["result"]
        goal = described["text"]["goal"]
        for heuristic in sorted({*described["heuristics"]} - {OWN}):
            for call in ("check", "dominance"):
                yield call, {"address": {"board": goal, "goal": goal}, "name": heuristic}


def _search(address: dict[str, str]) -> Iterator[Question]:
    puzzle = _only(address, "board", "goal", "size")
    yield "describe", {"address": puzzle}
    described = reply_to("describe", {"address": puzzle})["result"]
    for heuristic in described["heuristics"]:
        yield "breakdown", {"address": puzzle, "board": described["start"], "name": heuristic}

    question = {"address": puzzle | _only(address, "algorithm", *OPTIONS)}
    yield "search", question
    found = reply_to("search", question)["result"]
    search, rows = {"search": found["address"]}, found["marks"]["rows"]["values"]
    for row in range(rows[-1]):
        yield "nodeFacts", search | {"row": row}
    for step, count in enumerate(rows):
        at = search | {"step": step}
        yield "explain", at
        if address == _OPENING:
            yield from (("lists", at | {"language": language}) for language in LANGUAGES)
            yield "question", at
        if ("practice" in address or address == _OPENING) and step < found["singleSteps"]:
            yield from (("markPick", at | {"row": row}) for row in range(count))


def _only(address: dict[str, str], *names: str) -> dict[str, str]:
    return {name: address[name] for name in names if name in address}


def prepared() -> str:
    """As JSON: for each of the page's assets, a list of names, arguments and replies."""
    assets = {}
    for questions in (opening, verdicts):
        each_once = {json.dumps(question): question for question in questions()}.values()
        replies = [(*question, reply_to(*question)) for question in each_once]
        assets[questions.__name__] = [each for each in replies if "result" in each[-1]]
    return json.dumps(assets)
