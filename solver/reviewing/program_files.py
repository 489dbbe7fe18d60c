"""Which files are programs, and which belong to one."""

import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import PurePath

from solver.messages import InputError, say

PYTHON_SUFFIXES = (".py", ".ipynb")
OTHER_SUFFIXES = (
    ".c",
    ".cc",
    ".cpp",
    ".cxx",
    ".h",
    ".hpp",
    ".java",
    ".js",
    ".cs",
    ".go",
    ".rs",
    ".kt",
)
SOURCE_SUFFIXES = PYTHON_SUFFIXES + OTHER_SUFFIXES
LARGEST_SOURCE = 1_000_000
"""In bytes."""

_LIKE_PYTHON = re.compile(
    r"^[ \t]*+(?:(?:def|class) \w++.*:|import [\w., ]+$|from [\w.]+ import |while .+:[ \t]*$)",
    re.MULTILINE,
)
_IMPORT = re.compile(r"^[ \t]*+(?:from|import)[ \t]+([\w., ]+)", re.MULTILINE)
_QUOTED = re.compile(r"""(?<=['"/])[^'"/\n]+(?=['"/])""")
_HAS_A_MAIN = re.compile(r"\b[mM]ain ?\(")
_RUNS_BY_ITSELF = re.compile(r"__main__|^(?:print|main)\(|\bsys\.argv|\binput\(", re.MULTILINE)
_NO_MAIN = re.compile(r"test|setup|grader|__init__", re.IGNORECASE)
_USUAL_MAIN = re.compile(r"main|driver", re.IGNORECASE)
_MOST_MAINS = 3


def is_program(name: str, text: str) -> bool:
    """In Python."""
    name = name.lower()
    if name.endswith(SOURCE_SUFFIXES):
        return name.endswith(PYTHON_SUFFIXES)
    return bool(_LIKE_PYTHON.search(text))


def is_a_helper(name: str, text: str) -> bool:
    """A header, or a class with no `main`, in a language that is built."""
    is_built = name.lower().endswith(OTHER_SUFFIXES) and not name.endswith(".js")
    return is_built and bool(text) and not _HAS_A_MAIN.search(text)


def shadows_the_library(name: str, text: str) -> bool:
    """Someone's whole program that is called `queue.py` is no module of anyone else's."""
    path = PurePath(name)
    is_named_so = path.suffix == ".py" and path.stem in sys.stdlib_module_names
    return is_named_so and bool(_RUNS_BY_ITSELF.search(text))


def works_among(files: Mapping[str, str]) -> list[str]:
    """The files that are someone's work, and not just imported or opened by another."""
    programs = [name for name in files if name.endswith(".py")]
    used = {other for name in programs for other in used_by(name, files)}
    used |= {name for name, text in files.items() if is_a_helper(name, text)}
    # Programs that import each other would all be hidden.
    in_a_ring = [name for name in programs if name in used_by(name, files)]
    mains = [name for name in in_a_ring if "__main__" in files[name]] or in_a_ring[:1]
    return [name for name in files if name not in used or name in mains] or [*files]


def likeliest_mains(files: Mapping[str, str]) -> list[str]:
    """Among one student's files, the programs that are likeliest to be the one to run."""
    sources = [name for name in files if name.lower().endswith(PYTHON_SUFFIXES)]
    sources = sources or [name for name in files if name.lower().endswith(OTHER_SUFFIXES)]
    sources = [name for name in sources if not _NO_MAIN.search(PurePath(name).name)] or sources
    works = {*works_among({name: files[name] for name in sources})}

    def unlikeliness(name: str) -> tuple[object, ...]:
        text, path = files[name], PurePath(name)
        is_usual = bool(_USUAL_MAIN.search(path.stem))
        runs = bool(_RUNS_BY_ITSELF.search(text) or _HAS_A_MAIN.search(text))
        return name not in works, not is_usual, not runs, len(path.parts), -len(text)

    return sorted(sources, key=unlikeliness)[:_MOST_MAINS]


def words_in(arguments: str) -> list[str]:
    try:
        return shlex.split(arguments)
    except ValueError:
        raise InputError(say("review.open-quote"), "arguments") from None


def used_by(program: str, files: Mapping[str, str]) -> list[str]:
    """The files beside a program, or in folders there, that it or its modules import or quote."""
    folder = program.removesuffix(PurePath(program).name)
    used: dict[str, None] = {}
    waiting = [program]
    while waiting:
        name = waiting.pop()
        imports = ",".join(_IMPORT.findall(files[name]))
        words = {*re.findall(r"(?:^|,) *(\w+)", imports)}
        words = {*words, *(f"{word}.py" for word in words)}
        words |= {word for word in _QUOTED.findall(files[name]) if not word.endswith(".py")}
        for other, text in files.items():
            is_named = other.startswith(folder) and other[len(folder) :].partition("/")[0] in words
            if (
                is_named
                and other != name
                and other not in used
                and not shadows_the_library(other, text)
            ):
                used[other] = None
                waiting += [other] if other.endswith(".py") else []
    return [*used]
