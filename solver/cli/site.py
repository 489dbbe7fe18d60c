"""The built page, as the files of a site or as one file."""

from base64 import b64encode
from html import escape
from pathlib import Path

import solver
from solver.messages import InputError, say

PAGE = Path(solver.__file__).parent / "page"
SINGLE_FILE = "eightfold.html"


def site_files() -> dict[str, bytes]:
    """The site offers the single file as a download."""
    return _page_files() | {SINGLE_FILE: single_file()}


def _page_files() -> dict[str, bytes]:
    if not (PAGE / "index.html").exists():
        raise InputError(say("site.not-built"))
    paths = sorted(path for path in PAGE.rglob("*") if path.is_file())
    return {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}


def single_file() -> bytes:
    """The page with its assets inside it, where web/python/assets.js looks first.

    NumPy is left out, since it would make the file a third larger.
    """
    files = _page_files()
    inside = [
        f'<script type="text/plain" id="{name}">{b64encode(content).decode()}</script>'
        for name, content in files.items()
        if name.startswith("assets/") and not name.startswith("assets/numpy-")
    ]
    inside.append(f'<template id="licences">{escape(files["licences.txt"].decode())}</template>')
    before, end, after = files["index.html"].rpartition(b"</body>")
    return before + "\n".join(inside).encode() + end + after
