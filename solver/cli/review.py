"""Reviews students' work: a path, a count, a trace, any program's log, or a program.

Give files, or a whole class as a folder or as the zip from a course platform.
A path or a count needs --board. Give --algorithm to have the work judged as that algorithm.
A program runs only with --run. It is tried on many starts, in a copy of its folder. That is
NO SANDBOX: it can do all that you can. The page runs strangers' Python safely.
Exit status: 0 all right, 1 some work is wrong, 2 bad input, or work that could not be judged.

examples:
  eightfold review trace.txt --algorithm astar --heuristic manhattan
  echo 696 | eightfold review - --board 618402735 --goal blank-first --algorithm astar
  eightfold review class.zip --run --algorithm astar --csv --feedback pages
  eightfold review poj1077.cpp --run --build "g++ -O2 poj1077.cpp -o a" --command ./a
"""

from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from os import process_cpu_count
from pathlib import Path

from solver.cli.classes import handins_in, text_at
from solver.cli.progress import Progress
from solver.cli.solve import add_method_arguments
from solver.cli.sources import add_puzzle_arguments, lines_of, text_of
from solver.cli.status import Status
from solver.cli.verdicts import Marked, as_json, in_words
from solver.csv_text import as_csv
from solver.messages import LANGUAGES, InputError, say
from solver.messages.work import Work, finish
from solver.reviewing.feedback import feedback_page, page_name
from solver.reviewing.marking import marks
from solver.reviewing.marking.handins import Handin
from solver.reviewing.program_files import words_in
from solver.reviewing.running.events import Program
from solver.reviewing.running.process import end_all, review_in_a_process
from solver.reviewing.verdict import Brief, Verdict, read_brief, undecided
from solver.search.settings import OPTIONS

_MOST_AT_ONCE = 8
_AHEAD = 4
"""So many students for each core are read ahead, so that a slow one holds up no core."""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE|FOLDER|ZIP", help="the work; - to pipe it")
    add("--board", metavar="BOARD", help="the start; for a program, one more to try")
    add("--boards", metavar="FILE", help="more starts to try a program on")
    add_puzzle_arguments(parser)
    add_method_arguments(parser)
    add("--reading", metavar="NAME", help="for a text that can be read in two ways")
    add("--run", action="store_true", dest="may_run", help="run programs")
    add("--input", metavar="FILE", help="a sample of a program's input")
    add("--args", metavar="TEXT", default="", help="a sample of a program's arguments")
    add("--build", metavar="CMD", help="builds a program in any language, before --command")
    add("--command", metavar="CMD", dest="runs_with", help="runs a program in any language")
    add("--lang", choices=LANGUAGES, default=LANGUAGES[0], help="of the verdicts")
    add("--feedback", metavar="DIR", type=Path, help="write a page for each student there")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="one object a student, a line each")
    output.add_argument("--csv", action="store_true", help="a row a student")


def run(options: Namespace) -> Status:
    if options.build and not options.runs_with:
        raise InputError(say("cli.needs-command"))
    if options.runs_with and not options.may_run:
        raise InputError(say("cli.command-needs-run"))
    if options.feedback:
        options.feedback.mkdir(parents=True, exist_ok=True)
    rights: set[bool | None] = set()
    pages: set[str] = set()
    for each in _Marker(options).marks():
        if options.json:
            print(as_json(each, options.lang), flush=True)
        elif options.csv:
            heading = [] if rights else [marks.heading(options.lang)]
            print(as_csv([*heading, marks.row(*each, options.lang)]), end="", flush=True)
        else:
            print(("\n" if rights else "") + in_words(each, options.lang), flush=True)
        if options.feedback:
            page = feedback_page(each.student, each.verdict, options.lang)
            (options.feedback / page_name(each.student, pages)).write_text(page, "utf-8", "replace")
        rights.add(each.verdict.right)
    if False in rights:
        return Status.WRONG_ANSWER
    return Status.DONE if rights == {True} else Status.BAD_INPUT


def _brief_in(options: Namespace) -> Brief:
    names = ("goal", "size", "algorithm", "reading", *OPTIONS)
    given = {name: vars(options)[name] for name in names}
    given["board"] = options.board and "".join(text_of([options.board]))
    given["boards"] = options.boards and "".join(lines_of(options.boards))
    return read_brief(given)


class _Marker:
    def __init__(self, options: Namespace) -> None:
        self._options, self._brief = options, _brief_in(options)
        self._typed = text_at(options.input) if options.input else ""
        self._words = words_in(options.args)

    def marks(self) -> Iterator[Marked]:
        """In order. Programs run side by side, each in a process that a thread waits for."""
        handins = handins_in(self._options.files, self._options.args + self._typed)
        cores = min(process_cpu_count() or 1, _MOST_AT_ONCE)
        with Progress() as progress, ThreadPoolExecutor(cores) as pool:
            waiting: deque[tuple[str, Handin, Future[Verdict] | None]] = deque()
            try:
                for file, handin in handins:
                    work = self._trials(handin)
                    trials = pool.submit(finish, work, progress.show) if work else None
                    waiting.append((file, handin, trials))
                    if len(waiting) >= _AHEAD * cores:
                        yield self._marked(*waiting.popleft(), progress)
                while waiting:
                    yield self._marked(*waiting.popleft(), progress)
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                end_all()

    def _trials(self, handin: Handin) -> Work[Verdict] | None:
        """None if there is nothing to run."""
        build, command = self._options.build, self._options.runs_with
        if not self._options.may_run or handin.problem or not (command or marks.is_python(handin)):
            return None
        main, *others = handin.works
        program = Program(handin.files, main, self._typed, self._words, other_mains=others)
        return review_in_a_process(program, self._brief, (build, command) if command else None)

    def _marked(
        self, file: str, handin: Handin, trials: Future[Verdict] | None, progress: Progress
    ) -> Marked:
        if trials:
            verdict = trials.result()
        elif marks.is_python(handin):
            verdict = undecided("program", "cli.needs-run")
        else:
            verdict = progress.run(marks.review_without_running(handin, self._brief))
        progress.clear()
        return Marked(file, handin.student, verdict)
