"""Finds a program's goal by experiment: it is the board on which trials from all sides end."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Puzzle, transposed
from solver.puzzle.parity import is_solvable
from solver.reviewing.running.events import Program, Run, Stream, turned
from solver.reviewing.trials.budget import ALL_RUNS, EASY_RUN, GLANCE, Budget
from solver.reviewing.trials.frontiers import frontiers_in
from solver.reviewing.trials.moving import Mover, movers
from solver.reviewing.trials.searches import Search, Trial, searches_in
from solver.reviewing.trials.spots import boards_written
from solver.reviewing.trials.starts import (
    Distances,
    easiest_starts,
    starts_along_a_dive,
    starts_on_each_side,
)

_STARTS_THAT_AGREE = 3
_MOST_STARTS = 6
_MOST_CANDIDATES = 6
_GOALS_FOR_A_DIVE = 2
_MOST_MOVERS = 3


class Course(NamedTuple):
    """How to start a program, and where it is heading."""

    mover: Mover
    distances: Distances
    trials: list[Trial]
    """Those of the experiment."""
    arrivals: int
    """How many of them ended on the goal. With none it only serves to choose starts."""
    is_sure: bool = False
    """Whether no other goal need be tried."""


def find_course(
    program: Program, own_run: Run, given: Board | None, budget: Budget
) -> Work[Course | None]:
    """None if its start cannot be moved."""
    written = boards_written(program)
    failed: list[Course] = []
    for mover in islice(movers(program, own_run, budget), _MOST_MOVERS):
        if mover.is_by_columns:
            own_run, written = (
                turned(own_run),
                [b for each in written for b in (transposed(each), each)],
            )
        goals = _candidates(own_run, mover, written, given)
        others = {*written} - {mover.own_start}
        experiments = [_Experiment(mover, Distances(g, mover.shape), others, budget) for g in goals]
        for at, experiment in enumerate(experiments):  # which grows by those for a dive
            if budget.is_out_of_time or (at > 1 and budget.spent > 2 * ALL_RUNS):
                break
            course = yield from experiment.run(own_run)
            if course.is_sure:
                return course
            if at < _GOALS_FOR_A_DIVE and (pool := experiment.starts_for_a_dive(course)):
                diving = experiment._replace(mover=mover._replace(pool=pool))
                experiments.insert(_GOALS_FOR_A_DIVE + at, diving)
            # A program may fail from most starts. A goal that it spells out needs less proof.
            is_credible = course.distances.goal in written or course.arrivals >= _STARTS_THAT_AGREE
            if course.trials:
                failed.append(course if is_credible else course._replace(arrivals=0))
    return max(failed, key=lambda course: course.arrivals / len(course.trials), default=None)


def _candidates(
    own_run: Run, mover: Mover, written: list[Board], given: Board | None
) -> list[Board]:
    """The one that the user gave, any that the program spells out, the usual ones, and last the
    boards that its own run ended on."""
    usual = [goal(mover.shape) for goal in NAMED_GOALS.values()]
    last_of_each_stream = {each.stream: each.board for each in own_run.sightings}
    ended_on = [*last_of_each_stream.values()] if own_run.ending != "stopped" else []
    spelt = [board for board in written if board != mover.own_start]
    likely = [*_passed_around(own_run, mover), *spelt[:1], *usual, *spelt[1:3], *ended_on[::-1]]
    likely = [board for board in dict.fromkeys(likely) if len(board) == mover.shape.cells]

    def is_out_of_reach(goal: Board) -> bool:
        start = mover.own_start
        return bool(start) and not is_solvable(Puzzle(start or goal, goal, mover.shape))

    # Its own start is usually solvable, but a goal that it spells out is still among the first.
    likely[:4] = sorted(likely[:4], key=is_out_of_reach)
    first = [given] if given and len(given) == mover.shape.cells else []
    return [*dict.fromkeys(first + likely)][:_MOST_CANDIDATES]


def _passed_around(run: Run, mover: Mover) -> list[Board]:
    """A board that some line sees again and again, and no other, may well be the goal."""
    boards: dict[Stream, list[Board]] = defaultdict(list)
    for stream, board, _ in run.sightings:
        boards[stream].append(board)
    constant = (each[0] for each in boards.values() if len(each) > 5 and len({*each}) == 1)
    return [board for board in constant if mover.own_start not in (None, board)][:1]


class _Experiment(NamedTuple):
    mover: Mover
    distances: Distances
    written: set[Board]
    budget: Budget

    def run(self, own_run: Run) -> Work[Course]:
        sides = starts_on_each_side(self.mover, self.distances)
        starts = [*dict.fromkeys([*sides, *easiest_starts(self.mover, self.distances)])]
        trials: list[Trial] = []
        for trial in self._trials(starts[:_MOST_STARTS]):
            yield say("review.finding-goal")
            trials.append(trial)
            if len(trials) >= max(_STARTS_THAT_AGREE, len(sides)):
                arrivals = _arrivals(trials)
                if len(arrivals) >= _STARTS_THAT_AGREE and {*sides} <= arrivals:
                    return Course(self.mover, self.distances, trials, len(arrivals), True)
                if not arrivals:
                    break
        own_start = self.mover.own_start
        if own_start and own_run.ending != "stopped" and self.distances.of(own_start):
            others = [trial for trial in trials if trial.puzzle.start != own_start]
            trials = [*others, self._trial(own_start, own_run)]
        # A run that we stopped may only have been going round, through this board.
        stopped = {trial.puzzle.start for trial in trials if trial.run.ending == "stopped"}
        arrivals = _arrivals(trials)
        if len(arrivals) < _STARTS_THAT_AGREE:
            arrivals -= stopped
        return Course(self.mover, self.distances, trials, len(arrivals))

    def _trials(self, starts: list[Board]) -> Iterator[Trial]:
        for start in starts:
            program = self.mover.program_for(start)
            if program and not self.budget.is_out_of_time:
                ticks = EASY_RUN if self.mover.pool else 2 * GLANCE
                yield self._trial(start, self.budget.run(program, ticks))

    def _trial(self, start: Board, run: Run) -> Trial:
        return Trial(Puzzle(start, self.distances.goal, self.mover.shape), run, self.written)

    def starts_for_a_dive(self, course: Course) -> list[Board]:
        stopped = [trial for trial in course.trials if trial.run.ending == "stopped"]
        if not stopped or self.mover.pool:
            return []
        return starts_along_a_dive(stopped[0].run, *stopped[0].puzzle)


def _arrivals(trials: list[Trial]) -> set[Board]:
    """The starts from which it ended on the goal. None count if it once took that and went on."""
    frontiers = frontiers_in(trials)
    by_trial = [searches_in(trial, frontiers) for trial in trials]
    if any(searches and all(map(_passes_the_goal, searches)) for searches in by_trial):
        return set()
    return {search.start for searches in by_trial for search in searches if search.is_solved}


def _passes_the_goal(search: Search) -> bool:
    return search.trial.puzzle.goal in search.boards and not search.is_solved
