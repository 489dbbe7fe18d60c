"""What one student handed in, read into text, and which of it is the work."""

import re
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import PurePosixPath
from typing import NamedTuple

from solver.messages import InputError, Message, say
from solver.reviewing.marking.bundles import Bundle
from solver.reviewing.marking.entries import Entry, entries_within
from solver.reviewing.notebooks import source_of_notebook
from solver.reviewing.program_files import (
    LARGEST_SOURCE,
    PYTHON_SUFFIXES,
    SOURCE_SUFFIXES,
    likeliest_mains,
)

LARGEST_TEXT = 20_000_000
"""In bytes, for a notebook or written work."""
MOST_FILES, MOST_BYTES = 500, 30_000_000
_MOST_ZIPS_DEEP = 2
_WRITTEN_SUFFIXES = (".txt", ".md", ".csv", ".tsv", ".log", ".json", ".out")
_NOT_TEXT = re.compile(
    r"\.(?:pdf|docx?|pptx?|xlsx?|png|jpe?g|gif|mp4|jar|class|exe|o|pyc|rar|7z)$", re.I
)
_UNDECODED = re.compile("[\0\udc80-\udcff]")
_MOST_NAMED = 5


class Handin(NamedTuple):
    student: str
    files: dict[str, str]
    works: list[str]
    """The files that may be the work, the likeliest first."""
    problem: Message | None = None
    """Why it cannot be reviewed."""


def read_handin(bundle: Bundle) -> Handin:
    student, entries, work, problem = bundle
    try:
        if not problem:
            return _read(student, [*_unzipped(entries, _MOST_ZIPS_DEEP)], work)
    except InputError as error:
        problem = error.message
    except OSError as error:
        problem = say("review.failed", cause=f"{error.filename}: {error.strerror}")
    return Handin(student, {}, [], problem)


def _unzipped(entries: list[Entry], depth: int) -> Iterator[Entry]:
    """A student's own zip is unpacked where it stands."""
    for entry in entries:
        if entry.leads_out:
            raise InputError(say("marking.leads-out", name=entry.path))
        if entry.is_a_zip and depth:
            folder = entry.path.removesuffix(PurePosixPath(entry.path).name)
            inner = _unzipped(entries_within(entry), depth - 1)
            yield from (each._replace(path=folder + each.path) for each in inner)
        elif not entry.is_a_folder:
            yield entry


def _read(student: str, entries: list[Entry], work: str | None) -> Handin:
    files: dict[str, str] = {}
    unread: dict[str, Message] = {}
    room = MOST_BYTES
    # If there is not room for all, the sources come first.
    entries.sort(key=lambda each: (each.path != work, not each.path.endswith(SOURCE_SUFFIXES)))
    for entry in entries[:MOST_FILES]:
        if entry.size <= room and not _NOT_TEXT.search(entry.path):
            try:
                files[entry.path] = text_of(entry, is_the_work=entry.path == work)
                room -= entry.size
            except InputError as error:
                unread[entry.path] = error.message
    sources = [path for path in unread if path.lower().endswith(PYTHON_SUFFIXES)]
    works = [work] if work else likeliest_mains(files) or _written_works(files)
    if work in unread or (not work and sources and _is_needed(sources[0], works, files)):
        name = work or sources[0]
        return Handin(student, {}, [], say("marking.unread", name=name, cause=unread[name]))
    if not works or works[0] not in files:
        names = [each.path for each in entries[:_MOST_NAMED]]
        problem = say("marking.no-work", names=names) if names else say("marking.empty")
        return Handin(student, {}, [], next(iter(unread.values()), problem))
    if not works[0].lower().endswith(SOURCE_SUFFIXES) and _UNDECODED.search(files[works[0]]):
        return Handin(
            student, {}, [], say("marking.unread", name=works[0], cause=say("read.not-text"))
        )
    return Handin(student, files, works)


def _is_needed(unread: str, works: list[str], files: dict[str, str]) -> bool:
    """Whether a source that could not be read is the program, or a part of it."""
    if not works or not works[0].lower().endswith(PYTHON_SUFFIXES):
        return True
    path = PurePosixPath(unread)
    return path.stem in files[works[0]] or PurePosixPath(works[0]).stem not in ("main", "driver")


def _written_works(files: dict[str, str]) -> list[str]:
    written = [path for path in files if path.lower().endswith(_WRITTEN_SUFFIXES)]
    return sorted(written, key=lambda path: "readme" in path.lower())[:_MOST_NAMED] or [*files][:1]


def text_of(entry: Entry, *, is_the_work: bool = False) -> str:
    """Python is read as Python reads it. Any other file is kept byte for byte."""
    suffix = PurePosixPath(entry.path).suffix.lower()
    may_be_large = suffix in (".ipynb", *_WRITTEN_SUFFIXES) or is_the_work
    limit = LARGEST_TEXT if may_be_large and suffix != ".py" else LARGEST_SOURCE
    if entry.size > limit:
        raise InputError(say("marking.large-file", name=entry.path, limit=limit // 10**6))
    content = entry.read()
    if suffix == ".ipynb":
        return source_of_notebook(content)
    try:
        return (
            decode_source(content)
            if suffix == ".py"
            else content.decode("utf-8", "surrogateescape")
        )
    except SyntaxError, UnicodeError, LookupError:
        raise InputError(say("read.not-text")) from None
