"""The files of a student's program, read from its folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from solver.messages import InputError
from solver.reviewing.marking.entries import Entry
from solver.reviewing.marking.handins import text_of
from solver.reviewing.program_files import (
    LARGEST_SOURCE,
    OTHER_SUFFIXES,
    is_a_helper,
    shadows_the_library,
)

_MOST_FILES, _MOST_FOLDERS, _MOST_BYTES = 500, 30, 10_000_000
_WORD = re.compile(r"\w+")


def entry_at(path: Path, folder: Path) -> Entry:
    return Entry(path.relative_to(folder).as_posix(), path.stat().st_size, path.read_bytes)


def files_beside(main: Path, given: str) -> dict[str, str]:
    """Those in its folder, and in any folder below that a source or what it is `given` names."""
    files: dict[str, str] = {}
    words, room = {*_WORD.findall(given)}, _MOST_BYTES
    folder: Path | None = main.parent
    unread: list[Path] = []
    for _ in range(_MOST_FOLDERS):
        if folder is None:
            break
        paths = sorted(folder.iterdir(), key=lambda path: (path.suffix != ".py", path.name))
        for path in paths[: _MOST_FILES - len(files)]:
            with suppress(InputError, OSError):
                if path.is_file() and path.stat().st_size <= min(room, LARGEST_SOURCE):
                    entry = entry_at(path, main.parent)
                    if _is_another_program(entry.path, text := text_of(entry)):
                        continue
                    files[entry.path] = text
                    words.update(_WORD.findall(text) if path.suffix == ".py" else ())
                    room -= len(text)
        unread = [each for each in unread + paths if each != folder and _is_a_folder(each)]
        folder = next((each for each in unread if {*_WORD.findall(each.name)} <= words), None)
    return files


def _is_a_folder(path: Path) -> bool:
    is_hidden = path.name.startswith((".", "__"))
    return not is_hidden and not path.is_symlink() and path.is_dir() and os.access(path, os.R_OK)


def _is_another_program(name: str, text: str) -> bool:
    """It would break this one's build, or its imports."""
    has_a_main = name.lower().endswith(OTHER_SUFFIXES) and not is_a_helper(name, text)
    return has_a_main or shadows_the_library(name, text)
