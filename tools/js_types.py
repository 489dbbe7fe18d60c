"""Writes the page's types for the worker's calls, from their annotations in Python."""

import inspect
from collections import abc
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from solver.messages import Message
from solver.messages.work import Work
from solver.worker import CALLS
from solver.worker.wire import in_camel_case

TARGET = Path(__file__).parents[1] / "web/python/calls.d.ts"
_HEAD = """// Written by `make format` from the annotations in solver/worker. Do not edit.

type Message = { key: string; values: Record<string, unknown> };"""
_SIMPLE = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    None: "null",
    NoneType: "null",
    bytes: "number[]",
    Message: "Message",
}


def declarations() -> str:
    records: dict[str, tuple[object, str]] = {}

    def spell(kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return str(parts[1])
        if origin is Literal:
            return " | ".join(f'"{part}"' for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(spell, parts)))
        if origin in (dict, abc.Mapping):
            return f"Record<{spell(parts[0])}, {spell(parts[1])}>"
        if origin in (list, abc.Sequence) or parts[1:] == (...,):
            return f"Array<{spell(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(spell, parts))}]"
        return _SIMPLE.get(kind) or record(kind)

    def record(kind: type) -> str:
        hints = get_type_hints(kind, include_extras=True)
        fields = "".join(
            f"  {in_camel_case(name)}: {spell(each)};\n" for name, each in hints.items()
        )
        known, _ = records.setdefault(
            kind.__name__, (kind, f"type {kind.__name__} = {{\n{fields}}};")
        )
        assert known is kind, f"two types are called {kind.__name__}"
        return kind.__name__

    def call(name: str) -> str:
        hints = get_type_hints(CALLS[name], include_extras=True)
        args = [
            f"{in_camel_case(arg)}{'?' * (it.default is not it.empty)}: {spell(hints[arg])}"
            for arg, it in inspect.signature(CALLS[name]).parameters.items()
        ]
        result, progress = hints["return"], Message
        if get_origin(result) is Work:
            (result,) = get_args(result)
        elif get_origin(result) is abc.Generator:
            progress, _, result = get_args(result)
        parts = [
            f"args: {{ {'; '.join(args)} }}",
            f"result: {spell(result)}",
            f"progress: {spell(progress)}",
        ]
        return f"  {name}: {{\n" + "".join(f"    {part};\n" for part in parts) + "  };\n"

    calls = f"type Calls = {{\n{''.join(map(call, CALLS))}}};"
    return "\n\n".join([_HEAD, *(text for _, text in records.values()), calls]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8", newline="\n")
