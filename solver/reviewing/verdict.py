"""What Review is told about a piece of work, and what it says."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from solver.messages import InputError, Message, say
from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.moves import BOARD_ORDERS
from solver.puzzle.reading import read_goal_alone, read_puzzle, read_puzzles
from solver.search.choosing import choose_settings
from solver.search.settings import Settings, read_settings

MOST_STARTS = 50

Kind = Literal["moves", "count", "trace", "program"]
Mistake = Literal[
    "illegal-move",
    "missing-move",
    "counts-blank",
    "overestimates",
    "other-heuristic",
    "no-g",
    "no-h",
    "other-algorithm",
    "keeps-first-path",
    "visited-with-limit",
    "early-goal-test",
    "too-long",
    "wrong-answer",
    "gives-up",
    "loops",
    "crashes",
    "other-convention",
]


class Brief(NamedTuple):
    """What the work was meant to be. Any part may be unknown."""

    start: Board | None
    goal: Board | None
    shape: Shape | None
    named: Mapping[str, object]
    """The algorithm and options that were given, as Settings has them, under the flags' names."""
    is_hint: bool = False
    """Whether the puzzle merely happens to be on the page, so that the work's own comes first."""
    reading: str | None = None
    """For written work that can be read in several ways, the name of the one that is meant."""
    boards: Sequence[Board] = ()

    @property
    def starts(self) -> list[Board]:
        """Those that a program is to be tried on, besides Review's own."""
        return [*dict.fromkeys([self.start, *self.boards] if self.start else self.boards)]


def read_brief(given: Mapping[str, object], *, is_hint: bool = False) -> Brief:
    """From flags, an address or Python's arguments."""
    options = {name: value for name, value in given.items() if value not in (None, "")}
    board, goal, size = (str(options.pop(name, "")) for name in ("board", "goal", "size"))
    reading = str(options.pop("reading", "")) or None
    listed = str(options.pop("boards", ""))
    boards = (
        [start for start, _, _ in islice(read_puzzles(listed, goal, size), MOST_STARTS + 1)]
        if listed.strip()
        else []
    )
    if len(boards) > MOST_STARTS:
        raise InputError(say("review.many-starts", limit=MOST_STARTS), "boards")
    if board:
        start, end, shape = read_puzzle(board, goal, size)
    else:
        start, (end, shape) = None, read_goal_alone(goal, size)
    names = [*options]
    if algorithm := options.pop("algorithm", None):
        settings = choose_settings(shape, str(algorithm), options)
    else:
        settings = read_settings("astar", options)
    named = {name: settings.option(name) for name in names}
    is_shaped = (board or goal or size) and not is_hint
    shown = shape if is_shaped or is_hint else None
    return Brief(start, end if goal else None, shown, named, is_hint, reading, boards)


class Choice(NamedTuple):
    """One way to read a piece of written work."""

    name: str
    label: Message


class Exhibit(NamedTuple):
    role: Literal["taken", "waiting", "made", "example"]
    board: Board
    caption: Message


class Showing(NamedTuple):
    """The student's search, to be stepped through."""

    settings: Settings
    values: Sequence[float]
    """As the page keeps them. docs/formats.md has the two forms."""
    step: int
    """Where it went wrong, or else 0."""
    row: int | None
    """The node that should have been taken there."""


class Witness(NamedTuple):
    """What a student can confirm by running their own program, or in their own text."""

    board: str
    expected: str | float
    got: str | float
    file: str | None
    line: int | None


class Excerpt(NamedTuple):
    """Some lines of a program, of which one is marked. Lines are counted from 1."""

    file: str
    first: int
    lines: list[str]
    marked: int


@dataclass(frozen=True)
class Verdict:
    kind: Kind | None
    right: bool | None
    """None if Review cannot tell. Its sentences then say what it needs."""
    sentences: list[Message]
    step: int | None = None
    """The first step, or move, that is wrong, counted from 1."""
    fits: list[dict[str, object]] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    puzzle: Puzzle | None = field(default=None, repr=False)
    exhibits: list[Exhibit] = field(default_factory=list, repr=False)
    path: Sequence[Board] = field(default=(), repr=False)
    """For moves, the boards as far as they can be played."""
    moves: str = ""
    """The blank's, as they were read."""
    steps: Sequence[Board] = field(default=(), repr=False)
    """For a trace, the boards that it was read to take."""
    reading: str | None = None
    readings: list[Choice] = field(default_factory=list, repr=False)
    """Where the reading makes a difference: the one that was judged, and all that there are."""
    showing: Showing | None = field(default=None, repr=False)
    details: list[Message] = field(default_factory=list, repr=False)
    """What only some readers want: how it was read, its ties, and what else fits."""
    tried: int | None = None
    passed: int | None = None
    """For a program, numbers of starts."""
    witness: Witness | None = None
    excerpt: Excerpt | None = field(default=None, repr=False)
    printed: str = field(default="", repr=False)
    """What a program printed when it ran as it is."""

    def words(self, language: str = "en") -> str:
        return " ".join(sentence.render(language) for sentence in self.sentences)

    def __str__(self) -> str:
        return self.words()

    def _repr_html_(self) -> str:
        """For a notebook."""
        from solver.reviewing.feedback import verdict_as_html  # which needs this module first

        return verdict_as_html(self)


def mark_of(verdict: Verdict) -> Message:
    return say(f"review.mark.{json.dumps(verdict.right)}")


def undecided(kind: Kind | None, key: str, **values: object) -> Verdict:
    return Verdict(kind, None, [say(key, **values)])


def cannot_follow(kind: Kind, brief: Brief, known: Iterable[str]) -> Verdict:
    algorithm, names = brief.named["algorithm"], [say(f"algorithm.{name}") for name in known]
    return undecided(
        kind, "review.cannot-follow", algorithm=say(f"algorithm.{algorithm}"), known=names
    )


def moves_in_words(letters: str) -> list[Message]:
    return [say(f"way.{letter}") for letter in letters]


def order_of_moves(order: str) -> Message | list[Message]:
    return say(f"order.{order}") if order in BOARD_ORDERS else moves_in_words(order)


def method_in_words(settings: Settings) -> Message:
    name = say(f"algorithm.{settings.algorithm}")
    if settings.heuristic:
        name = say("review.with", method=name, part=say(f"heuristic.{settings.heuristic}"))
    extras = [say("weight.brief", value=settings.weight)] * (settings.weight != 1)
    extras += [say("cost.tile.brief")] * (settings.cost != "unit")
    extras += [say("depth-limit.brief", value=settings.depth_limit)] * bool(settings.depth_limit)
    return say("review.and", method=name, parts=extras) if extras else name
