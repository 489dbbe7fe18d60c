"""A class, for the page: its students, a row for each, and what is sent back to them."""

import re
from functools import partial
from io import BytesIO
from itertools import accumulate, pairwise
from typing import NamedTuple
from zipfile import ZipFile

from solver.address import Address
from solver.csv_text import as_csv
from solver.messages import LANGUAGES, say
from solver.messages.work import Work
from solver.reviewing.feedback import feedback_page, page_name
from solver.reviewing.marking import marks
from solver.reviewing.marking.bundles import bundles_among, with_distinct_names
from solver.reviewing.marking.entries import Entry
from solver.reviewing.marking.handins import Handin, read_handin
from solver.worker.reviews import as_handin, awaits_a_run, verdict_on
from solver.worker.wire import Bytes, as_bytes

_IMPORTS_NUMPY = re.compile(r"^[ \t]*+(?:import (?:[\w. ]+, *)*numpy|from numpy)\b", re.MULTILINE)


class Mark(NamedTuple):
    student: str
    right: bool | None
    can_run: bool
    awaits_run: bool
    needs_numpy: bool
    tried: int | None
    passed: int | None
    reason: dict[str, str]
    csv: dict[str, str]
    """These two are by language."""


def handins(paths: list[str], sizes: list[int], content: Bytes) -> Work[list[Handin]]:
    """`content` has the files end to end."""
    spans = pairwise(accumulate(sizes, initial=0))
    entries = [
        Entry(path, end - start, partial(bytes, content[start:end]))
        for path, (start, end) in zip(paths, spans, strict=True)
    ]
    found = []
    for bundle in with_distinct_names(bundles_among(entries)):
        yield say("marking.unpacking", name=bundle.student)
        found.append(read_handin(bundle))
    return found


def mark(handin: Handin, report: str | None, brief: Address) -> Work[Mark]:
    handin = as_handin(handin)
    verdict = yield from verdict_on(handin, report, brief)
    file = next(iter(handin.works), handin.student)
    can_run = marks.is_python(handin)
    return Mark(
        student=handin.student,
        right=verdict.right,
        can_run=can_run,
        awaits_run=awaits_a_run(handin, report, brief),
        needs_numpy=can_run and any(map(_IMPORTS_NUMPY.search, handin.files.values())),
        tried=verdict.tried,
        passed=verdict.passed,
        reason={each: marks.reason_for(verdict, each) for each in LANGUAGES},
        csv={each: as_csv([marks.row(file, handin.student, verdict, each)]) for each in LANGUAGES},
    )


class FeedbackPage(NamedTuple):
    name: str
    page: str


def feedback(
    handin: Handin, report: str | None, brief: Address, language: str
) -> Work[FeedbackPage]:
    handin = as_handin(handin)
    verdict = yield from verdict_on(handin, report, brief)
    return FeedbackPage(
        page_name(handin.student, set()), feedback_page(handin.student, verdict, language)
    )


def zip_of(pages: dict[str, str]) -> Bytes:
    """`pages` are by student."""
    packed = BytesIO()
    in_use: set[str] = set()
    with ZipFile(packed, "w") as archive:
        for student, page in pages.items():
            archive.writestr(page_name(student, in_use), page.encode("utf-8", "replace"))
    return as_bytes(packed.getvalue())
