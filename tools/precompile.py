"""Packs Python for the page. The build runs this inside Pyodide, whose bytecode it must write.

Pyodide starts in about half the time when it has nothing to compile. Bytecode is the larger
download, though, so modules that the solver does not import stay as source, or are left out.
"""

import py_compile
import re
from collections.abc import Container
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_NOT_TO_RUN = re.compile(r"/tests/|/include/|/f2py/|\.dist-info/|\.(?:pyi|pxd|pyx|a|c|h)$")
_LICENCE = re.compile(r"\.dist-info/licenses/.*[^/]$")


def precompile(
    folder: str, archive: str, modules: Container[str] | None, keeps_others: bool
) -> None:
    """The archive is left uncompressed: gzip over the whole of it does better."""
    with ZipFile(archive, "w") as packed:
        for path in sorted(Path(folder).rglob("*")):
            name = path.relative_to(folder).as_posix()
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if path.suffix == ".py" and (modules is None or module in modules):
                packed.writestr(ZipInfo(f"{name}c"), _bytecode(path, name))
            elif keeps_others and path.is_file() and "__pycache__" not in name:
                packed.writestr(ZipInfo(name), path.read_bytes())


def unpack_wheel(wheel: bytes, folder: str) -> str:
    """Without its tests, stubs and headers. Gives its licences."""
    with ZipFile(BytesIO(wheel)) as packed:
        names = packed.namelist()
        packed.extractall(folder, [name for name in names if not _NOT_TO_RUN.search(name)])
        return "\n\n".join(packed.read(name).decode() for name in names if _LICENCE.search(name))


def _bytecode(path: Path, name: str) -> bytes:
    compiled = Path("/tmp/compiled.pyc")
    py_compile.compile(
        str(path),
        cfile=str(compiled),
        dfile=name,
        doraise=True,
        optimize=0 if "pyodide" in name else 2,  # Pyodide reads its own docstrings
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return compiled.read_bytes()
