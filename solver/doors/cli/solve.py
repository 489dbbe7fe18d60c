"""Finds a path for each board. With no algorithm named, it is a shortest one.

Letters name the way the blank goes.
Exit status: 0 solved, 1 unsolvable, 2 bad input, 3 a limit was reached.

examples:
  eightfold solve 2 3 4 1 5 x 7 6 8
  eightfold solve 283164705 --goal snail --heuristic misplaced --order lurd --boards
  eightfold solve boards.txt --algorithm idastar --json
"""

import json
import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from itertools import islice

from solver.doors.cli.own import heuristic_in
from solver.doors.cli.progress import Progress
from solver.doors.cli.sources import add_puzzle_arguments, add_source_argument, text_of
from solver.doors.cli.status import Status
from solver.messages import InputError, say
from solver.puzzle.board import Puzzle, Shape, rows_of, spell, spell_compactly
from solver.puzzle.reading import read_puzzles
from solver.search import ALGORITHMS
from solver.search.choosing import choose_settings, way_on
from solver.search.result import Result, result_of, why_no_path
from solver.search.settings import CHOICES, OPTIONS, Settings
from solver.search.trace import Trace
from solver.teaching.unsolvable import best_swap, reachable_goal, why_unsolvable

_LINE_WIDTH = 80
_MOST_COUNTED = 200
_SELDOM_SET = ("repeats", "visited")


def add_search_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_puzzle_arguments(parser)
    parser.add_argument("--algorithm", metavar="A", help=", ".join(ALGORITHMS))
    for name in OPTIONS:
        choices = ", ".join(CHOICES.get(name, ()))
        summary = say(f"help.{name}", choices=choices).render()
        parser.add_argument(f"--{name}", dest=name, metavar=name[0].upper(), help=summary)


def settings_from(options: Namespace, shape: Shape) -> Settings:
    chosen = {name: vars(options)[name] for name in OPTIONS}
    chosen["heuristic"] = heuristic_in(options.heuristic) or options.heuristic
    return choose_settings(shape, options.algorithm, chosen)


def add_arguments(parser: ArgumentParser) -> None:
    add_search_arguments(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--boards", action="store_true", help="draw each board along the path")
    output.add_argument("--json", action="store_true", help="one object a board, a line each")


def run(options: Namespace) -> Status:
    status, expected = Status.DONE, _boards_in_file(options)
    with Progress() as progress:
        for number, parts in enumerate(
            read_puzzles(text_of(options.source), options.goal, options.size), 1
        ):
            puzzle = Puzzle(*parts)
            trace = Trace(puzzle, settings_from(options, puzzle.shape), record=0)
            result = result_of(
                progress.run(
                    trace, say("cli.board", number=number), others_waiting=max(0, expected - number)
                )
            )
            progress.clear()
            if options.json:
                print(json.dumps(_as_object(result)), flush=True)
            else:
                lines = _report(result) + (_drawn_path(result) if options.boards else [])
                print("\n" * (number > 1) + "\n".join(lines), flush=True)
            if result.moves is None:
                status = max(status, Status.LIMIT if result.solvable else Status.UNSOLVABLE)
            del trace, result  # or two large traces would be in memory at once
    return status


def _boards_in_file(options: Namespace) -> int:
    """Counted ahead, up to a point. A pipe can be read only once, so it counts for none."""
    if not (len(options.source) == 1 and os.path.isfile(options.source[0])):
        return 0
    with suppress(InputError):
        return len(
            [
                *islice(
                    read_puzzles(text_of(options.source), options.goal, options.size), _MOST_COUNTED
                )
            ]
        )
    return 0


def _as_object(result: Result) -> dict[str, object]:
    start, goal, shape = result.trace.puzzle
    fields = ("solvable", "moves", "length", "expanded", "generated", "shortest", "outcome")
    return {
        "board": spell_compactly(start, shape),
        "goal": spell_compactly(goal, shape),
        **{name: getattr(result, name) for name in fields},
        "settings": _settings_used(result),
    }


def _settings_used(result: Result) -> dict[str, object]:
    settings = result.trace.settings
    return settings.stated(ALGORITHMS[settings.algorithm].options)


def _report(result: Result) -> list[str]:
    puzzle = result.trace.puzzle
    start, goal, shape = puzzle
    fields = {"start": spell(start, shape), "goal": spell(goal, shape)}
    if not result.solvable:
        tile, other = best_swap(puzzle)
        fields["result"] = say("cli.unsolvable", why=why_unsolvable(puzzle)).render()
        fields["next"] = say("cli.try-swap", tile=tile, other=other).render()
        if reachable := reachable_goal(puzzle):
            fields["next"] += " " + say("cli.try-goal", goal=reachable).render()
        return _aligned(fields)
    fields["method"] = _method(result)
    fields["counts"] = f"{result.expanded:,} expanded, {result.generated:,} generated"
    if result.moves is not None:
        key = "path.shortest" if result.shortest else "path.found"
        fields |= {"result": say(key, count=result.length).render(), "moves": result.moves}
    else:
        fields["result"] = why_no_path(result.trace).render()
    if result.outcome == "node-limit":
        method = way_on(result.trace.settings, shape) or {}
        flags = " ".join(f"--{name} {value}" for name, value in method.items())
        key = "cli.try-weight" if "weight" in method else "cli.try" if method else "cli.try-more"
        fields["next"] = say(key, flags=flags).render()
    return _aligned(fields)


def _aligned(fields: dict[str, str]) -> list[str]:
    return [f"{name:8}{text}".rstrip() for name, text in fields.items()]


def _method(result: Result) -> str:
    """The algorithm, with the conventions that its counts depend on."""
    (_, algorithm), *options = _settings_used(result).items()
    stated = [(k, v) for k, v in options if k not in _SELDOM_SET or v != Settings().option(k)]
    return f"{algorithm} ({', '.join(f'{name} {value}' for name, value in stated)})"


def _drawn_path(result: Result) -> list[str]:
    """The boards side by side, each under the move that made it."""
    shape = result.trace.puzzle.shape
    digits = len(str(shape.cells - 1))
    titles = [
        "start",
        *(f"{number}. {letter}" for number, letter in enumerate(result.moves or "", 1)),
    ]
    drawings = [
        [
            title,
            *(
                " ".join(f"{tile or 'x':>{digits}}" for tile in row)
                for row in rows_of(board, shape)
            ),
        ]
        for title, board in zip(titles, result.boards, strict=False)
    ]
    width = 3 + max((len(line) for drawing in drawings for line in drawing), default=0)
    abreast = max(1, _LINE_WIDTH // width)
    lines = []
    for first in range(0, len(drawings), abreast):
        rows = zip(*drawings[first : first + abreast], strict=True)
        lines += ["", *("".join(part.ljust(width) for part in row).rstrip() for row in rows)]
    return lines
