"""The command line. Each command is a module with `add_arguments` and `run`."""

import gc
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from glob import glob
from importlib import import_module
from io import TextIOWrapper
from itertools import chain, pairwise

from solver.cli.sources import goal_in
from solver.cli.status import Status
from solver.messages import InputError, OutOfReachError, say
from solver.puzzle.reading.roles import TwoBoardsError

COMMANDS = {
    "solve": "find a path for a board, or for each in a file",
    "judge": "print the reference answers for POJ 1077 and HDU 1043",
    "check": "judge another program's answers",
    "review": "say where a student's path, count, trace or program goes wrong",
    "generate": "print seeded random boards",
    "compare": "print a table of methods over one or many boards",
    "heuristic": "check a heuristic on every board",
    "export": "write a search as a tree, lists, a trace or a worksheet",
    "serve": "open the page from this computer",
    "build": "write the page as a static site, or as one file",
}
_LISTS_OF_FILES = ("files", "outputs")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    gc.set_threshold(100_000)  # searches leave no cycles, so frequent collection is wasted time
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    if sys.stdout is None:
        return _fail(say("cli.no-stdout").render())
    if isinstance(sys.stdout, TextIOWrapper):
        # Commands flush for themselves, before any wait. A pipe gets UTF-8, whatever the locale.
        is_a_terminal = sys.stdout.isatty()
        sys.stdout.reconfigure(
            encoding=None if is_a_terminal else "utf-8",
            errors="replace",
            write_through=False,
            line_buffering=is_a_terminal,
        )
    if any(flag == "--goal" and _is_one_cell(goal) for flag, goal in pairwise(arguments)):
        return _fail(say("cli.quote-goal").render())
    parser = _parser(arguments[0] if arguments else None)
    status = Status.DONE
    try:
        options = parser.parse_args(arguments)
        if options.command is None:
            parser.print_help()
        else:
            if goal := vars(options).get("goal"):
                options.goal = goal_in(goal)
            for name in vars(options).keys() & _LISTS_OF_FILES:
                setattr(options, name, [*chain(*map(_files_matching, vars(options)[name]))])
            status = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        _end_output()
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except TwoBoardsError:
        return _fail(say("cli.two-boards").render())
    except InputError as error:
        return _fail(str(error))
    except OutOfReachError as error:
        return _fail(str(error), Status.LIMIT)
    except MemoryError:
        return _fail(say("cli.no-memory").render(), Status.LIMIT)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status


def _files_matching(pattern: str) -> list[str]:
    """On Windows the shell leaves `*.py` to us."""
    is_a_pattern = {*pattern} & {*"*?"} and not os.path.exists(pattern)
    return (sorted(glob(pattern)) if is_a_pattern else []) or [pattern]


def _is_one_cell(text: str) -> bool:
    return 0 < len(text) < 4 and not os.path.isfile(text)


def _parser(chosen: str | None) -> ArgumentParser:
    parser = ArgumentParser(
        prog="eightfold",
        description="Search on the 8-puzzle and its relatives.",
        epilog="`eightfold COMMAND --help` has the options, and examples.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, formatter_class=RawDescriptionHelpFormatter
        )
        if name == chosen:  # importing them all would take longer than solving a board
            module = import_module(f"{__name__}.{name}")
            command.description, _, command.epilog = (module.__doc__ or "").partition("\n\n")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _fail(message: str, status: Status = Status.BAD_INPUT) -> Status:
    _end_output()
    print(f"eightfold: {message}", file=sys.stderr)
    return status


def _end_output() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Python flushes once more as it exits, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
