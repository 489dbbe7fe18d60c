"""The files of a student's program, read from its folder."""

import os
import re
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

from solver.messages import InputError, say

_LARGEST_FILE = 1_000_000
"""In bytes. A larger one is not copied beside a program."""
_MOST_FILES, _MOST_FOLDERS, _MOST_BYTES = 500, 30, 10_000_000
_WORD = re.compile(r"\w+")


def source_at(path: Path) -> str:
    """As Python reads it: in UTF-8, or as its `# coding:` line says."""
    with path.open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise InputError(say("review.large-program", limit=_LARGEST_FILE))
    try:
        return decode_source(content)
    except SyntaxError, UnicodeError, LookupError:
        raise InputError(say("read.not-text")) from None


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
                if path.is_file() and path.stat().st_size <= min(room, _LARGEST_FILE):
                    files[path.relative_to(main.parent).as_posix()] = text = _text_at(path)
                    words.update(_WORD.findall(text) if path.suffix == ".py" else ())
                    room -= len(text)
        unread = [each for each in unread + paths if each != folder and _is_a_folder(each)]
        folder = next((each for each in unread if {*_WORD.findall(each.name)} <= words), None)
    return files


def _is_a_folder(path: Path) -> bool:
    is_hidden = path.name.startswith((".", "__"))
    return not is_hidden and not path.is_symlink() and path.is_dir() and os.access(path, os.R_OK)


def _text_at(path: Path) -> str:
    """A data file goes to the program byte for byte, whatever its encoding."""
    if path.suffix == ".py":
        return source_at(path)
    return path.read_bytes().decode("utf-8", "surrogateescape")
