"""Many programs make several searches in a row. A depth-first one before the A* would use up the
whole budget, so the functions and classes named after other algorithms are skipped if that works.

A name is only a guess. So it decides nothing but which way to run the program.
"""

import re

from solver.reviewing.running.events import Program, Run

_NAMES = {
    "idastar": r"ida_?star|^ida$|(?:^|_)ida_|deepening_?a",
    "astar": r"a_?star|^ast$|a_?estrel",
    "iddfs": r"idd?fs|(?:^|_)(?:ids|dls)(?:$|_)|deepening|depth_?limit|limited",
    "bfs": r"bfs|breadth|uninformed",
    "dfs": r"dfs|depth_?first",
    "ucs": r"ucs|uniform|dijkstra",
    "greedy": r"greedy|best_?first|gbfs",
}
"""Where several fit a name, the first counts."""
_DEFINITION = re.compile(r"\b(?:def|class) +(\w+)")
_SLOW = ("dfs", "iddfs")


def algorithm_named(name: str) -> str | None:
    return next((each for each, pattern in _NAMES.items() if re.search(pattern, name, re.I)), None)


def ways_to_run(program: Program, own_run: Run, meant: object) -> list[Program]:
    """Without all the other searches, without the slow ones, and as it is."""
    named = {
        name: algorithm_named(name) for name in _DEFINITION.findall("\n".join(program.sources))
    }
    kin = {"iddfs": "dfs", "idastar": "dfs"}.get(str(meant))  # which its own rounds may call
    others = {name for name, algorithm in named.items() if algorithm not in (None, meant, kin)}
    places = {each.stream.site.place for each in own_run.sightings} | own_run.work.keys()
    ran = {algorithm_named(name) for place in places for name in (place.function, place.file)}
    is_a_class_used = any(name[0].isupper() for name in others)
    if meant is None or not others or not (is_a_class_used or ran - {None, meant, kin}):
        return [program]
    slow = {name for name in others if named[name] in _SLOW}
    choices = dict.fromkeys(map(frozenset, (others, slow, ())))
    return [program._replace(skipped=choice) for choice in choices]
