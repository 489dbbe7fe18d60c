"""The answers that a program prints, writes or returns: paths and lengths.

Output is mostly other things, such as counts and times. A part of it is taken for an answer only if
it behaves as one in every trial.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from solver.judging.finding import boards_in
from solver.judging.forms import every_move_in
from solver.puzzle.board import Board, Puzzle, transposed
from solver.puzzle.moves import OPPOSITE, backwards, replay
from solver.reviewing.running.events import Output, Place
from solver.reviewing.trials.searches import Search, neighbours, once_for_a_search

_LONGEST_OUTPUT = 40_000
_NUMBER = re.compile(r"(?<![\w.])(\d{1,6})(?:\.0+)?(?![\d.]\d|\d)", re.ASCII)
_BACKWARDS = re.compile(r"last.{0,12}first|revers|backward|from (?:the )?goal|倒|逆", re.IGNORECASE)
_PATH_HEADING = re.compile(r"^([^\d\n]*(?:path|路径)[^\d\n]*)\n\W*\d", re.IGNORECASE | re.MULTILINE)
_OF_THE_SEARCH = re.compile(r"visit|explor|expan|search|travers|搜索|扩展", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d]+")
_LABEL_LENGTH = 60
_MOST_NUMBERS = 400


class Source(NamedTuple):
    """Where in the output an answer stands. It is the same in every trial."""

    form: Literal["boards", "moves", "number"]
    how: str
    place: Place | None
    """None for all the output together."""
    label: str = ""


class Answer(NamedTuple):
    place: Place
    letters: str = ""
    boards: Sequence[Board] = ()
    number: int = 0


@once_for_a_search
def answers_of(search: Search) -> dict[Source, Answer]:
    return answers_among(search.outputs, search.trial.puzzle)


def answers_among(every: Sequence[Output], puzzle: Puzzle) -> dict[Source, Answer]:
    """All that might be one."""
    answers: dict[Source, Answer] = {}
    groups: dict[tuple[str, Place | None], list[Output]] = defaultdict(list)
    for output in every:
        groups[output.how, output.place].append(output)
        if output.how == "printed":
            groups[output.how, None].append(output)
    for (how, place), outputs in groups.items():
        outputs = outputs[-1:] if how == "returned" else outputs
        text = "".join(output.text for output in outputs)
        if len(text) > _LONGEST_OUTPUT:
            continue
        if letters := every_move_in(text):
            answers[Source("moves", how, place)] = Answer(_first_with_a_move(outputs), letters)
        if place is None or how != "printed":
            if len(boards := _boards_in(text, puzzle)) > 1:
                answers[Source("boards", how, place)] = Answer(_busiest(outputs), boards=boards)
            answers |= _numbers(text, outputs)
    return answers


def _boards_in(text: str, puzzle: Puzzle) -> list[Board]:
    """Some courses ask for them column by column. The start or the goal shows that."""
    start, goal, shape = puzzle
    boards = boards_in(text, shape)
    turned = [*map(transposed, boards)]
    is_turned = len({start, goal} & {*turned}) > len({start, goal} & {*boards})
    return turned if is_turned else boards


def _first_with_a_move(outputs: list[Output]) -> Place:
    return next((each for each in outputs if every_move_in(each.text)), outputs[0]).place


def calls_its_boards_a_path(search: Search) -> bool:
    return has_a_path_heading(
        "".join(each.text for each in search.outputs if each.how == "printed")
    )


def has_a_path_heading(text: str) -> bool:
    headings = _PATH_HEADING.findall(text)
    return any(not _OF_THE_SEARCH.search(heading) for heading in headings)


def says_it_goes_backwards(search: Search) -> bool:
    return any(_BACKWARDS.search(output.text) for output in search.outputs)


def _busiest(outputs: list[Output]) -> Place:
    with_digits = (output.place for output in outputs if re.search(r"\d", output.text))
    return Counter(with_digits).most_common(1)[0][0]


def _numbers(text: str, outputs: list[Output]) -> dict[Source, Answer]:
    """Those that are the only number under their label. One that changes numbers the steps."""
    ends = [*accumulate(len(output.text) for output in outputs)]
    matches = [*_NUMBER.finditer(text)]
    found: dict[Source, list[Answer]] = defaultdict(list)
    for at, match in enumerate(matches):
        if _MOST_NUMBERS <= at < len(matches) - _MOST_NUMBERS:
            continue
        begins = max(matches[at - 1].end() if at else 0, match.start() - _LABEL_LENGTH)
        # The line above is its label only if that ends in a colon.
        before = re.sub(r"(?<=[:：=])\s+", " ", text[begins : match.start()]).rpartition("\n")[2]
        after = re.split(r"[\n\d,;|]", text[match.end() : match.end() + _LABEL_LENGTH])[0]
        label = " ".join(_WORDS.findall(before) + _WORDS.findall(after)[:2]).lower()
        _, how, place, _ = outputs[bisect_right(ends, match.start())]
        found[Source("number", how, place, label)].append(Answer(place, number=int(match[1])))
    return {
        source: answers[0]
        for source, answers in found.items()
        if len({each.number for each in answers}) == 1
    }


def path_among(boards: Sequence[Board], puzzle: Puzzle) -> list[Board] | None:
    """The path from the start to the goal that they spell, forwards or backwards. Either end may
    be left out, and other boards may stand before and after."""
    paths = (path for row in (boards, boards[::-1]) for path in _paths(row, puzzle))
    return next(paths, None)


def is_backwards(boards: Sequence[Board], puzzle: Puzzle) -> bool:
    return any(_paths(boards[::-1], puzzle))


def _paths(boards: Sequence[Board], puzzle: Puzzle) -> Iterator[list[Board]]:
    start, goal, shape = puzzle
    path = [start]
    for board in [*boards, goal]:
        if board == start:
            path = [start]
        elif board in neighbours(path[-1], shape):
            path.append(board)
        elif board != path[-1]:
            if goal in neighbours(path[-1], shape):
                yield [*path, goal]
            path = [start, board] if board in neighbours(start, shape) else [start]
        if path[-1] == goal:
            yield path


def path_by(letters: str, puzzle: Puzzle, *, may_be_backwards: bool) -> list[Board] | None:
    """The letters may be the blank's or the tiles'."""
    start, goal, shape = puzzle
    readings = [letters, letters.translate(OPPOSITE)]
    if may_be_backwards:
        readings += [*map(backwards, readings)]
    paths = (replay(start, shape, reading) for reading in readings)
    return next((path for path in paths if path[len(letters) :] == [goal]), None)
