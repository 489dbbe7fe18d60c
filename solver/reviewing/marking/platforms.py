"""How course platforms name the files in a class's zip."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from solver.reviewing.marking.entries import Entry

_LAYOUTS = {
    "moodle": r"(?P<who>[^/]+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?/?(?P<path>.*)",
    "canvas": r"(?P<who>[^/_\d]+?)(?:_LATE|_late)?_(?P<id>\d+)_\d+_(?P<path>[^/]+)",
    "blackboard": (
        r"(?P<id>(?P<who>[^/]+))_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<path>[^/]+))"
    ),
    "gradescope": r"(?P<id>(?P<who>submission_\d+))/(?P<path>.*)",
}
_GRADESCOPE_LIST = "submission_metadata.yml"
_SUBMITTER = re.compile(r"^(submission_\d+):\s+:submitters:\s+- :name: *['\"]?([^'\"\r\n]+)", re.M)
_RESUBMITTED = re.compile(r"-\d+(?=\.(?:py|java|h|hpp|txt)$)")
"""Canvas turns a second `search.py` into `search-1.py`, which could not be imported."""
_NOT_WORK = re.compile(r"[^/]*\.(?:yml|csv|html|xlsx?)")


def by_platform(entries: Sequence[Entry]) -> tuple[dict[str, list[Entry]], list[Entry]]:
    """Each student's files under their own names, and the files that are named for nobody."""
    for platform, layout in _LAYOUTS.items():
        found = [(re.fullmatch(layout, each.path), each) for each in entries]
        named = [(match, each) for match, each in found if match]
        others = [each for match, each in found if not match and not _NOT_WORK.fullmatch(each.path)]
        if named and len(named) >= len(others):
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
            listed = dict(_SUBMITTER.findall(entry.read().decode("utf-8", "replace")))
            names = {key: listed.get(key, name) for key, name in names.items()}
    times = Counter(names.values())
    return {key: name if times[name] == 1 else f"{name} ({key})" for key, name in names.items()}
