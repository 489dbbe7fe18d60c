"""Stand-ins for libraries that only draw, colour or measure, which a search can do without."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

LIBRARIES = {
    *("matplotlib", "pylab", "seaborn", "plotly", "graphviz", "pydot", "PIL", "cv2", "imageio"),
    *("tkinter", "turtle", "pygame", "PyQt5", "PyQt6", "PySide2", "PySide6", "wx", "curses"),
    *(
        "IPython",
        "ipywidgets",
        "google",
        "colorama",
        "termcolor",
        "tqdm",
        "psutil",
        "memory_profiler",
    ),
}
_PASS_THROUGH = ("colored", "tqdm", "profile")
_PRINTS = ("display", "cprint")


class _Nothing(float):
    """It takes any call and has any part. As a number it is 0, and as a text it is empty."""

    def __new__(cls, *_: object, **__: object) -> _Nothing:
        return super().__new__(cls)

    def __call__(self, *_: object, **__: object) -> _Nothing:
        return self

    __getitem__ = __enter__ = __call__

    def __getattr__(self, name: str) -> _Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Nothing()

    def __setitem__(self, *_: object) -> None:
        pass

    __exit__ = __setitem__

    def __iter__(self) -> Iterator[_Nothing]:
        return iter((self, self))  # as in `figure, axes = subplots()`

    def __str__(self) -> str:
        return ""

    def __add__(self, other: Any) -> Any:
        return other

    __radd__ = __add__

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (_Widget,)


class _Widget:
    """What a program's own window or frame is derived from."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> _Nothing:
        return _Nothing().__getattr__(name)


class _Module(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name in _PASS_THROUGH:
            return lambda first=(), *_, **__: first
        if name in _PRINTS:
            return lambda first="", *_, **__: print(first)
        if (self.__name__, name) == ("pygame", "event"):
            return _Events()
        return _Nothing().__getattr__(name)


class _Events:
    """A window's loop would wait for ever, so the window closes at once."""

    def __getattr__(self, _: str) -> object:
        return lambda *_, **__: sys.exit()


class _Finder(MetaPathFinder, Loader):
    def __init__(self, libraries: set[str]) -> None:
        self._libraries = libraries

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_ours = name.partition(".")[0] in self._libraries
        return ModuleSpec(name, self, is_package=True) if is_ours else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


@contextmanager
def stand_ins(own_modules: set[str]) -> Iterator[None]:
    """They serve even where the library is installed, so that all machines agree."""
    finder = _Finder(LIBRARIES - own_modules)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
