"""Sentences are data: code picks a key and its values, and a catalogue holds the words."""

import json
import re
from dataclasses import dataclass
from functools import cache

LANGUAGES = ("en", "zh")
_LABELS = {
    "variants": "export.variants",
    "seed": "export.seed",
    "count": "experiment.count",
    "max-depth": "experiment.max-depth",
    "rank": "rank.total",
    "distance": "start.moves-away",
}
"""The fields whose label is not in the catalogue under their own name."""


@dataclass(frozen=True)
class Message:
    key: str
    values: dict[str, object]

    def render(self, language: str = "en") -> str:
        """The sentence as plain text."""
        return "".join(self.pieces(language))

    def pieces(self, language: str = "en") -> list[str]:
        """Cut so that every second piece is in bold. In `**A***` one star is the name's."""
        template = catalogue(language).get(self.key) or catalogue("commands")[self.key]
        if isinstance(template, dict):
            template = template["one" if self.values["count"] == 1 else "other"]
        return [
            re.sub(r"\{(\w+)\}", lambda slot: _words(self.values[slot[1]], language), piece)
            for piece in re.split(r"\*\*(?!\*)", template)
        ]


def say(key: str, **values: object) -> Message:
    return Message(key, values)


class InputError(ValueError):
    """Input that cannot be used. `setting` names the field or flag at fault, where one is."""

    def __init__(self, message: Message, setting: str | None = None) -> None:
        super().__init__(message, setting)
        self.message = message
        self.setting = setting

    def __str__(self) -> str:
        return self.message.render()


class OutOfReachError(Exception):
    """An answer was needed, and the search for it stopped at its limit."""


def label(setting: str) -> Message | str:
    """What the page calls a setting. One that only a command has keeps the name of its flag."""
    key = _LABELS.get(setting, setting)
    return say("setting.label", label=say(key)) if key in catalogue("en") else setting


def quoted(text: str) -> str:
    """The user's own text, made fit to repeat in a message: short, with no control codes."""
    return printable(text[:24]) + "…" * (len(text) > 24)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


@cache
def catalogue(language: str) -> dict[str, str | dict[str, str]]:
    """A language's sentences, or for "commands" those that only the command line says."""
    from pkgutil import get_data  # slow to import, and most commands print no sentence

    sentences: dict[str, str | dict[str, str]] = json.loads(
        get_data(__name__, f"{language}.json") or ""
    )
    return sentences


def _words(value: object, language: str) -> str:
    match value:
        case Message():
            return value.render(language)
        case list():
            return say("list.separator").render(language).join(_words(v, language) for v in value)
        case int():
            return f"{value:,}"
        case float():
            return f"{round(value, 3):,.15g}"
    return str(value)
