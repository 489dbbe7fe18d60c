"""Runs a student's program as it is, and sees which boards pass where.

Its syntax tree is rewritten, so that each value that it pops and each argument of a function is
shown to a Recorder. This runs only in a Python that is thrown away afterwards: the page's guest
worker, or the process that `process.py` starts.
"""

import ast
import builtins
import io
import os
import shlex
import sys
import time
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from signal import SIGINT, signal
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import Any

from solver.messages import InputError, say
from solver.reviewing.recording import Recorder, Site
from solver.reviewing.run import MOST_PRINTED, Ending, Run

_POPS = {"pop", "popleft", "get", "get_nowait", "heappop", "heappushpop", "popitem", "dequeue"}
_LONGEST_DETAIL = 300
_recorders: list[Recorder] = []


class _Stop(BaseException):
    """Not an Exception, which the program might catch."""


class _Watcher:
    """What the rewritten program calls, as `_eightfold_`."""

    def __init__(self) -> None:
        self.recorder = Recorder()
        self.stopped: Ending | None = None
        _recorders.append(self.recorder)

    def popped(self, site: Site, value: object) -> object:
        self.recorder.see(site, value)
        if self.recorder.is_full:
            self.stop("endless")
        return value

    def given(self, site: Site, arguments: tuple[object, ...]) -> None:
        if self.recorder.watches_functions:
            self.recorder.see(site, arguments)

    def stop(self, why: Ending) -> None:
        self.stopped = self.stopped or why
        raise _Stop

    def caught(self) -> None:
        """A bare `except:` would swallow a stop, so every handler begins with this."""
        if self.stopped:
            raise _Stop


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: str) -> None:
        self._file = file

    def _call(self, name: str, at: Any, *arguments: ast.expr) -> ast.Call:
        site = [ast.Constant((self._file, at.lineno, name == "popped"))] * bool(arguments)  # type: ignore[arg-type]
        function = ast.Attribute(ast.Name("_eightfold_", ast.Load()), name, ast.Load())
        return ast.copy_location(ast.Call(function, [*site, *arguments], []), at)

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if name == "remove" and len(node.args) == 1 and not isinstance(node.args[0], ast.Starred):
            node.args[0] = self._call("popped", node, node.args[0])
        is_look_up = name == "get" and node.args and not isinstance(node.args[0], ast.Constant)
        return self._call("popped", node, node) if name in _POPS and not is_look_up else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        names: list[ast.expr] = [ast.Name(each.arg, ast.Load()) for each in node.args.args]
        if names and not node.name.startswith("__"):
            report = ast.Expr(self._call("given", node, ast.Tuple(names, ast.Load())))
            node.body.insert(ast.get_docstring(node) is not None, report)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.ExceptHandler:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(self._call("caught", node)))
        return node


def _compiled(source: Any, path: str) -> CodeType:
    tree = _Rewriter(os.path.relpath(path)).visit(ast.parse(source, path))
    code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec")
    return code


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)


class _Printed(io.StringIO):
    def __init__(self, watcher: _Watcher) -> None:
        super().__init__()
        self._watcher = watcher

    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            self._watcher.stop("flood")
        return super().write(text)


def words_in(arguments: str) -> list[str]:
    try:
        return shlex.split(arguments)
    except ValueError:
        raise InputError(say("review.open-quote"), "arguments") from None


def watch(folder: Path, files: Mapping[str, str], main: str, typed: str, words: list[str]) -> Run:
    """`folder` is empty. `typed` is for `input()`, and `words` are the program's arguments.

    SIGINT stops it.
    """
    folder, watcher = folder.resolve(), _Watcher()
    _move_in(folder, files)
    sys.stdin, sys.argv, time.sleep = io.StringIO(typed), [main, *words], lambda _: None
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, vars(builtins)["_eightfold_"] = str(folder / main), watcher
    signal(SIGINT, lambda *_: watcher.stop("endless"))
    ending: tuple[Any, ...] = ("finished",)
    with redirect_stdout(_Printed(watcher)) as printed, redirect_stderr(printed):
        try:
            exec(_compiled(files[main], module.__file__), vars(module))
        except BaseException as error:
            signal(SIGINT, lambda *_: None)
            ending = _ending(error, watcher, folder)
        signal(SIGINT, lambda *_: None)
    return Run(watcher.recorder.places(), printed.getvalue(), *ending)


def _move_in(folder: Path, files: Mapping[str, str]) -> None:
    """Its files come before any other module of the same name, our own `solver` included."""
    for name, text in files.items():
        (folder / Path(name).name).write_text(text, "utf-8")
    own = {Path(name).stem for name in files if name.endswith(".py")}
    for name in [name for name in sys.modules if name.partition(".")[0] in own]:
        del sys.modules[name]
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (_Loader, [".py"]))


def _ending(error: BaseException, watcher: _Watcher, folder: Path) -> tuple[Any, ...]:
    """The last four fields of a Run."""
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 0))
    theirs = [(Path(file).name, line) for file, line in places if Path(file).parent == folder]
    where = theirs[-1] if theirs else ("", None)
    match error:
        case _ if watcher.stopped:
            return watcher.stopped, "", *where
        case SystemExit(code=None | 0):
            return ("finished",)
        case SystemExit():
            return "exited", str(error.code)[:_LONGEST_DETAIL], *where
        case EOFError():
            return "input", "", *where
        case ModuleNotFoundError():
            return "import", error.name or "", *where
        case MemoryError():
            return "memory", "", *where
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return "raised", f"{type(error).__name__}: {text}"[:_LONGEST_DETAIL], *where
