"""Review, for the page. A program never runs here: only the report of its run arrives."""

from typing import NamedTuple

from solver.address import Address, as_address, puzzle_address
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import Board, Shape
from solver.reviewing.marking.handins import Handin
from solver.reviewing.marking.marks import is_python, review_without_running
from solver.reviewing.report import is_out_of_date, read_report, with_messages
from solver.reviewing.verdict import (
    Choice,
    Excerpt,
    Exhibit,
    Kind,
    Verdict,
    read_brief,
    undecided,
)
from solver.worker.read_boards import Read, read_of
from solver.worker.wire import OwnValues, numbers


class OwnSteps(NamedTuple):
    """The student's search, as Search and a race are given it."""

    method: dict[str, str]
    values: OwnValues
    step: int
    row: int | None


class Reviewed(NamedTuple):
    student: str
    kind: Kind | None
    right: bool | None
    step: int | None
    sentences: list[Message]
    exhibits: list[Exhibit]
    puzzle: dict[str, str] | None
    shape: Shape | None
    path: list[Board]
    steps: OwnSteps | None
    printed: str
    details: list[Message]
    tried: int | None
    passed: int | None
    excerpt: Excerpt | None
    read: Read | None
    reading: str | None
    readings: list[Choice]


_last: list[tuple[object, Verdict]] = []
"""The page asks for a student's row and then for their whole verdict."""


def as_handin(sent: Handin) -> Handin:
    """It arrives as a plain object."""
    return Handin(**with_messages(sent))


def awaits_a_run(handin: Handin, report: str | None, brief: Address) -> bool:
    meant = read_brief(brief, is_hint=True)
    return is_python(handin) and (report is None or is_out_of_date(report, meant))


def verdict_on(handin: Handin, report: str | None, brief: Address) -> Work[Verdict]:
    """`report` is the guest's, if it is a program that has run."""
    if report is not None and awaits_a_run(handin, report, brief):
        return Verdict(
            "program", None, [say("review.run-again")], printed=read_report(report).printed
        )
    if report is not None:
        return read_report(report)
    if is_python(handin):
        return undecided("program", "review.not-run")
    if not _last or _last[0][0] != (handin, brief):
        verdict = yield from review_without_running(handin, read_brief(brief, is_hint=True))
        _last[:] = [((handin, brief), verdict)]
    return _last[0][1]


def review(handin: Handin, report: str | None, brief: Address) -> Work[Reviewed]:
    handin = as_handin(handin)
    verdict = yield from verdict_on(handin, report, brief)
    puzzle, shown, steps = verdict.puzzle, verdict.showing, None
    if shown:
        method = as_address(shown.settings) | {"repeats": shown.settings.repeats}
        steps = OwnSteps(method, numbers(shown.values), shown.step, shown.row)
    return Reviewed(
        student=handin.student,
        kind=verdict.kind,
        right=verdict.right,
        step=verdict.step,
        sentences=verdict.sentences,
        exhibits=verdict.exhibits,
        puzzle=puzzle and puzzle_address(puzzle),
        shape=puzzle and puzzle.shape,
        path=[*verdict.path],
        steps=steps,
        printed=verdict.printed,
        details=verdict.details,
        tried=verdict.tried,
        passed=verdict.passed,
        excerpt=verdict.excerpt,
        read=read_of(verdict),
        reading=verdict.reading,
        readings=verdict.readings,
    )
