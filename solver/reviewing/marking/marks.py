"""A student's mark: the verdict on written work among their files, and their row in a gradebook."""

import re

from solver.messages import InputError, OutOfReachError, say
from solver.messages.work import Work
from solver.puzzle.board import THREE_BY_THREE, spell
from solver.reviewing.marking.handins import Handin
from solver.reviewing.program_files import OTHER_SUFFIXES, is_program
from solver.reviewing.verdict import Brief, Verdict, undecided
from solver.reviewing.written import review_text

_COLUMNS = ["file", "kind", "right", "step", "mistakes", "verdict", "tried", "passed"]
_COLUMNS += ["board", "expected", "got", "source", "line", "student", "reason"]
_LONGEST_REASON = 90
_MARKS = {True: "yes", False: "no", None: "unknown"}


def is_python(handin: Handin) -> bool:
    return bool(handin.works) and is_program(handin.works[0], handin.files[handin.works[0]])


def review_without_running(handin: Handin, brief: Brief) -> Work[Verdict]:
    """Of several texts, the first that is wrong counts, or else the first that is right."""
    if handin.problem:
        return Verdict(None, None, [handin.problem])
    if handin.works[0].lower().endswith(OTHER_SUFFIXES):
        return undecided("program", "review.not-python")
    verdicts = []
    for name in handin.works:
        try:
            verdicts.append((yield from review_text(handin.files[name], brief)))
        except InputError as error:
            verdicts.append(Verdict(None, None, [error.message]))
        except OutOfReachError:
            verdicts.append(undecided(None, "review.out-of-reach"))
    return min(verdicts, key=lambda each: (each.right is not False, not each.right, not each.kind))


def reason_for(verdict: Verdict, language: str) -> str:
    """In a few words."""
    if verdict.mistakes:
        return "; ".join(say(f"review.brief.{each}").render(language) for each in verdict.mistakes)
    words = "" if verdict.right else verdict.sentences[0].render(language)
    first = re.split(r"(?<=[a-z)]\.) |(?<=。)", words)[0]
    return first if len(first) <= _LONGEST_REASON else f"{first[:_LONGEST_REASON].rstrip()}…"


def heading(language: str) -> list[object]:
    return [say(f"column.{name}").render(language) for name in _COLUMNS]


def row(file: str, student: str, verdict: Verdict, language: str) -> list[object]:
    mark = say(f"column.{_MARKS[verdict.right]}").render(language)
    board, expected, got, source, line = verdict.witness or [None] * 5
    reason = reason_for(verdict, language)
    return [
        *(file, verdict.kind, mark, verdict.step, " ".join(verdict.mistakes)),
        *(verdict.words(language), verdict.tried, verdict.passed),
        *map(_as_text, (board, expected, got)),
        *(source, line, student, reason),
    ]


def _as_text(value: object) -> object:
    """A spreadsheet would take a board's nine digits for a number, and drop a leading 0."""
    is_a_board = isinstance(value, str) and sorted(value) == [*"012345678"]
    return spell(bytes(map(int, str(value))), THREE_BY_THREE) if is_a_board else value
