"""Which part of the output is the answer, and what is wrong with it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solver.judging.answers import UNSOLVABLE
from solver.judging.forms import Written, every_move_in, play
from solver.judging.verdicts import NO_PATH
from solver.messages import Message, quoted, say
from solver.puzzle.board import Puzzle, spell_compactly
from solver.reviewing.outside.attempts import SECONDS_FOR_A_RUN, Attempt
from solver.reviewing.running.events import Place
from solver.reviewing.trials.answers import (
    Answer,
    Source,
    answers_among,
    has_a_path_heading,
    path_among,
    path_by,
)
from solver.reviewing.verdict import Mistake
from solver.reviewing.written.checks.paths import path_fault

JUDGES_ANSWER = Source("moves", "judge", None)
_JUDGES_FORM = re.compile(rf"\s*(?:[udlr]*|{UNSOLVABLE})\s*")
_OF_A_LENGTH = re.compile(r"move|depth|length|cost|长度|深度|步数|移动|^$")
_OF_STEPS = re.compile(r"step|步")
_OF_THE_SEARCH = re.compile(r"node|state|expan|visit|explor|generat|max|time|[节结]点|扩展")
_ONLY_MOVES = re.compile(r"[^:：]*[:：]")
_BOARDS_IN_A_HEADING = 3
_USUAL_SHARE = 0.6
_MOST_LINES = 100
"""At each end of the output."""
_SHORT_OUTPUT = 500


class Failure(NamedTuple):
    mistake: Mistake
    sentence: Message
    expected: str | float
    got: str | float
    is_sure: bool = True


class Reply:
    """An attempt, beside what it should have come to."""

    def __init__(self, attempt: Attempt, puzzle: Puzzle, distance: int) -> None:
        self.attempt, self.puzzle, self.distance = attempt, puzzle, distance
        found = answers_among(attempt.outputs, puzzle)
        self.answers = {source: each for source, each in found.items() if _may_be_meant(source)}
        lines = attempt.text.splitlines()
        for line in lines[:_MOST_LINES] + lines[-_MOST_LINES:]:
            label = _ONLY_MOVES.match(line)
            if label and (letters := every_move_in(line[label.end() :])):
                source = Source("moves", "line", None, re.sub(r"\d", "", label[0]))
                self.answers[source] = Answer(Place("", 0), letters)

    @property
    def is_in_the_judges_form(self) -> bool:
        return bool(_JUDGES_FORM.fullmatch(self.attempt.text))

    def length_by(self, source: Source) -> int | None:
        """None if that answer is missing, or is no path."""
        if source == JUDGES_ANSWER:
            played = play(Written(self.attempt.text.strip(), is_of_the_blank=True), self.puzzle)
            is_a_path = self.attempt.text.strip() and played.reaches(self.puzzle.goal)
            return played.length if is_a_path else None
        answer = self.answers.get(source)
        if not answer or source.form == "number":
            return answer and answer.number
        if source.form == "boards":
            path = path_among(answer.boards, self.puzzle)
        else:
            path = path_by(answer.letters, self.puzzle, may_be_backwards=False)
        return len(path) - 1 if path else None

    def is_called_an_answer(self, source: Source) -> bool:
        """Boards may be those of its search, and "steps" may count those."""
        if source.form != "boards":
            return source.form == "moves" or bool(_OF_A_LENGTH.search(source.label))
        boards, length = (
            self.answers[source].boards if source in self.answers else (),
            self.length_by(source),
        )
        has_no_others = length is not None and len(boards) <= length + _BOARDS_IN_A_HEADING
        return has_no_others or has_a_path_heading(self.attempt.text)

    def plainest(self, sources: Sequence[Source]) -> list[Source]:
        return [each for each in sources if self.is_called_an_answer(each)] or [*sources]

    def is_right_by(self, source: Source) -> bool:
        length = self.length_by(source)
        return length == self.distance if source.form == "number" else length is not None


def _may_be_meant(source: Source) -> bool:
    """On easy starts a count of nodes is often the length too, so its words must tell."""
    words = source.label
    is_a_length = _OF_A_LENGTH.search(words) or _OF_STEPS.search(words)
    return source.form != "number" or bool(is_a_length and not _OF_THE_SEARCH.search(words))


def sources_in(replies: Sequence[Reply]) -> list[Source]:
    """Those that are right in most replies. Moves come first, then boards, then a number."""
    times = Counter(
        source for each in replies for source in each.answers if each.is_right_by(source)
    )
    usual = [
        source for source, count in times.items() if count >= max(2, _USUAL_SHARE * len(replies))
    ]
    firsts = {source.form: source for source in sorted(usual, key=times.__getitem__)}
    return [firsts[form] for form in ("moves", "boards", "number") if form in firsts]


def failure_in(
    reply: Reply, sources: Sequence[Source], must_be_shortest: bool | None
) -> Failure | None:
    """With no algorithm named, any path will do, but a length alone must be the shortest."""
    attempt, distance = reply.attempt, reply.distance
    facts = {"start": spell_compactly(attempt.start, reply.puzzle.shape), "count": distance}
    sources = reply.plainest(sources)
    lengths = {source: reply.length_by(source) for source in sources}
    known = [length for length in lengths.values() if length is not None]
    if not known and attempt.ending == "stopped":
        sentence = say("outside.found.stopped", seconds=SECONDS_FOR_A_RUN, **facts)
        return Failure("loops", sentence, distance, "no answer")
    if not known and attempt.ending == "crashed":
        sentence = say("review.found.crashes", at="", detail=attempt.detail, **facts)
        return Failure("crashes", sentence, distance, attempt.detail)
    has_nothing = not attempt.text.strip() or not (
        JUDGES_ANSWER in sources or reply.answers.keys() & sources
    )
    if not known and (has_nothing or NO_PATH.search(attempt.text)):
        said = quoted(attempt.text.strip().rpartition("\n")[2])
        sentence = say(
            "outside.found.gives-up" if said else "outside.found.silent", said=said, **facts
        )
        is_sure = len(attempt.text) < _SHORT_OUTPUT or bool(NO_PATH.search(attempt.text))
        return Failure("gives-up", sentence, distance, said, is_sure)
    for source, length in lengths.items():
        is_called_so = reply.is_called_an_answer(source)
        if source.form == "number" and length is not None and known[0] != length:
            sentence = say("outside.found.length", got=length, moves=known[0], **facts)
            return Failure("wrong-answer", sentence, known[0], length, is_called_so)
        if length is None and source.form != "number":
            return _no_path(reply, source, facts)._replace(is_sure=is_called_so)
        is_impossible = length is not None and (length < distance or (length - distance) % 2 == 1)
        is_held = must_be_shortest or (must_be_shortest is None and sources[0].form == "number")
        if length is not None and (is_impossible or (is_held and length > distance)):
            sentence = say("outside.found.longer", got=length, **facts)
            mistake: Mistake = "wrong-answer" if is_impossible else "too-long"
            return Failure(mistake, sentence, distance, length, is_called_so)
    return None


def _no_path(reply: Reply, source: Source, facts: dict[str, object]) -> Failure:
    if source.form == "boards" or (source != JUDGES_ANSWER and source not in reply.answers):
        return Failure(
            "wrong-answer", say("outside.found.no-path", **facts), reply.distance, "no path"
        )
    is_for_a_judge = source == JUDGES_ANSWER
    letters = reply.attempt.text.strip() if is_for_a_judge else reply.answers[source].letters
    if not reply.is_in_the_judges_form and is_for_a_judge:
        fault = say("outside.not-letters")
    else:
        fault = path_fault(play(Written(letters, is_of_the_blank=True), reply.puzzle), reply.puzzle)
    sentence = say("outside.found.moves", moves=quoted(letters), fault=fault, **facts)
    return Failure("wrong-answer", sentence, reply.distance, quoted(letters))
