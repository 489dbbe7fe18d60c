"""Review, for the page. A program never runs here: only the report of its run arrives."""

from typing import NamedTuple

from solver.address import Address, as_address, puzzle_address
from solver.csv_text import as_csv
from solver.messages import InputError, Message, OutOfReachError
from solver.messages.work import Work
from solver.puzzle.board import Board, Shape
from solver.reviewing.programs import is_program, review_program, sources_of, works_among
from solver.reviewing.run import Run, read_run
from solver.reviewing.steps import as_numbers
from solver.reviewing.verdict import Exhibit, Kind, Mistake, Verdict, read_brief, table, undecided
from solver.reviewing.work import review_text
from solver.worker.wire import OwnValues, numbers

_MOST_OUTPUT_SHOWN = 20_000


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


class Reviews(NamedTuple):
    works: list[Reviewed]
    csv: str


_known: dict[tuple[str, str | None, str], tuple[Verdict, str]] = {}
"""The last call's verdicts and outputs, so that a student's new run costs only its own review."""


def review(
    files: dict[str, str], runs: dict[str, str], brief: Address, language: str
) -> Work[Reviews]:
    """`runs` has the guest's report on each program that has run."""
    verdicts, works, used = {}, [], set()
    for name in works_among(files):
        awaits_run = is_program(name, files[name]) and name not in runs
        if awaits_run:
            verdict, printed = undecided("program", "review.not-run"), ""
        else:
            text = sources_of(files, name) if name in runs else files[name]
            used.add(key := (text, runs.get(name), str(brief)))
            if key not in _known:
                run = read_run(runs[name]) if name in runs else None
                printed = run.printed[:_MOST_OUTPUT_SHOWN] if run else ""
                _known[key] = (yield from _verdict(text, run, brief)), printed
            verdict, printed = _known[key]
        verdicts[name] = verdict
        works.append(_reviewed(name, verdict, awaits_run, printed))
    for key in _known.keys() - used:
        del _known[key]
    return Reviews(works, as_csv(table(verdicts, language)))


def _verdict(text: str, run: Run | None, given: Address) -> Work[Verdict]:
    brief = read_brief(given, is_hint=True)
    try:
        return (yield from review_program(text, run, brief) if run else review_text(text, brief))
    except InputError as error:
        return undecided(None, "review.failed", cause=error.message)
    except OutOfReachError:
        return undecided(None, "review.out-of-reach")


def _reviewed(name: str, verdict: Verdict, awaits_run: bool, printed: str) -> Reviewed:
    puzzle, shown, steps = verdict.puzzle, verdict.showing, None
    if puzzle and shown:
        method = as_address(shown.settings) | {"repeats": shown.settings.repeats}
        values = numbers(as_numbers(shown.boards, puzzle.shape))
        steps = OwnSteps(method, values, shown.step, shown.row)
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
        printed=printed,
    )
