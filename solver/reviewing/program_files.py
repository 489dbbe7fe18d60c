"""Which files are programs, and which belong to one."""

import re
import shlex
from collections.abc import Mapping
from pathlib import PurePath

from solver.messages import InputError, say

_LIKE_PYTHON = re.compile(
    r"^[ \t]*+(?:(?:def|class) \w++.*:|import [\w., ]+$|from [\w.]+ import |while .+:[ \t]*$)",
    re.MULTILINE,
)
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([\w., ]+)", re.MULTILINE)
_QUOTED = re.compile(r"""(?<=['"/])[^'"/\n]+(?=['"])""")


def is_program(name: str, text: str) -> bool:
    return name.endswith(".py") or bool(_LIKE_PYTHON.search(text))


def works_among(files: Mapping[str, str]) -> list[str]:
    """The files that are someone's work, and not just imported or opened by another."""
    programs = [name for name in files if name.endswith(".py")]
    used = {other for name in programs for other in _used_by(name, files)}
    mains = [name for name in programs if "__main__" in files[name]]
    return [name for name in files if name not in used] or mains or [*files]  # a ring uses all


def words_in(arguments: str) -> list[str]:
    try:
        return shlex.split(arguments)
    except ValueError:
        raise InputError(say("review.open-quote"), "arguments") from None


def _used_by(program: str, files: Mapping[str, str]) -> list[str]:
    """The files beside a program that it imports, or whose names it quotes."""
    text, folder = files[program], program.removesuffix(PurePath(program).name)
    imports = ",".join(_IMPORT.findall(text))
    modules = [f"{name}.py" for name in re.findall(r"(?:^|,) *(\w+)", imports)]
    quoted = [name for name in _QUOTED.findall(text) if not name.endswith(".py")]
    return [
        name
        for each in dict.fromkeys(modules + quoted)
        if (name := folder + each) in files and name != program
    ]
