"""Keeps built tables between runs. Whatever goes wrong here costs a rebuild and nothing more."""

import os
import sys
import zlib
from contextlib import suppress

_GZIP = 31
"""zlib's name for the format with a CRC-32 and a length, which show up any damage."""


def cache_folder() -> str:
    if chosen := os.environ.get("EIGHTFOLD_CACHE"):
        return chosen
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    return os.path.join(os.environ.get(variable) or os.path.expanduser(usual), "eightfold")


def load(name: str, size: int) -> bytes | None:
    """A file ends with its own name, so that one table cannot pass for another."""
    with suppress(OSError, zlib.error), open(os.path.join(cache_folder(), name), "rb") as file:
        unpacker = zlib.decompressobj(_GZIP)
        content = unpacker.decompress(file.read(2 * size), 2 * size)
        if unpacker.eof and content[size:] == name.encode():
            return content[:size]
    return None


def save(name: str, table: bytes) -> None:
    path = os.path.join(cache_folder(), name)
    unfinished = f"{path}.{os.urandom(6).hex()}.part"
    with suppress(OSError):
        os.makedirs(cache_folder(), exist_ok=True)
        try:
            with open(unfinished, "wb") as file:
                file.write(zlib.compress(table + name.encode(), 1, _GZIP))
            os.replace(unfinished, path)  # so that no other process ever reads half a file
        finally:
            with suppress(FileNotFoundError):
                os.remove(unfinished)
