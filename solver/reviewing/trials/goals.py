"""Finds a program's goal by experiment: it is the board on which trials from all sides end."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Puzzle
from solver.reviewing.running.events import Program, Run
from solver.reviewing.trials.budget import ALL_RUNS, EASY_RUN, GLANCE, Budget
from solver.reviewing.trials.frontiers import frontiers_in
from solver.reviewing.trials.moving import Mover, movers
from solver.reviewing.trials.searches import Search, Trial, searches_in
from solver.reviewing.trials.spots import boards_written, spots_in
from solver.reviewing.trials.starts import (
    Distances,
    easiest_starts,
    starts_along_a_dive,
    starts_on_each_side,
)

_STARTS_THAT_AGREE = 3
_MOST_STARTS = 6
_MOST_CANDIDATES = 5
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
    orders = {spot.tiles for spot in spots_in(program)}
    failed: list[Course] = []
    for mover, _ in zip(movers(program, own_run, budget), range(_MOST_MOVERS), strict=False):
        for goal in _candidates(own_run, mover, written, given):
            experiment = _Experiment(mover, Distances(goal, mover.shape), orders, budget)
            course = yield from experiment.run(own_run)
            if course.is_sure:
                return course
            # A program may fail from most starts. A goal that it spells out needs less proof.
            is_credible = goal in written or course.arrivals >= _STARTS_THAT_AGREE
            if course.trials:
                failed.append(course if is_credible else course._replace(arrivals=0))
            if budget.spent > ALL_RUNS or budget.is_out_of_time:
                break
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
    likely = sorted([*spelt, *usual], key=lambda board: board not in ended_on)
    if not spelt or spelt[0] not in usual:
        likely.sort(key=lambda board: board not in spelt[:1] + usual)
    boards = dict.fromkeys([given or b"", *likely[:4], *ended_on[::-1]])
    return [board for board in boards if len(board) == mover.shape.cells][:_MOST_CANDIDATES]


class _Experiment(NamedTuple):
    mover: Mover
    distances: Distances
    written: set[bytes]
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
        if pool := self._for_a_dive(trials):
            course = yield from self._replace(mover=self.mover._replace(pool=pool)).run(own_run)
            if course.is_sure:
                return course
        own_start = self.mover.own_start
        if own_start and own_run.ending != "stopped" and self.distances.of(own_start):
            others = [trial for trial in trials if trial.puzzle.start != own_start]
            trials = [*others, self._trial(own_start, own_run)]
        return Course(self.mover, self.distances, trials, len(_arrivals(trials)))

    def _trials(self, starts: list[Board]) -> Iterator[Trial]:
        for start in starts:
            program = self.mover.program_for(start)
            if program and not self.budget.is_out_of_time:
                ticks = EASY_RUN if self.mover.pool else 2 * GLANCE
                yield self._trial(start, self.budget.run(program, ticks))

    def _trial(self, start: Board, run: Run) -> Trial:
        return Trial(Puzzle(start, self.distances.goal, self.mover.shape), run, self.written)

    def _for_a_dive(self, trials: list[Trial]) -> list[Board]:
        stopped = [trial for trial in trials if trial.run.ending == "stopped"]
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
