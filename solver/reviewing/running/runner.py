"""Runs a program again and again in this Python, each time as if it were the first."""

import builtins
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from signal import SIGINT, signal
from traceback import walk_tb
from types import CodeType, FrameType, ModuleType

from solver.reviewing.running.events import Ending, Output, Place, Program, Run
from solver.reviewing.running.rewriting import Compiler
from solver.reviewing.running.stand_ins import stand_ins
from solver.reviewing.running.surroundings import surroundings
from solver.reviewing.running.watcher import Stop, Watcher

_LONGEST_DETAIL = 300
_LONGEST_FILE_READ = 100_000
_LONG_AGO = 1_000_000_000


class Runner:
    def __init__(self, folder: Path) -> None:
        """`folder` is empty, and the program's own."""
        self._folder = folder.resolve()
        self._prefix = f"{self._folder}{os.sep}"
        self._watch_afresh(frozenset())
        self._program = Program({}, "")
        self._laid: dict[str, str] = {}
        self.imported: set[str] = set()

    def run(self, program: Program, ticks: int, seconds: float) -> Run:
        """SIGINT stops it too."""
        if program.skipped != self._compiler.skipped:
            self._watch_afresh(program.skipped)
        self._program, watcher = program, self.watcher
        self._lay_files()
        watcher.begin(ticks, seconds)
        vars(builtins).update(watcher.names())
        with self._its_own_modules(), surroundings(program, watcher):
            error = self._execute()
        vars(builtins)["_eightfold_tick"] = lambda: True  # for any code of its that is run later
        ending = self._ending(error)
        outputs = [*watcher.all_outputs(), *self._files_written()]
        cost = watcher.spent, watcher.work
        signs = watcher.changed_in_place, bool(program.skipped)
        return Run(watcher.sightings, outputs, *ending, *cost, *signs)

    def _watch_afresh(self, skipped: frozenset[str]) -> None:
        self.watcher = Watcher(self._place_of)
        self._compiler = Compiler(self.watcher.number_site, skipped)

    def _execute(self) -> BaseException | None:
        errors: list[BaseException | None] = []
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(self._folder / self._program.main)
        if self._program.main.lower().endswith(".ipynb"):
            vars(main)["display"] = print
        earlier_threads = {*threading.enumerate()}
        threading.excepthook = lambda failure: errors.append(failure.exc_value)
        try:
            try:
                signal(SIGINT, lambda *_: self.watcher.stop("stopped"))
                exec(self._code_of(main.__file__), vars(main))
                for thread in {*threading.enumerate()} - earlier_threads:
                    if not thread.daemon and not isinstance(thread, threading.Timer):
                        thread.join()
            finally:
                with suppress(Exception):
                    sys.stdout.flush()
                signal(SIGINT, lambda *_: None)
        except BaseException as error:
            errors.append(error)
        _close_files(main)
        return errors[0] if errors else None

    def _code_of(self, path: str) -> CodeType:
        name = self._name_of(path)
        self.imported.add(name)
        source = self._program.files[name].removeprefix("\ufeff")
        return self._compiler.compile(source.replace("\r\n", "\n").replace("\r", "\n"), name, path)

    def _name_of(self, path: str) -> str:
        return os.path.normpath(path).removeprefix(self._prefix).replace(os.sep, "/")

    def _place_of(self, frame: FrameType | None) -> Place | None:
        """The program's own line that is running, beneath any of a library's or ours."""
        while frame and not frame.f_code.co_filename.startswith(self._prefix):
            frame = frame.f_back
        return frame and self._place(frame.f_code, frame.f_lineno)

    def _place(self, code: CodeType, line: int) -> Place:
        function = code.co_name if code.co_name.isidentifier() else ""
        return Place(self._name_of(code.co_filename), line, function)

    def _lay_files(self) -> None:
        """They are dated long ago, so that any which the program writes to stands out."""
        for name, text in self._program.files.items():
            if self._laid.get(name) != text:
                path = self._folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode("utf-8", "surrogateescape"))
                os.utime(path, (_LONG_AGO, _LONG_AGO))
                self._laid[name] = text

    def _files_written(self) -> Iterator[Output]:
        """They are cleared away, so that the next run does not find them."""
        found = {self._name_of(str(path)): path for path in self._folder.rglob("*")}
        self._laid = {name: text for name, text in self._laid.items() if name in found}
        for name, path in sorted(found.items()):
            if path.is_file() and not path.is_symlink() and path.stat().st_mtime != _LONG_AGO:
                with path.open(encoding="utf-8", errors="replace") as file:
                    added = file.read(_LONGEST_FILE_READ).removeprefix(self._laid.pop(name, ""))
                yield Output(len(self.watcher.sightings), "written", Place(name, 0), added)
                with suppress(OSError):  # on Windows, it may still be open
                    path.unlink()

    @contextmanager
    def _its_own_modules(self) -> Iterator[None]:
        """Its files come before any other module of the same name, our own `solver` included."""
        home = (self._folder / self._program.main).parent
        modules = (name for name in self._program.files if name.endswith(".py"))
        own = {part.removesuffix(".py") for name in modules for part in name.split("/")}
        own = (own | {"__main__"}) - {*sys.builtin_module_names}

        def set_aside() -> dict[str, ModuleType]:
            names = [name for name in sys.modules if name.partition(".")[0] in own]
            return {name: sys.modules.pop(name) for name in names}

        ours, path = set_aside(), [*sys.path]
        sys.path_hooks.insert(0, self._finder)
        sys.path.insert(0, str(home))
        os.chdir(home)
        try:
            with stand_ins(own):
                yield
        finally:
            for module in set_aside().values():
                _close_files(module)
            sys.modules.update(ours)
            sys.path[:] = path
            sys.path_hooks.remove(self._finder)

    def _finder(self, folder: str) -> FileFinder:
        if not f"{os.path.abspath(folder)}{os.sep}".startswith(self._prefix):
            raise ImportError
        code_of = self._code_of

        class Loader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return code_of(self.path)

        return FileFinder(os.path.abspath(folder), (Loader, [".py"]))

    def _ending(self, error: BaseException | None) -> tuple[Ending, str, Place | None]:
        if error is None:
            return self.watcher.stopped or "finished", "", None
        frames = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
        places = [self._place(*each) for each in frames if self._prefix in each[0].co_filename]
        if isinstance(error, SyntaxError) and error.filename:
            places.append(Place(self._name_of(error.filename), error.lineno or 1))
        ending, detail = (self.watcher.stopped, "") if self.watcher.stopped else _cause(error)
        detail = detail.replace(self._prefix, "")[:_LONGEST_DETAIL]
        return ending, detail, places[-1] if places else None


def _close_files(module: ModuleType) -> None:
    """Python does this on its way out, so many programs never close what they write."""
    for value in [*vars(module).values()]:
        if type(value).__module__ == "_io":
            with suppress(Exception):
                value.flush()


def _cause(error: BaseException) -> tuple[Ending, str]:
    text = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    match error:
        case SystemExit(code=None | 0):
            return "finished", ""
        case SystemExit():
            return "exited", str(error.code)
        case EOFError():
            return "input", ""
        case ModuleNotFoundError():
            return "import", error.name or ""
        case MemoryError():
            return "memory", ""
        case Stop() | KeyboardInterrupt():
            return "stopped", ""
        case ImportError() | OSError() | NotImplementedError() | UnicodeError():
            return "lacks", text
        case AttributeError(obj=ModuleType(__name__=name)) if name in sys.stdlib_module_names:
            return "lacks", text
        case RuntimeError() if "thread" in text:
            return "lacks", text
        case _ if type(error).__module__ in ("_tkinter", "pygame", "_curses"):  # it has no screen
            return "lacks", text
    return "raised", text
