"""The files of a student's program, read from its folder."""

from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

from solver.messages import InputError, say

_LARGEST_FILE = 1_000_000
"""In bytes. A larger one is not copied beside a program."""
_MOST_FILES = 500


def source_at(path: Path) -> str:
    """As Python reads it: in UTF-8, or as its `# coding:` line says."""
    with path.open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise InputError(say("review.large-program", limit=_LARGEST_FILE))
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        raise InputError(say("read.not-text")) from None


def files_beside(main: Path, given: str) -> dict[str, str]:
    """Those in its folder, and in any folder below that its source or what it is `given` names."""
    files: dict[str, str] = {}
    words, unread = given, [main.parent]
    while folder := next(
        (each for each in unread if each == main.parent or each.name in words), None
    ):
        paths = sorted(folder.iterdir(), key=lambda path: (path.suffix != ".py", path.name))
        for path in paths[: _MOST_FILES - len(files)]:
            with suppress(InputError, OSError):
                if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
                    files[path.relative_to(main.parent).as_posix()] = text = _text_at(path)
                    words += text if path.suffix == ".py" else ""
        unread.remove(folder)
        unread += [path for path in paths if path.is_dir() and not path.is_symlink()]
    return files


def _text_at(path: Path) -> str:
    """A data file goes to the program byte for byte, whatever its encoding."""
    if path.suffix == ".py":
        return source_at(path)
    return path.read_bytes().decode("utf-8", "surrogateescape")
