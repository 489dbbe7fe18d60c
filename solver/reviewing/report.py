"""A program's verdict as JSON. So it leaves the Python in which the program ran, and is stored."""

import json
from dataclasses import fields
from typing import Any

from solver.address import as_address, puzzle_address, puzzle_at, settings_at
from solver.messages import LANGUAGES, Message, say
from solver.reviewing.verdict import Brief, Excerpt, Exhibit, Showing, Verdict, Witness, undecided

VERSION = 2


def as_report(verdict: Verdict, brief: Brief) -> str:
    report: dict[str, Any] = {each.name: getattr(verdict, each.name) for each in fields(verdict)}
    report["readings"] = []
    report["puzzle"] = verdict.puzzle and puzzle_address(verdict.puzzle)
    if shown := verdict.showing:
        report["showing"] = [as_address(shown.settings), *shown[1:]]
    return _heading(brief) + json.dumps(report, default=_as_plain, separators=(",", ":"))[1:]


def is_out_of_date(text: str, brief: Brief) -> bool:
    """Whether the program was tried as something else than it is now meant to be."""
    return bool(text) and not text.startswith(_heading(brief))


def _heading(brief: Brief) -> str:
    """A report's first fields, which can be compared without reading all the rest."""
    return json.dumps({"version": VERSION, "meant": brief.named}, sort_keys=True)[:-1] + ","


def read_report(text: str) -> Verdict:
    """An empty or damaged one means that the program took its Python down with it."""
    try:
        report = json.loads(text, object_hook=_as_message)
        return _migrated(report) if isinstance(report, list) else _verdict(report)
    except ValueError, TypeError, LookupError, AttributeError:
        return undecided("program", "review.ending.crashed")


def _migrated(report: list[Any]) -> Verdict:
    """Version 1 was one run on the program's own start, which is too little for a verdict."""
    _, printed, *_ = report
    return Verdict("program", None, [say("review.run-again")], printed=printed[:20_000])


def _verdict(report: dict[str, Any]) -> Verdict:
    del report["version"], report["meant"]
    puzzle = report["puzzle"] = report["puzzle"] and puzzle_at(report["puzzle"])
    if shown := report["showing"]:
        report["showing"] = Showing(settings_at(shown[0], puzzle.shape), *shown[1:])
    report["exhibits"] = [Exhibit(role, bytes(b), words) for role, b, words in report["exhibits"]]
    report["path"], report["steps"] = (
        [*map(bytes, report.get(key, ()))] for key in ("path", "steps")
    )
    report["witness"] = report["witness"] and Witness(*report["witness"])
    report["excerpt"] = report["excerpt"] and Excerpt(*report["excerpt"])
    verdict = Verdict(**report)
    for language in LANGUAGES:
        verdict.words(language)  # which fails here, and not later, if a sentence is damaged
    return verdict


def _as_plain(value: Message | bytes) -> object:
    return {"key": value.key, "values": value.values} if isinstance(value, Message) else [*value]


def with_messages(plain: object) -> Any:
    """What the page sent, with its sentences as sentences again."""
    return json.loads(json.dumps(plain), object_hook=_as_message)


def _as_message(found: dict[str, Any]) -> object:
    return (
        Message(**found)
        if found.keys() == {"key", "values"} and isinstance(found["values"], dict)
        else found
    )
