"""Writes the page into a folder, to put on any static host under any path.

It replaces only what an earlier build wrote there, and stops if another file is in the way.

examples:
  eightfold build public/search
  eightfold build handouts --single-file      writes handouts/eightfold.html
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from solver.cli.site import SINGLE_FILE, single_file, site_files
from solver.cli.status import Status
from solver.messages import InputError, say

RECORD = ".eightfold-files"
"""A line for each file that a build wrote: its SHA-256 and its name."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--single-file", action="store_true", help=f"write only {SINGLE_FILE}, which runs offline"
    )


def run(options: Namespace) -> Status:
    folder: Path = options.folder
    files = {SINGLE_FILE: single_file()} if options.single_file else site_files()
    ours = _untouched_files(folder)
    for name, content in files.items():
        path = folder / name
        is_free = name in ours or not path.exists() or path.read_bytes() == content
        if not is_free or _is_behind_link(folder, name):
            raise InputError(say("build.in-the-way", path=str(path)))

    # The record comes first, and names the old files and the new: the build may stop at any point.
    new = {name: sha256(content).hexdigest() for name, content in files.items()}
    _write_record(folder, [*ours.items(), *new.items()])
    for name, content in files.items():
        _write(folder / name, content)
    if not options.single_file:
        for outdated in [name for name in ours if name.startswith("assets/") and name not in files]:
            (folder / outdated).unlink()
            del ours[outdated]
    _write_record(folder, (ours | new).items())
    print(
        say(
            "build.done", path=str(folder / SINGLE_FILE if options.single_file else folder)
        ).render()
    )
    return Status.DONE


def _write_record(folder: Path, digests: Iterable[tuple[str, str]]) -> None:
    _write(folder / RECORD, "".join(f"{digest} {name}\n" for name, digest in digests).encode())


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, since half a file would pass for one of the user's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.{token_hex(4)}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _untouched_files(folder: Path) -> dict[str, str]:
    """What earlier builds wrote here and nobody has changed since."""
    record = folder / RECORD
    if record.is_symlink():
        raise InputError(say("build.in-the-way", path=str(record)))
    lines = record.read_text("utf-8", "replace").splitlines() if record.exists() else []
    return {
        name: digest
        for digest, _, name in (line.partition(" ") for line in lines)
        if not _is_behind_link(folder, name)
        and (folder / name).is_file()
        and sha256((folder / name).read_bytes()).hexdigest() == digest
    }


def _is_behind_link(folder: Path, name: str) -> bool:
    return (folder / name).resolve() != folder.resolve() / name
