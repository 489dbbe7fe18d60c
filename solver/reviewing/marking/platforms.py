"""How course platforms name the files in a class's zip."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from solver.reviewing.marking.entries import Entry

_LAYOUTS = {
    "moodle": r"(?P<who>[^/]+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?/?(?P<path>.*)",
    "canvas": (
        r"(?P<who>[^/_\d]+?)(?:_LATE|_late)?_(?P<id>\d+)_"
        r"(?:\d+_|(?=(?:text|link)\.html))(?P<path>[^/]+)"
    ),
    "blackboard": (
        r"(?P<id>(?P<who>[^/]+))_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<path>[^/]+))"
    ),
    "gradescope": r"(?P<id>(?P<who>submission_\d+))/(?P<path>.*)",
}
_GRADESCOPE_LIST = "submission_metadata.yml"
_SUBMISSION = re.compile(r"^(submission_\d+):\s+:submitters:\s*\n((?: +(?:- | ) *:.*\n?)+)", re.M)
_SUBMITTER = re.compile(r"- :name: *(.*)")
_RESUBMITTED = re.compile(r"-\d+(?=\.(?:py|java|h|hpp|txt)$)")
"""Canvas turns a second `search.py` into `search-1.py`, which could not be imported."""
_NOT_WORK = re.compile(r"[^/]*\.(?:yml|csv|html|xlsx?)")


def by_platform(entries: Sequence[Entry]) -> tuple[dict[str, list[Entry]], list[Entry]]:
    """Each student's files under their own names, and the files that are named for nobody."""
    for platform, layout in _LAYOUTS.items():
        found = [(re.fullmatch(layout, each.path), each) for each in entries]
        named = [(match, each) for match, each in found if match]
        others = [each for match, each in found if not match and not _NOT_WORK.fullmatch(each.path)]
        # `hw_1_2021001_ann.py` looks like Canvas's too, but then one student would have them all.
        is_chance = platform == "canvas" and len(named) > len({it["id"] for it, _ in named}) == 1
        if named and len(named) >= len(others) and not is_chance:
            names = _names(platform, [match for match, _ in named], entries)
            students: dict[str, list[Entry]] = {name: [] for name in sorted(names.values())}
            for match, entry in _latest(named):
                path = match["path"] or ""
                path = _RESUBMITTED.sub("", path) if platform == "canvas" else path
                students[names[match["id"]]].append(entry._replace(path=path))
            return students, others
    return {}, [*entries]


def _latest(named: list[tuple[re.Match[str], Entry]]) -> Iterator[tuple[re.Match[str], Entry]]:
    """Of several attempts, the last counts."""
    last: dict[str, str] = defaultdict(str)
    for match, _ in named:
        last[match["id"]] = max(last[match["id"]], match.groupdict().get("when", ""))
    return (each for each in named if each[0].groupdict().get("when", "") == last[each[0]["id"]])


def _names(platform: str, matches: list[re.Match[str]], entries: Sequence[Entry]) -> dict[str, str]:
    """For each id. Two students of one name are told apart by it."""
    names = {match["id"]: match["who"] for match in matches}
    if platform == "blackboard":  # each begins with the assignment's title
        words = zip(*(name.split("_")[:-1] for name in names.values()), strict=False)
        in_common = len([*takewhile(lambda each: len({*each}) == 1, words)])
        names = {key: name.split("_", in_common)[-1] for key, name in names.items()}
    for entry in entries:
        if entry.path == _GRADESCOPE_LIST:
            blocks = _SUBMISSION.findall(entry.read().decode("utf-8", "replace"))
            listed = {key: _submitters(block) for key, block in blocks}
            names = {key: listed.get(key) or name for key, name in names.items()}
    times = Counter(names.values())
    return {key: name if times[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def _submitters(block: str) -> str:
    """A group has several. YAML doubles a quote within quotes."""
    names = (name.strip().replace("''", "'") for name in _SUBMITTER.findall(block))
    return ", ".join(name[1:-1] if name[:1] in "'\"" else name for name in names)
