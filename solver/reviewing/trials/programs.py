"""Reviews a program, from its first run to its verdict."""

from dataclasses import replace
from pathlib import PurePath
from string import digits

from solver.messages import say
from solver.messages.work import Work
from solver.reviewing.following import LOOPS
from solver.reviewing.notebooks import by_cells
from solver.reviewing.running.events import Program, Run
from solver.reviewing.trials.budget import EASY_RUN, Budget
from solver.reviewing.trials.goals import find_course
from solver.reviewing.trials.meant import is_plainly_the_one
from solver.reviewing.trials.skipping import algorithm_named, ways_to_run
from solver.reviewing.trials.trying import Outcome, Trials
from solver.reviewing.trials.verdicts import verdict_on, verdict_without_trials
from solver.reviewing.verdict import Brief, Verdict, cannot_follow

_MOST_OUTPUT_SHOWN = 20_000


def review_program(program: Program, brief: Brief, budget: Budget) -> Work[Verdict]:
    meant = brief.named.get("algorithm")
    if meant not in (None, *LOOPS):
        return cannot_follow("program", brief, LOOPS)
    mains = [program.main, *program.other_mains]
    mains.sort(key=lambda name: not meant or algorithm_named(PurePath(name).stem) != meant)
    verdicts = []
    for main in mains:
        verdict = yield from _review_main(program._replace(main=main), brief, budget)
        is_a_notebook = main.lower().endswith(".ipynb")
        verdicts.append(by_cells(verdict, main, program.files[main]) if is_a_notebook else verdict)
        if verdict.tried or verdict.right is not None:
            if others := [name for name in mains if name not in budget.runner.imported]:
                verdicts[-1].sentences.append(say("review.other-files", file=main, others=others))
            return verdicts[-1]
        if budget.is_out_of_time:
            break
    return verdicts[0]


def _review_main(program: Program, brief: Brief, budget: Budget) -> Work[Verdict]:
    meant = brief.named.get("algorithm")
    yield say("review.running-own")
    budget.runner.imported.clear()
    own_run = budget.run(program, EASY_RUN)
    program = program._replace(idle=_idle_files(program, budget.runner.imported))
    for variant in ways_to_run(program, own_run, meant):
        first_run = budget.run(variant, EASY_RUN) if variant.skipped else own_run
        outcome = yield from _try(variant, first_run, brief, budget)
        if outcome and any(is_plainly_the_one(each, meant) for each in outcome.judged):
            outcome = outcome._replace(skipped=sorted(variant.skipped))
            break
    verdict = verdict_on(outcome, program) if outcome else verdict_without_trials(program, own_run)
    return replace(verdict, printed=own_run.printed[:_MOST_OUTPUT_SHOWN])


def _idle_files(program: Program, imported: set[str]) -> frozenset[str]:
    """The modules that it did not import, and the data files that it does not name."""
    text = " ".join([*map(program.files.__getitem__, imported), *program.words, program.typed])
    data = (name for name in program.files if not name.endswith(".py"))
    named = {name for name in data if PurePath(name).stem.rstrip(digits) in text}
    return frozenset(program.files.keys() - imported - named)


def _try(program: Program, first_run: Run, brief: Brief, budget: Budget) -> Work[Outcome | None]:
    if not first_run.sightings:
        return None
    course = yield from find_course(program, first_run, brief.goal, budget)
    return course and (yield from Trials(course, brief, budget).run(brief.starts))
