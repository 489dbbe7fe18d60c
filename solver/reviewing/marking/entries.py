"""Files that are listed at once and read only when wanted, so a class need not fit in memory."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from solver.messages import InputError, say

MOST_MEGABYTES = 500
"""That a zip may unpack to."""
MOST_ENTRIES = 50_000
LARGEST_INNER_ZIP = 200_000_000
_NAMES_ARE_UTF_8 = 0x800
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_CLUTTER = re.compile(
    r"(?:^|/)(?:__MACOSX|__pycache__|\.git|\.idea|\.vscode|\.ipynb_checkpoints|\.?venv|node_modules"
    r"|site-packages|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(?:/|$)"
)


class Entry(NamedTuple):
    path: str
    """With `/` between its parts, and at the end of a folder's."""
    size: int
    read: Callable[[], bytes]

    @property
    def is_a_zip(self) -> bool:
        return self.path.lower().endswith(".zip")

    @property
    def is_a_folder(self) -> bool:
        return self.path.endswith("/") or not self.path

    @property
    def leads_out(self) -> bool:
        return bool(re.match(r"/|[A-Za-z]:", self.path)) or ".." in self.path.split("/")


def is_clutter(path: str) -> bool:
    """What editors and systems leave beside the work."""
    return bool(_CLUTTER.search(path))


def entries_of_zip(file: IO[bytes], name: str) -> list[Entry]:
    """Nothing is unpacked yet. Python reads no more of a file than the size that the zip gives."""
    try:
        archive = ZipFile(file)
    except _ZIP_ERRORS:
        raise InputError(say("marking.damaged", name=name)) from None
    members = archive.infolist()
    if sum(each.file_size for each in members) > MOST_MEGABYTES * 10**6 or members[MOST_ENTRIES:]:
        raise InputError(
            say("marking.large-zip", name=name, limit=MOST_MEGABYTES, count=MOST_ENTRIES)
        )
    entries = (
        Entry(_path_of(each), each.file_size, partial(_read, archive, each)) for each in members
    )
    return [each for each in entries if not is_clutter(each.path)]


def entries_within(entry: Entry) -> list[Entry]:
    """Those of a zip that is itself a file of another."""
    if entry.size > LARGEST_INNER_ZIP:
        raise InputError(
            say("marking.large-file", name=entry.path, limit=LARGEST_INNER_ZIP // 10**6)
        )
    return entries_of_zip(BytesIO(entry.read()), entry.path)


def _read(archive: ZipFile, member: ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _ZIP_ERRORS:
        raise InputError(say("marking.damaged", name=_path_of(member))) from None


def _path_of(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and a Chinese Windows in GBK."""
    path = member.filename
    for encoding in () if member.flag_bits & _NAMES_ARE_UTF_8 else ("utf-8", "gbk"):
        with suppress(UnicodeError):
            path = member.filename.encode("cp437").decode(encoding)
            break
    return path.replace("\\", "/").removeprefix("./")
