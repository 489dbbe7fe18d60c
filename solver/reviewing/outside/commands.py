"""A program that is built and run by commands, in a scratch folder. This is no sandbox."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from threading import Timer
from time import monotonic
from typing import NamedTuple

from solver.messages import printable, say
from solver.puzzle.board import BLANK, Board
from solver.reviewing.outside.attempts import SECONDS_FOR_A_RUN, Attempt, CannotRunError, Way
from solver.reviewing.program_files import SOURCE_SUFFIXES
from solver.reviewing.running.ending import end_with_its_children
from solver.reviewing.running.events import Output, Place, Program
from solver.reviewing.trials.spots import TYPED, WORDS, WrittenBoard, boards_at_spots, with_board

JUDGES_SAMPLE = "2 3 4 1 5 x 7 6 8\n"
_SECONDS_TO_BUILD = 60
_MOST_OUTPUT = 2_000_000
_NO_SUCH_COMMAND = 127
"""A shell's status for that."""
_MOST_SPOTS_TRIED = 3
_LONGEST_DETAIL = 200
_FOR_A_JUDGE = re.compile(r"\s*(?:[1-8x]\s+){9}")
_READS_INPUT = re.compile(r"\b(?:cin|scanf|gets|getchar|stdin|System\.in|input|[Rr]ead[Ll]ine)\b")
_ERROR_LINE = re.compile(r"^.*(?:error|exception|错误).*", re.IGNORECASE | re.MULTILINE)


class Commands(NamedTuple):
    build: str | None
    run: str


class _Done(NamedTuple):
    printed: str
    complaint: str
    status: int | None
    """None if it had to be stopped."""


class Built:
    def __init__(self, program: Program, commands: Commands, folder: Path) -> None:
        self._commands, self._folder = commands, folder
        # With no sample, a program that reads its start is likeliest one for the judges.
        reads = any(map(_READS_INPUT.search, program.files.values()))
        needs_a_sample = reads and not (program.typed.strip() or program.words)
        self._program = program._replace(typed=JUDGES_SAMPLE) if needs_a_sample else program
        self._home = folder
        """Where the commands run."""
        self._laid: dict[str, str] = {}
        self._written = boards_at_spots(self._program)

    def goals(self) -> list[Board]:
        return [each.board for each in sorted(self._written, key=lambda each: not each.is_a_goal)]

    def ways(self) -> Iterator[Way]:
        try:
            self._lay(self._program)
        except CannotRunError:
            self._move_into_the_sources_folder()
        starts = sorted(self._written, key=self._unlikeliness)
        for written in starts[:_MOST_SPOTS_TRIED]:
            text = written.spot.text
            # A source may have the blank's place written beside the board.
            blank = written.board.index(BLANK) if text.lower().endswith(SOURCE_SUFFIXES) else None
            is_for_a_judge = text == TYPED and bool(
                _FOR_A_JUDGE.fullmatch(self._program.typed + " ")
            )
            yield Way(written.spot.shape, partial(self._attempt, written), blank, is_for_a_judge)

    def _move_into_the_sources_folder(self) -> None:
        """One command serves a whole class, though some keep their sources in a folder."""
        names = [name for name in self._program.files if name.lower().endswith(SOURCE_SUFFIXES)]
        self._home /= os.path.commonpath([os.path.dirname(name) for name in names] or [""])
        self._laid = {}
        self._lay(self._program)

    def _unlikeliness(self, written: WrittenBoard) -> tuple[bool, bool, bool]:
        """As a start. What it is given comes first, then its sources, then any other file."""
        name, program = written.spot.text, self._program
        is_given = name in (TYPED, WORDS) or name in " ".join([program.typed, *program.words])
        is_a_goal = written.is_a_goal or _is_in_order(written.board)
        return is_a_goal, not is_given, not name.lower().endswith(SOURCE_SUFFIXES)

    def _attempt(self, written: WrittenBoard, start: Board) -> Attempt:
        program = with_board(self._program, written.spot, written.board.index(BLANK), start)
        assert program, "a written board has a mark for its blank"
        self._lay(program)
        before = self._dates()
        command = " ".join([self._commands.run, *map(_quoted, program.words)])
        done = self._run(command, program.typed, SECONDS_FOR_A_RUN)
        if done.status == _NO_SUCH_COMMAND:
            raise CannotRunError(say("outside.no-command", cause=_gist(done.complaint)))
        outputs = [Output(0, "printed", Place("", 0), done.printed)]
        for path, date in self._dates().items():
            if before.get(path) != date and path.suffix in (".txt", ".out", ""):
                with path.open(encoding="utf-8", errors="replace") as file:
                    outputs.append(
                        Output(0, "written", Place(path.name, 0), file.read(_MOST_OUTPUT))
                    )
                if path not in before:
                    path.unlink()
        if done.status is None:
            return Attempt(start, outputs, "stopped")
        # Many a C program returns any number at all. One that a signal ends has crashed.
        has_crashed = done.status < 0 or done.status > 128 or (done.status and done.complaint)
        detail = _gist(done.complaint) or f"status {done.status}"
        return Attempt(start, outputs, "crashed" if has_crashed else "finished", detail)

    def _lay(self, program: Program) -> None:
        """It is built anew whenever a source has changed."""
        changed = [name for name, text in program.files.items() if self._laid.get(name) != text]
        for name in changed:
            (path := self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(program.files[name].encode("utf-8", "surrogateescape"))
        is_stale = not self._laid or any(name.lower().endswith(SOURCE_SUFFIXES) for name in changed)
        self._laid = {**program.files}
        if is_stale and self._commands.build:
            done = self._run(self._commands.build, "", _SECONDS_TO_BUILD)
            if done.status is None:
                raise CannotRunError(say("outside.slow-build", seconds=_SECONDS_TO_BUILD))
            if done.status:
                cause = _gist(done.complaint + done.printed) or f"status {done.status}"
                raise CannotRunError(say("outside.does-not-build", cause=cause))

    def _dates(self) -> dict[Path, int]:
        paths = (path for path in self._home.iterdir() if path.is_file())
        return {path: path.stat().st_mtime_ns for path in paths}

    def _run(self, command: str, typed: str, seconds: float) -> _Done:
        with TemporaryFile() as keyboard, TemporaryFile() as errors:
            keyboard.write((typed.rstrip("\n") + "\n").encode("utf-8", "replace"))
            keyboard.seek(0)
            with subprocess.Popen(
                command,
                shell=True,
                cwd=self._home,
                stdin=keyboard,
                stdout=subprocess.PIPE,
                stderr=errors,
                start_new_session=True,
            ) as process:
                limit = Timer(seconds, end_with_its_children, [process])
                began = monotonic()
                limit.start()
                assert process.stdout
                printed = process.stdout.read(_MOST_OUTPUT)
                if len(printed) < _MOST_OUTPUT:
                    process.wait()
                limit.cancel()
                status = process.poll() if monotonic() - began < seconds else None
                end_with_its_children(process)
            errors.seek(0)
            complaint = errors.read(_MOST_OUTPUT).decode("utf-8", "replace")
        return _Done(printed.decode("utf-8", "replace"), complaint, status)


def _is_in_order(board: Board) -> bool:
    """Such a board is a goal, whatever it is called."""
    tiles = board.replace(bytes([BLANK]), b"")
    return [*tiles] == sorted(tiles)


def _quoted(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def _gist(complaint: str) -> str:
    found = _ERROR_LINE.search(complaint[: 50 * _LONGEST_DETAIL])
    line = found[0] if found else complaint.strip().partition("\n")[0]
    return printable(line.strip()[:_LONGEST_DETAIL])
