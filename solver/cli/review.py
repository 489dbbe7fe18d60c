"""Reviews students' work: a path, a count, a trace, any program's log, or a Python program.

A path or a count needs --board. Give --algorithm to have the work judged as that algorithm.
A Python program runs only with --run. It is tried on many starts, and on --board, in a process
of its own. That is NO SANDBOX: it can do all that you can. The page runs strangers' code safely.
Exit status: 0 all right, 1 some work is wrong, 2 bad input, or work that could not be judged.

examples:
  eightfold review trace.txt --algorithm astar --heuristic manhattan
  echo 696 | eightfold review - --board 618402735 --goal blank-first --algorithm astar
  eightfold review class/*/main.py --run --algorithm astar --csv
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from solver.cli.program_folder import files_beside, source_at
from solver.cli.progress import Progress
from solver.cli.solve import add_method_arguments
from solver.cli.sources import add_puzzle_arguments, lines_of, text_of
from solver.cli.status import Status
from solver.csv_text import as_csv
from solver.messages import InputError, OutOfReachError, printable
from solver.puzzle.board import spell, spell_compactly
from solver.reviewing.program_files import is_program, words_in, works_among
from solver.reviewing.verdict import Brief, Verdict, read_brief, table, undecided
from solver.reviewing.written import MOST_CHARACTERS, review_text
from solver.search.settings import OPTIONS

_MOST_STEPS_SHOWN = 12


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="the work; - to pipe it")
    parser.add_argument(
        "--board", metavar="BOARD", help="the start; for a program, one more to try"
    )
    add_puzzle_arguments(parser)
    add_method_arguments(parser)
    parser.add_argument("--reading", metavar="NAME", help="for a text that can be read in two ways")
    parser.add_argument("--run", action="store_true", dest="may_run", help="run Python programs")
    parser.add_argument("--input", metavar="FILE", help="what a program's input() is given")
    parser.add_argument("--args", metavar="TEXT", default="", help="a program's arguments")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="one object a file, a line each")
    output.add_argument("--csv", action="store_true", help="a row a file")


def run(options: Namespace) -> Status:
    given = {
        name: vars(options)[name] for name in ("goal", "size", "algorithm", "reading", *OPTIONS)
    }
    brief = read_brief(given | {"board": options.board and "".join(text_of([options.board]))})
    verdicts = {}
    for name, verdict in _verdicts(options, brief):
        verdicts[name] = replace(verdict, showing=None, steps=())  # which may be large
        if options.json:
            print(json.dumps(_as_object(name, verdict)), flush=True)
        elif not options.csv:
            print("\n" * (len(verdicts) > 1) + _in_words(name, verdict), flush=True)
    if options.csv:
        print(as_csv(table(verdicts, "en")), end="")
    rights = {verdict.right for verdict in verdicts.values()}
    if False in rights:
        return Status.WRONG_ANSWER
    return Status.BAD_INPUT if None in rights else Status.DONE


def _verdicts(options: Namespace, brief: Brief) -> Iterator[tuple[str, Verdict]]:
    """A file that cannot be read or judged gets a verdict that says so, and the rest go on."""
    programs = {name: _source_or_nothing(name) for name in options.files if name.endswith(".py")}
    names = works_among({name: programs.get(name, "") for name in options.files})
    with Progress() as progress:
        for name in names:
            try:
                verdict = _verdict(name, brief, options, progress)
            except (InputError, OutOfReachError, OSError) as error:
                if len(names) == 1:
                    raise
                verdict = undecided(None, "review.failed", cause=str(error))
            progress.clear()
            yield name, verdict


def _verdict(name: str, brief: Brief, options: Namespace, progress: Progress) -> Verdict:
    text = source_at(Path(name)) if name.endswith(".py") else _text(name)
    if not is_program(name, text):
        return progress.run(review_text(text, brief))
    if not options.may_run:
        return undecided("program", "cli.needs-run")
    from solver.reviewing.running.events import Program  # slow to import
    from solver.reviewing.running.process import review_in_a_process

    typed = _text(options.input) if options.input else ""
    main = Path(name).name if name != "-" else "main.py"
    beside = files_beside(Path(name), options.args + typed) if name != "-" else {}
    program = Program(beside | {main: text}, main, typed, words_in(options.args))
    return progress.run(review_in_a_process(program, brief))


def _text(name: str) -> str:
    """Cut a little past the limit, so that the refusal is quick."""
    lines, size = [], 0
    for line in lines_of(name, MOST_CHARACTERS):
        lines.append(line)
        if (size := size + len(line)) > MOST_CHARACTERS:
            break
    return "".join(lines)


def _source_or_nothing(name: str) -> str:
    with suppress(InputError, OSError):
        return source_at(Path(name))
    return ""


def _as_object(name: str, verdict: Verdict) -> dict[str, object]:
    fields = ("kind", "right", "step", "fits", "mistakes", "tried", "passed")
    start, goal, shape = verdict.puzzle or (None, None, None)
    return {
        "file": name,
        **{field: getattr(verdict, field) for field in fields},
        "board": start and shape and spell_compactly(start, shape),
        "goal": goal and shape and spell_compactly(goal, shape),
        "moves": verdict.moves if verdict.path else None,
        "steps": [spell_compactly(board, shape) for board in verdict.steps] if shape else [],
        "reading": verdict.reading,
        "readings": [choice.name for choice in verdict.readings],
        "witness": verdict.witness and verdict.witness._asdict(),
        "verdict": str(verdict),
        "details": " ".join(sentence.render() for sentence in verdict.details),
    }


def _in_words(name: str, verdict: Verdict) -> str:
    mark = {True: "right", False: "wrong", None: "not judged"}[verdict.right]
    lines = [f"{name}: {mark}" + f" ({', '.join(verdict.mistakes)})" * bool(verdict.mistakes)]
    lines += [f"  {sentence.render()}" for sentence in verdict.sentences]
    for role, board, caption in verdict.exhibits if verdict.kind != "program" else ():
        if role == "example" and verdict.puzzle:
            lines.append(f"  {spell(board, verdict.puzzle.shape)}: {caption.render()}")
    if excerpt := verdict.excerpt:
        line = excerpt.lines[excerpt.marked - excerpt.first].strip()
        lines.append(f"  {excerpt.file}:{excerpt.marked}: {line}")
    if verdict.kind != "program":
        lines += _reading(verdict)
    return "\n".join(map(printable, lines))


def _reading(verdict: Verdict) -> Iterator[str]:
    """What the text was taken to say, and how to name another reading."""
    if verdict.puzzle:
        start, goal, shape = verdict.puzzle
        yield f"  read from {spell_compactly(start, shape)} to {spell_compactly(goal, shape)}"
        if verdict.moves:
            yield f"  moves: {verdict.moves}"
        if verdict.steps:
            steps = [spell_compactly(board, shape) for board in verdict.steps[:_MOST_STEPS_SHOWN]]
            more = f" … ({len(verdict.steps):,} in all)" if len(verdict.steps) > len(steps) else ""
            yield f"  steps: {' '.join(steps)}{more}"
    for name, label in verdict.readings:
        if name != verdict.reading:
            yield f"  --reading {name}  {label.render()}"
