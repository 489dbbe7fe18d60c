"""Review, for the page. A program never runs here: only the report of its run arrives."""

from typing import NamedTuple

from solver.address import Address, as_address, puzzle_address
from solver.csv_text import as_csv
from solver.messages import InputError, Message, OutOfReachError, say
from solver.messages.work import Work
from solver.puzzle.board import Board, Shape
from solver.reviewing.program_files import is_program, works_among
from solver.reviewing.report import is_out_of_date, read_report
from solver.reviewing.verdict import (
    Brief,
    Choice,
    Excerpt,
    Exhibit,
    Kind,
    Mistake,
    Verdict,
    read_brief,
    table,
    undecided,
)
from solver.reviewing.written import review_text
from solver.worker.read_boards import Read, read_of
from solver.worker.wire import OwnValues, numbers


class OwnSteps(NamedTuple):
    """The student's search, as Search and a race are given it."""

    method: dict[str, str]
    values: OwnValues
    step: int
    row: int | None


class Reviewed(NamedTuple):
    name: str
    kind: Kind | None
    right: bool | None
    awaits_run: bool
    step: int | None
    mistakes: list[Mistake]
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


class Reviews(NamedTuple):
    works: list[Reviewed]
    csv: str


_known: dict[tuple[str, str], Verdict] = {}
"""The last call's verdicts, so that a student's new run costs only its own review."""


def review(
    files: dict[str, str],
    runs: dict[str, str],
    readings: dict[str, str],
    brief: Address,
    language: str,
) -> Work[Reviews]:
    """`runs` has the guest's report on each program, and `readings` the user's picks."""
    meant = read_brief(brief, is_hint=True)
    verdicts, works, used = {}, [], set()
    for name in works_among(files):
        text, awaits_run = files[name], False
        if is_program(name, text):
            awaits_run = name not in runs or is_out_of_date(runs[name], meant)
        own = meant._replace(reading=readings.get(name))
        used.add(key := (runs.get(name, text), str(own)))
        if key not in _known:
            _known[key] = yield from _verdict(name, text, runs.get(name), own)
        verdicts[name] = _known[key]
        works.append(_reviewed(name, verdicts[name], awaits_run))
    for key in _known.keys() - used:
        del _known[key]
    return Reviews(works, as_csv(table(verdicts, language)))


def _verdict(name: str, text: str, report: str | None, brief: Brief) -> Work[Verdict]:
    if report is not None and is_out_of_date(report, brief):
        printed = read_report(report).printed
        return Verdict("program", None, [say("review.run-again")], printed=printed)
    if report is not None:
        return read_report(report)
    if is_program(name, text):
        return undecided("program", "review.not-run")
    try:
        return (yield from review_text(text, brief))
    except InputError as error:
        return undecided(None, "review.failed", cause=error.message)
    except OutOfReachError:
        return undecided(None, "review.out-of-reach")


def _reviewed(name: str, verdict: Verdict, awaits_run: bool) -> Reviewed:
    puzzle, shown, steps = verdict.puzzle, verdict.showing, None
    if shown:
        method = as_address(shown.settings) | {"repeats": shown.settings.repeats}
        steps = OwnSteps(method, numbers(shown.values), shown.step, shown.row)
    return Reviewed(
        name=name,
        kind=verdict.kind,
        right=verdict.right,
        awaits_run=awaits_run,
        step=verdict.step,
        mistakes=verdict.mistakes,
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
