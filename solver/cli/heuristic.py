"""Checks a heuristic on every board: a built-in, or `def h(board, goal):` in a .py file.

The file runs as any Python program of yours would. `board` and `goal` are flat tuples, with the
blank as 0. Exit status: 0 admissible, 1 not admissible, 2 bad input.

examples:
  eightfold heuristic linear-conflict
  eightfold heuristic mine.py --goal snail
  eightfold solve 724506831 --heuristic mine.py
"""

from argparse import ArgumentParser, Namespace

from solver.cli.heuristic_file import heuristic_in
from solver.cli.progress import Progress
from solver.cli.sources import add_puzzle_arguments
from solver.cli.status import Status
from solver.heuristics import HEURISTICS
from solver.heuristics.audit import whole_audit
from solver.messages import say
from solver.messages.work import finish
from solver.puzzle.board import spell
from solver.puzzle.reading import read_goal_alone
from solver.search.settings import read_heuristic


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="H | FILE.py", help=", ".join(HEURISTICS))
    add_puzzle_arguments(parser)


def run(options: Namespace) -> Status:
    goal, shape = read_goal_alone(options.goal, options.size)
    own = heuristic_in(options.name)
    heuristic = own or HEURISTICS[read_heuristic(options.name)]
    with Progress() as progress:
        report = finish(whole_audit(heuristic.prepare(goal, shape)), progress.show)
    print(
        say(
            "audit.mean", mean=round(report.mean, 2), distance=round(report.mean_distance, 2)
        ).render()
    )
    for verdict in (
        report.admissible,
        report.consistent,
        report.zero_at_goal,
        *report.dominates.values(),
    ):
        answer = say("audit.yes" if verdict.holds else "audit.no")
        print(f"\n{verdict.title.render()} {answer.render()}")
        print(f"  {verdict.sentence.render()}")
        for board, h, distance in verdict.example:
            print(
                f"  {spell(board, shape)}   {say('audit.witness', h=h, distance=distance).render()}"
            )
    return Status.DONE if report.admissible.holds else Status.WRONG_ANSWER
