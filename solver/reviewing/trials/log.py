"""The trials of one program so far: it runs them, and gives the evidence that they add up to."""

from collections.abc import Iterable

from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import Board, Puzzle
from solver.reviewing.running.events import Stream
from solver.reviewing.running.watcher import MOST_NUMBERS
from solver.reviewing.trials.budget import GLANCE, Budget
from solver.reviewing.trials.checks.moves import making_streams
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.frontiers import frontiers_in
from solver.reviewing.trials.goals import Course
from solver.reviewing.trials.meant import of_the_kind_meant
from solver.reviewing.trials.numbers import Column
from solver.reviewing.trials.searches import Search, Trial, searches_in
from solver.reviewing.verdict import Brief

_MOST_HS = 4


class TrialLog:
    def __init__(self, course: Course, brief: Brief, budget: Budget) -> None:
        self._course, self._brief, self._budget = course, brief, budget
        self._trials = {trial.puzzle.start: trial for trial in course.trials}
        self._columns: list[list[Column]] = []
        """For each frontier, where its h may be, once that is narrowed down."""
        self._ticks = 2 * GLANCE
        self.every: list[Evidence] = []
        """For each search that the program makes."""
        self.choose_frontiers()

    def choose_frontiers(self) -> None:
        self._frontiers = frontiers_in([*self._trials.values()])
        self._judged = [*range(len(self._frontiers))]
        self._searches: dict[Board, list[Search]] = {}

    def watch_only_what_matters(self) -> None:
        """The easy trials have shown which lines matter, and the others would only cost time."""
        self._ticks = GLANCE // 2
        streams: dict[Stream, set[int]] = {}
        for frontier, evidence in zip(self._frontiers, self.every, strict=True):
            streams[frontier.stream] = {*range(MOST_NUMBERS)}
            hs = sorted(evidence.possible_hs, key=lambda h: (h is not evidence.h, not h.formula))
            self._columns.append([h.column for h in hs[:_MOST_HS] if h.column])
            for stream, place, less in self._columns[-1]:
                streams.setdefault(stream, set()).update([place, less or 0])
            showing_the_goal = {search.stream_of_its_goal for search in evidence.solved}
            showing_successors = making_streams(evidence.begun) if evidence.begun else set()
            for stream in showing_the_goal | showing_successors:
                streams.setdefault(stream, set())
        self._budget.runner.watcher.watch_only(streams)

    def judged_evidence(self) -> list[Evidence]:
        """For each search that is of the kind that was meant."""
        distances = self._course.distances
        starts = sorted(self._trials, key=lambda start: distances.of(start) or 0)
        by_trial = [self._searches_of(self._trials[start]) for start in starts]
        self.every = [
            Evidence(searches, distances, self._brief, self._columns[at] if self._columns else None)
            for at, searches in enumerate(zip(*by_trial, strict=True))
        ]
        judged = of_the_kind_meant(self.every, self._brief)
        self._judged = [*map(self.every.index, judged)]
        return judged

    def try_each(self, starts: Iterable[Board], most_ticks: int, until: float) -> Work[bool]:
        """Says whether there is room for harder ones. None begins once `until` is spent."""
        for start in starts:
            if self.has_ended_from(start):
                continue
            if self._budget.is_out_of_time or self._budget.spent > until:
                return False
            yield say("review.trying", count=len(self._trials) + 1)
            self.keep(self.trial_from(start, most_ticks))
            if not self.has_ended_from(start):
                return False
        return True

    def trial_from(self, start: Board, most_ticks: int) -> Trial:
        """A program that goes on to other work after its search would use up the budget on that. So
        its run gets little more than the last one needed."""
        mover, distances, first_trials, *_ = self._course
        program, puzzle = mover.program_for(start), Puzzle(start, distances.goal, mover.shape)
        assert program
        goes_on = any(each.run.ending == "stopped" and self._is_over(each) for each in first_trials)
        while True:
            self._ticks = min(self._ticks, most_ticks) if goes_on else most_ticks
            trial = Trial(puzzle, self._budget.run(program, self._ticks), first_trials[0].written)
            self._searches[start] = searches_in(trial, self._frontiers)
            if self._is_over(trial) or self._ticks >= most_ticks or self._budget.is_out_of_time:
                return trial
            self._ticks *= 3

    def keep(self, trial: Trial) -> None:
        self._trials[trial.puzzle.start] = trial

    def has_ended_from(self, start: Board) -> bool:
        return start in self._trials and self._is_over(self._trials[start])

    def judged_in(self, trial: Trial) -> list[Search]:
        return [self._searches_of(trial)[at] for at in self._judged]

    def _is_over(self, trial: Trial) -> bool:
        return not any(search.is_cut_short for search in self.judged_in(trial))

    def _searches_of(self, trial: Trial) -> list[Search]:
        start = trial.puzzle.start
        if start not in self._searches:
            self._searches[start] = searches_in(trial, self._frontiers)
        return self._searches[start]
