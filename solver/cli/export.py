"""Writes a handout about one search to standard output, as UTF-8.

The tree: svg, graphviz, tikz. OPEN and CLOSED after each step: markdown, csv. The trace: json.
A worksheet and its key are HTML to print, on boards as hard as the one given.

examples:
  eightfold export 283164705 --goal snail --heuristic misplaced --format tikz > tree.tex
  eightfold export 724506831 --format graphviz --step 12 | dot -Tpdf > tree.pdf
  eightfold export 123408765 --format worksheet --variants 3 --seed 7 > sheet.html
  eightfold export 123408765 --format key --variants 3 --seed 7 > key.html
"""

import sys
from argparse import ArgumentParser, Namespace

from solver.cli.progress import Progress
from solver.cli.solve import add_search_arguments, settings_from
from solver.cli.sources import puzzles_in, text_of
from solver.cli.status import Status
from solver.handouts import FORMATS, SHEET_DEFAULTS, handout
from solver.handouts.excerpt import Excerpt, TooLargeError
from solver.messages import LANGUAGES, say
from solver.puzzle.board import Puzzle
from solver.puzzle.reading import the_only
from solver.replay.timeline import Timeline
from solver.replay.unsolvable import why_unsolvable
from solver.search.settings import one_of, whole_number
from solver.search.trace import NEVER
from solver.search.usual import search


def add_arguments(parser: ArgumentParser) -> None:
    add_search_arguments(parser)
    parser.add_argument(
        "--format", metavar="F", default="svg", help=f"{', '.join(FORMATS)} (default: svg)"
    )
    parser.add_argument("--step", metavar="N", default="end", help="up to this step (default: end)")
    parser.add_argument("--lang", metavar="L", default="en", help=", ".join(LANGUAGES))
    for name, usual in SHEET_DEFAULTS.items():
        parser.add_argument(
            f"--{name}", metavar="N", help=f"for a worksheet or key (default: {usual})"
        )


def run(options: Namespace) -> Status:
    form, language = (
        one_of("format", options.format, FORMATS),
        one_of("lang", options.lang, LANGUAGES),
    )
    step = NEVER if options.step == "end" else whole_number("step", options.step, 0, NEVER)
    puzzle = Puzzle(*the_only(puzzles_in(text_of(options.source), options)))
    with Progress() as progress:
        trace = progress.run(search(puzzle, settings_from(options, puzzle.shape)))
    if trace.outcome == "unsolvable":
        print(
            f"{say('unsolvable.title').render()}. {why_unsolvable(puzzle).render()}",
            file=sys.stderr,
        )
        return Status.UNSOLVABLE
    excerpt = Excerpt(Timeline(trace), step, language)
    try:
        pieces, notes = handout(form, excerpt, vars(options))
        for note in notes:
            print(note.render(), file=sys.stderr)
        for piece in pieces:
            sys.stdout.buffer.write(piece.encode())
    except TooLargeError as error:
        print(
            say("cli.first-steps", cause=error.message, step=str(error.step)).render(),
            file=sys.stderr,
        )
        return Status.LIMIT
    ends_at_limit = trace.solution is None and excerpt.step == excerpt.timeline.steps
    return Status.LIMIT if ends_at_limit else Status.DONE
