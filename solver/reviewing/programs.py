"""The verdict on a program, from what was seen while it ran."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath

from solver.judging.finding import USUAL_SHAPES, boards_in
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Shape
from solver.puzzle.moves import successors
from solver.reviewing.run import MOST_PRINTED, Place, Run
from solver.reviewing.traces import review_likeliest, review_log, stated_goal
from solver.reviewing.verdict import Brief, Verdict

_LIKE_PYTHON = re.compile(
    r"^\s*(?:(?:def|class) \w+.*:|import [\w., ]+$|from [\w.]+ import |while .+:\s*$)", re.MULTILINE
)
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([\w., ]+)", re.MULTILINE)
_QUOTED = re.compile(r"""(?<=['"/])[^'"/\n]+(?=['"])""")
_MOST_PLACES_TRIED = 12


def is_program(name: str, text: str) -> bool:
    return name.endswith(".py") or bool(_LIKE_PYTHON.search(text))


def works_among(files: Mapping[str, str]) -> list[str]:
    """The files that are someone's work, and not just imported or opened by another."""
    programs = [name for name in files if name.endswith(".py")]
    used = {other for name in programs for other in _used_by(name, files)}
    mains = [name for name in programs if "__main__" in files[name]]
    return [name for name in files if name not in used] or mains or [*files]  # a ring uses all


def sources_of(files: Mapping[str, str], main: str) -> str:
    """A program's own, and that of the modules beside it that it imports, however indirectly."""
    names = [main]
    for name in names:  # which grows as imports are found
        names += [
            used for used in _used_by(name, files) if used.endswith(".py") and used not in names
        ]
    return "\n".join(files[name] for name in names)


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


def review_program(source: str, run: Run, brief: Brief) -> Work[Verdict]:
    """`source` is that of all its files."""
    places = _likeliest_places(run)
    if places:
        shape = next(each for each in USUAL_SHAPES if each.cells == places[0].cells)
        places = [place for place in places if place.cells == shape.cells]
        rows = [*map(_steps_at, places)]
        goal = _goal_of(source, run, rows[0], shape)
        # A program has a start of its own, whatever the others' was.
        verdict, at = yield from review_likeliest(rows, shape, brief._replace(start=None), goal)
        file, line, pops, _, _ = places[at]
        seen = [say("review.line.pops" if pops else "review.line.given", place=_place(file, line))]
    elif len((logged := boards_in(run.printed))[0]) > 2:
        verdict = yield from review_log(*logged, brief._replace(start=None))
        seen = [say("review.line.printed")]
    else:
        needs = [say("review.no-search")] * (run.ending == "finished")
        right = False if run.ending == "raised" else None
        return Verdict("program", right, _ending(source, run) + needs)
    if not verdict.stops_short and run.ending != "raised":
        sentences = [*verdict.sentences, *seen, *_ending(source, run)]
        return replace(verdict, kind="program", sentences=sentences)
    sentences = [*_ending(source, run), *verdict.sentences, *seen]
    right = False if run.ending == "raised" else None
    return replace(verdict, kind="program", right=right, sentences=sentences)


def _likeliest_places(run: Run) -> list[Place]:
    """Where most boards were popped. A recursive search pops none, or only its path."""
    sizes = {place: len({*place.boards}) for place in run.places}
    # A step makes four boards at most, so a place that saw far fewer than another saw no search.
    least = max(2, max(sizes.values(), default=0) / 5)
    varied = [place for place, size in sizes.items() if size >= least]
    longest = sorted(varied, key=lambda place: (-sizes[place], len(place.tiles)))
    pops = [place for place in longest if place.pops]
    # A search takes its start first, which is also the first board that anything is given.
    starts = {place.tiles[: 2 * place.cells] for place in run.places if not place.pops}
    frontiers = [place for place in pops if place.tiles[: 2 * place.cells] in starts or not starts]
    is_given = [place for place in longest if not place.pops]
    return (frontiers or [*pops, *is_given])[:_MOST_PLACES_TRIED]


def _steps_at(place: Place) -> list[Board]:
    """A function may be called several times in one step. Only the start begins several."""
    boards = place.boards
    pairs = zip([b"", *boards], boards, strict=False)
    return [new for old, new in pairs if place.pops or new != old or new == boards[0]]


def _goal_of(source: str, run: Run, steps: list[Board], shape: Shape) -> Board | None:
    """One that it spells out, keeps passing on, or is usual, if it was met. Else where it ended."""
    rows = [{*place.boards} for place in run.places if place.cells == shape.cells]
    spelt = [each for each in boards_in(source, shape)[0] if each.board != steps[0]]
    stated = [stated_goal([each]) for each in spelt]
    constant = [board for row in rows if len(row) == 1 for board in row]
    usual = [named(shape) for named in NAMED_GOALS.values()]
    met = set[Board]().union(*rows, successors(steps[-1], shape).values()) - {steps[0]}
    goals = [goal for goal in (*stated, *usual, *constant) if goal in met]
    # With several searches in one run, the goal that is reached first is the first search's.
    reached = [board for board in steps if board in stated][:1]
    goals = [*reached, *sorted(goals, key=lambda goal: goal != steps[-1])]
    unmet = [*filter(None, stated), *(each.board for each in spelt if each.board in usual)]
    return next(iter([*goals, *unmet, *steps[-1:] * (run.ending == "finished")]), None)


def _ending(source: str, run: Run) -> list[Message]:
    if run.ending == "finished":
        return []
    where = say("review.at-line", place=_place(run.file, run.line)) if run.line else ""
    told = [say(f"review.ending.{run.ending}", where=where, detail=run.detail, limit=MOST_PRINTED)]
    may_want_arguments = run.ending in ("raised", "exited") and re.search("argv|argparse", source)
    return told + [say("review.arguments")] * bool(may_want_arguments and not run.places)


def _place(file: str, line: int) -> Message:
    """A program that was pasted has no name worth giving."""
    return say(
        "review.place" if file.endswith(".py") else "review.place.pasted", file=file, line=line
    )
