"""Whose files are whose. A student is a folder, a zip, or a name that a platform gave."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from solver.messages import InputError, Message, say
from solver.reviewing.marking.entries import Entry, entries_within, is_clutter
from solver.reviewing.marking.platforms import by_platform
from solver.reviewing.program_files import (
    LARGEST_SOURCE,
    SOURCE_SUFFIXES,
    is_a_helper,
    used_by,
    works_among,
)

_PARTS_OF_A_PROJECT = {"src", "include", "lib", "header", "headers", "test", "tests", "utils"}
_NOBODYS = re.compile(r"(?:readme|roster|licen[cs]e)(?:\.\w+)?", re.IGNORECASE)
_MOST_DATA_FILES = 20


class Bundle(NamedTuple):
    student: str
    entries: list[Entry]
    work: str | None = None
    """For a loose file, that file. Otherwise it is yet to be picked."""
    problem: Message | None = None


def bundles_in(name: str, entries: Sequence[Entry], *, is_one_of_many: bool) -> Iterator[Bundle]:
    """For a folder or a zip, which may be a whole class or one student."""
    for entry in entries:
        if entry.leads_out and not _top(entry).strip("."):
            yield Bundle(entry.path, [], problem=say("marking.leads-out", name=entry.path))
    entries = [each for each in entries if _top(each).strip(".")]
    students, others = by_platform(entries)
    if not students and len({*map(_top, entries)}) == 1:
        first = entries[0]
        if first.is_a_zip and "/" not in first.path:
            yield from bundles_in_zip(first, is_one_of_many=is_one_of_many)
            return
        if "/" in first.path:
            within = name if is_one_of_many else _top(first)
            yield from bundles_in(
                within, _folders(entries)[_top(first)], is_one_of_many=is_one_of_many
            )
            return
    if not students and _is_one_student(entries, is_one_of_many):
        yield Bundle(name, [*entries])
        return
    yield from (Bundle(student, own) for student, own in students.items())
    sections = _folders(others)
    if sections and all(map(_is_a_section, sections.values())):
        for section, own in sections.items():
            inner = _folders_and_files(own)
            yield from (each._replace(student=f"{section}/{each.student}") for each in inner)
        others = [each for each in others if "/" not in each.path]
    yield from _folders_and_files(others)


def _is_a_section(entries: Sequence[Entry]) -> bool:
    """A folder that holds only students' folders."""
    with_sources = [own for own in _folders(entries).values() if any(map(_is_source, own))]
    return len(with_sources) > 1 and not _is_one_student(entries, is_one_of_many=True)


def bundles_in_zip(entry: Entry, *, is_one_of_many: bool) -> Iterator[Bundle]:
    name = PurePosixPath(entry.path).stem
    try:
        yield from bundles_in(name, entries_within(entry), is_one_of_many=is_one_of_many)
    except InputError as error:
        yield Bundle(name, [], problem=error.message)


def bundles_among(entries: Sequence[Entry]) -> Iterator[Bundle]:
    """For whatever was opened at once: folders, zips and loose files."""
    entries = [each for each in entries if not is_clutter(each.path)]
    folders = _folders(entries)
    zips = [each for each in entries if "/" not in each.path and each.is_a_zip]
    is_one_of_many = len(folders) + len(zips) > 1
    for name, own in folders.items():
        yield from bundles_in(name, own, is_one_of_many=is_one_of_many)
    for each in zips:
        yield from bundles_in_zip(each, is_one_of_many=is_one_of_many)
    # Files of one name come from different students: the first of each name go together, and so on.
    batches: dict[int, list[Entry]] = defaultdict(list)
    times: Counter[str] = Counter()
    for each in entries:
        if "/" not in each.path and not each.is_a_zip:
            times[each.path] += 1
            batches[times[each.path]].append(each)
    for batch in batches.values():
        yield from _loose_files(batch)


def with_distinct_names(bundles: Iterable[Bundle]) -> Iterator[Bundle]:
    times: Counter[str] = Counter()
    for bundle in bundles:
        times[bundle.student] += 1
        count = times[bundle.student]
        yield bundle if count == 1 else bundle._replace(student=f"{bundle.student} ({count})")


def _top(entry: Entry) -> str:
    return entry.path.partition("/")[0]


def _folders(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    folders: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        top, slash, rest = entry.path.partition("/")
        if slash:
            folders[top] += [entry._replace(path=rest)] if rest else []
    return dict(sorted(folders.items()))


def _is_source(entry: Entry) -> bool:
    return entry.path.lower().endswith(SOURCE_SUFFIXES)


def _is_one_student(entries: Sequence[Entry], is_one_of_many: bool) -> bool:
    folders = _folders(entries)
    if _PARTS_OF_A_PROJECT & {*map(str.lower, folders)}:
        return True
    loose = [each for each in entries if "/" not in each.path]
    if not any(map(_is_source, loose)):
        places = len(folders) + sum(each.is_a_zip for each in loose)
        return not entries or (places < 2 and (is_one_of_many or len(entries) < 2))
    if is_one_of_many:
        return True
    programs = [each for each in _folders_and_files(entries) if any(map(_is_source, each.entries))]
    return len(programs) == 1


def _folders_and_files(entries: Sequence[Entry]) -> Iterator[Bundle]:
    files = [each for each in entries if not (each.is_a_zip or _NOBODYS.fullmatch(each.path))]
    loose = [*_loose_files(files)]
    used = {_top(entry) for bundle in loose for entry in bundle.entries}
    bundles = [Bundle(name, own) for name, own in _folders(entries).items() if name not in used]
    for entry in entries:
        if entry.is_a_zip and "/" not in entry.path:
            bundles.append(Bundle(PurePosixPath(entry.path).stem, [entry]))
    yield from sorted([*bundles, *loose], key=lambda bundle: bundle.student)


def _loose_files(entries: Sequence[Entry]) -> Iterator[Bundle]:
    """Each loose file that is a piece of work, with the files and folders that it uses."""
    by_path = {each.path: each for each in entries}
    texts = {path: _glance(each) if "/" not in path else "" for path, each in by_path.items()}
    data = [path for path, each in by_path.items() if "/" not in path and not _is_source(each)]
    helpers = [path for path, text in texts.items() if "/" not in path and is_a_helper(path, text)]
    for work in works_among(texts):
        if "/" not in work:
            paths = [work, *used_by(work, texts)]
            if _is_source(by_path[work]):  # its arguments may name a data file
                paths += [*helpers, *(data if len(data) <= _MOST_DATA_FILES else [])]
            yield Bundle(work, [by_path[path] for path in dict.fromkeys(paths)], work)


def _glance(entry: Entry) -> str:
    """Enough to see what a source imports. Any trouble with it shows when it is read in earnest."""
    try:
        is_worth_it = _is_source(entry) and entry.size <= LARGEST_SOURCE
        return entry.read().decode("utf-8", "replace") if is_worth_it else ""
    except InputError, OSError:
        return ""
