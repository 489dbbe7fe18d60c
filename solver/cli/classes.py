"""The students among the files, folders and zips that `review` is given."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from solver.cli.program_folder import entry_at, files_beside
from solver.cli.sources import lines_of
from solver.messages import InputError, say
from solver.reviewing.marking.bundles import Bundle, bundles_in, with_distinct_names
from solver.reviewing.marking.entries import MOST_ENTRIES, Entry, entries_of_zip, is_clutter
from solver.reviewing.marking.handins import Handin, read_handin, text_of
from solver.reviewing.program_files import SOURCE_SUFFIXES, is_program, works_among
from solver.reviewing.written import MOST_CHARACTERS


def handins_in(names: list[str], given: str) -> Iterator[tuple[str, Handin]]:
    """Each with the argument that it came from. They are read one at a time.

    `given` is a program's input and arguments, which may name a folder beside it.
    """
    holders = [name for name in names if os.path.isdir(name) or name.lower().endswith(".zip")]
    files = [name for name in names if name not in holders]
    for name in works_among({name: _source_or_nothing(name) for name in files}):
        try:
            yield name, _loose_file(name, given)
        except (InputError, OSError) as error:
            if len(names) == 1:
                raise
            yield name, Handin(name, {}, [], say("review.failed", cause=str(error)))
    for name in holders:
        for bundle in with_distinct_names(_bundles_at(Path(name), len(holders) > 1)):
            yield name, read_handin(bundle)


def _bundles_at(path: Path, is_one_of_many: bool) -> Iterator[Bundle]:
    if path.is_dir():
        yield from bundles_in(path.resolve().name, _entries_in(path), is_one_of_many=is_one_of_many)
        return
    with path.open("rb") as file:
        try:
            entries = entries_of_zip(file, path.name)
            yield from bundles_in(path.stem, entries, is_one_of_many=is_one_of_many)
        except InputError as error:
            yield Bundle(path.stem, [], problem=error.message)


def _entries_in(folder: Path) -> list[Entry]:
    """Links are left out, since one could lead to another student's files or the teacher's."""
    entries: list[Entry] = []
    for parent, folders, files in folder.walk():
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        paths = [parent / name for name in sorted(files) if not is_clutter(name)]
        entries += [
            entry_at(path, folder) for path in paths if path.is_file() and not path.is_symlink()
        ]
        entries += [
            Entry(f"{(parent / name).relative_to(folder).as_posix()}/", 0, bytes)
            for name in folders
        ]
        if len(entries) > MOST_ENTRIES:
            raise InputError(say("marking.large-folder", name=str(folder), count=MOST_ENTRIES))
    return entries


def _loose_file(name: str, given: str) -> Handin:
    path = Path(name)
    is_a_source = name.lower().endswith(SOURCE_SUFFIXES)
    text = text_of(entry_at(path, path.parent)) if is_a_source else text_at(name)
    if name == "-":
        main = "main.py" if is_program(name, text) else name
        return Handin(name, {main: text}, [main])
    beside = files_beside(path, given) if is_a_source or is_program(name, text) else {}
    return Handin(name, beside | {path.name: text}, [path.name])


def text_at(name: str) -> str:
    """Cut a little past the limit, so that the refusal is quick."""
    lines, size = [], 0
    for line in lines_of(name, MOST_CHARACTERS):
        lines.append(line)
        if (size := size + len(line)) > MOST_CHARACTERS:
            break
    return "".join(lines)


def _source_or_nothing(name: str) -> str:
    with suppress(InputError, OSError):
        if name.lower().endswith(SOURCE_SUFFIXES):
            return text_of(entry_at(Path(name), Path(name).parent))
    return ""
