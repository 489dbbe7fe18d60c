"""A Jupyter notebook as a program, whose lines are named by their cells."""

import json
import re
from dataclasses import replace

from solver.messages import InputError, Message, say
from solver.reviewing.verdict import Excerpt, Verdict

_NEW_CELL = "# Code cell "
_TIMED_CELL = re.compile(r"%%(?:time|timeit|capture|prun)\b")
_TIMED_LINE = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_NOT_PYTHON = re.compile(r"^([ \t]*)(?:%%?[a-z]|![^=]).*", re.MULTILINE)


def source_of_notebook(content: bytes) -> str:
    """Each cell keeps its lines, under a comment that numbers it."""
    try:
        cells = [each for each in json.loads(content)["cells"] if each["cell_type"] == "code"]
        texts = ["".join(each["source"]) for each in cells]
    except ValueError, TypeError, LookupError, RecursionError:
        raise InputError(say("marking.no-notebook")) from None
    return "".join(
        f"{_NEW_CELL}{number}\n{_as_python(text)}\n" for number, text in enumerate(texts, 1)
    )


def _as_python(cell: str) -> str:
    if cell.lstrip().startswith("%%") and not _TIMED_CELL.match(cell.lstrip()):
        return ""
    return _NOT_PYTHON.sub(r"\1pass", _TIMED_LINE.sub(r"\1", cell))


def by_cells(verdict: Verdict, name: str, source: str) -> Verdict:
    """The same verdict, with each line of the notebook counted within its cell."""
    heads = [at for at, line in enumerate(source.split("\n"), 1) if line.startswith(_NEW_CELL)]

    def place(line: int) -> tuple[int, int]:
        cell = max(1, sum(head < line for head in heads))
        return cell, line - heads[cell - 1]

    def renamed(value: object) -> object:
        if isinstance(value, list):
            return [*map(renamed, value)]
        if not isinstance(value, Message):
            return value
        if value.key.startswith("review.place") and value.values.get("file") == name:
            cell, line = place(int(str(value.values["line"])))
            return say("review.place.cell", cell=cell, line=line)
        return Message(value.key, {key: renamed(each) for key, each in value.values.items()})

    def renamed_all(sentences: list[Message]) -> list[Message]:
        return [each for each in map(renamed, sentences) if isinstance(each, Message)]

    witness, excerpt = verdict.witness, verdict.excerpt
    if witness and witness.file == name and witness.line:
        cell, line = place(witness.line)
        witness = witness._replace(file=f"{name}, cell {cell}", line=line)
    if excerpt and excerpt.file == name:
        cell, line = place(excerpt.marked)
        head, end = heads[cell - 1], [*heads, len(source)][cell]
        first = max(excerpt.first, head + 1)
        lines = excerpt.lines[first - excerpt.first : end - excerpt.first]
        excerpt = Excerpt(f"{name}, cell {cell}", first - head, lines, line)
    sentences, details = renamed_all(verdict.sentences), renamed_all(verdict.details)
    return replace(verdict, sentences=sentences, details=details, witness=witness, excerpt=excerpt)
