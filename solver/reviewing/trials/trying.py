"""Tries a program on harder and harder starts, until a check fails or the budget is spent."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import BLANK, Board, Puzzle
from solver.reviewing.running.events import Stream
from solver.reviewing.running.watcher import MOST_NUMBERS
from solver.reviewing.trials.budget import ALL_RUNS, EASY_RUN, GLANCE, LONGEST_RUN, Budget
from solver.reviewing.trials.checks import Premise, findings_in
from solver.reviewing.trials.checks.finding import Finding, frontier_line
from solver.reviewing.trials.checks.moves import making_streams
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.frontiers import frontiers_in
from solver.reviewing.trials.goals import Course
from solver.reviewing.trials.numbers import Column
from solver.reviewing.trials.searches import Search, Trial, searches_in
from solver.reviewing.trials.skipping import algorithm_named
from solver.reviewing.trials.starts import HARD, MIDDLING, easiest_starts, starts_at
from solver.reviewing.trials.traps import Suspicion, suspicion_of, traps_for
from solver.reviewing.verdict import Brief

_NEED_HARDER_STARTS = {"no-g", "other-algorithm"}
"""On the easiest starts a search also fits algorithms that it is not."""
_MOST_HS = 4
_TICKS_TO_LEARN = 300_000
_TICKS_FOR_A_GIVEN_START = 5 * LONGEST_RUN


class Outcome(NamedTuple):
    course: Course
    judged: list[Evidence]
    """One for each of the program's searches that is of the kind that was meant."""
    searches: int
    """How many it makes in all."""
    findings: list[tuple[Evidence, list[Finding]]]
    untried: list[Board]
    """Those of the user's starts that could not be written into it."""
    doubt: Message | None
    """Why it cannot be called right, though no check failed."""
    skipped: Sequence[str] = ()
    """The functions of other searches, which were not run."""


class Trials:
    def __init__(self, course: Course, brief: Brief, budget: Budget) -> None:
        self._course, self._brief, self._budget = course, brief, budget
        self._trials = {trial.puzzle.start: trial for trial in course.trials}
        self._frontiers = frontiers_in(course.trials)
        self._searches: dict[Board, list[Search]] = {}
        self._columns: list[list[Column]] = []
        self._wanted: list[int] = [*range(len(self._frontiers))]
        """Which of the frontiers are those of the searches that are judged."""
        self._ticks = 2 * GLANCE
        self._ticks_for_all = max(ALL_RUNS, budget.spent + ALL_RUNS // 2)
        self._untried: list[Board] = []
        self._doubt: Message | None = None
        self._suspected: set[object] = set()
        self._every: list[Evidence] = []

    def run(self, given_starts: list[Board]) -> Work[Outcome]:
        """The checks run after each batch of trials, and the first finding ends them."""
        if not self._course.arrivals:
            return self._outcome()
        mover, distances = self._course.mover, self._course.distances
        easiest = easiest_starts(mover, distances)
        yield from self._try_each(easiest, EASY_RUN, self._budget.spent + _TICKS_TO_LEARN)
        self._frontiers, self._searches = frontiers_in([*self._trials.values()]), {}
        outcome = self._outcome()
        mistakes = {finding.mistake for _, findings in outcome.findings for finding in findings}
        if mistakes - _NEED_HARDER_STARTS or not outcome.judged:
            return outcome
        self._watch_only_what_matters()
        self._try_other_blanks()
        if given_starts:
            yield from self._try_given(given_starts)
        middling = [*easiest, *starts_at(MIDDLING, mover, distances)]
        has_room = yield from self._try_each(middling, LONGEST_RUN, self._ticks_for_all)
        outcome = yield from self._after_any_traps()
        if has_room and not outcome.findings:
            hard = starts_at(HARD, mover, distances)
            if mover.own_start and distances.of(mover.own_start):
                hard.append(mover.own_start)
            yield from self._try_each(hard, LONGEST_RUN, self._ticks_for_all)
            outcome = yield from self._after_any_traps()
        return outcome

    def _try_other_blanks(self) -> None:
        """A test of solvability may go wrong with the blank elsewhere. But a program may also write
        its blank's place beside the board, so a search that goes astray here is not held against it."""
        mover, distances, *_ = self._course
        for blank in range(mover.shape.cells) if not mover.pool else ():
            start = easiest_starts(mover._replace(blank=blank), distances)[0]
            if (
                blank != mover.blank
                and mover.program_for(start)
                and not self._budget.is_out_of_time
            ):
                trial = self._trial(start, GLANCE)
                is_refused = trial.run.ending in ("finished", "exited") and not any(
                    each.times for each in self._searches_of(trial)
                )
                if is_refused or self._is_solved(trial):
                    self._trials[start] = trial
                elif trial.run.ending != "stopped":
                    return

    def _try_given(self, starts: list[Board]) -> Work[None]:
        """The user asked for these, so they may take longer, and cost the others nothing."""
        spent = self._budget.spent
        for start in filter(self._can_start_on, starts):
            yield from self._try_each([start], _TICKS_FOR_A_GIVEN_START, inf)
        self._untried = [start for start in starts if not self._has_ended_from(start)]
        self._ticks_for_all += self._budget.spent - spent

    def _after_any_traps(self) -> Work[Outcome]:
        """Harder trials may deepen a suspicion, which then gets traps anew."""
        outcome = self._outcome()
        for evidence in () if outcome.findings else outcome.judged:
            suspicion = suspicion_of(evidence)
            key = suspicion and (self._every.index(evidence), suspicion.seen)
            if suspicion and key not in self._suspected:
                self._suspected.add(key)
                yield from self._try_traps(suspicion, evidence)
                return (yield from self._after_any_traps())
        return outcome

    def _try_traps(self, suspicion: Suspicion, evidence: Evidence) -> Work[None]:
        starts = traps_for(suspicion, self._course.mover, evidence)
        yield from self._try_each(starts, LONGEST_RUN, self._budget.spent + ALL_RUNS / 2)
        if suspicion.seen:
            self._doubt = say("review.doubt.seen", lead=say(f"review.is.{suspicion.seen}"))
        elif suspicion.is_likely and starts and not any(map(self._has_ended_from, starts)):
            self._doubt = say("review.doubt.slow")

    def _has_ended_from(self, start: Board) -> bool:
        return start in self._trials and self._is_over(self._trials[start])

    def _can_start_on(self, start: Board) -> bool:
        """A program may write its blank's place beside the board, so an easy start with the blank
        in the same cell is tried first."""
        mover, distances, *_ = self._course
        if len(start) != mover.shape.cells or not distances.of(start):
            return False
        blank = start.index(BLANK)
        if blank == mover.blank or not mover.program_for(start):
            return bool(mover.program_for(start))
        control = easiest_starts(mover._replace(blank=blank, pool=()), distances)[0]
        return bool(mover.program_for(control)) and self._is_solved(self._trial(control, EASY_RUN))

    def _try_each(self, starts: Iterable[Board], most_ticks: int, until: float) -> Work[bool]:
        """Says whether there is room for harder ones. None begins once `until` is spent."""
        for start in starts:
            if self._has_ended_from(start):
                continue
            if self._budget.is_out_of_time or self._budget.spent > until:
                return False
            yield say("review.trying", count=len(self._trials) + 1)
            trial = self._trials[start] = self._trial(start, most_ticks)
            if not self._is_over(trial):
                return False
        return True

    def _trial(self, start: Board, most_ticks: int) -> Trial:
        """A program that goes on to other work after its search would use up the budget on that. So
        its run gets little more than the last one needed."""
        mover, distances, trials, *_ = self._course
        program = mover.program_for(start)
        assert program
        goes_on = any(each.run.ending == "stopped" and self._is_over(each) for each in trials)
        while True:
            self._ticks = min(self._ticks, most_ticks) if goes_on else most_ticks
            run = self._budget.run(program, self._ticks)
            trial = Trial(Puzzle(start, distances.goal, mover.shape), run, trials[0].written)
            self._searches[start] = searches_in(trial, self._frontiers)
            if self._is_over(trial) or self._ticks >= most_ticks or self._budget.is_out_of_time:
                return trial
            self._ticks *= 3

    def _searches_of(self, trial: Trial) -> list[Search]:
        start = trial.puzzle.start
        if start not in self._searches:
            self._searches[start] = searches_in(trial, self._frontiers)
        return self._searches[start]

    def _is_over(self, trial: Trial) -> bool:
        return not any(self._searches_of(trial)[at].is_cut_short for at in self._wanted)

    def _is_solved(self, trial: Trial) -> bool:
        return all(self._searches_of(trial)[at].is_solved for at in self._wanted)

    def _evidence(self) -> list[Evidence]:
        distances = self._course.distances
        trials = sorted(
            self._trials.values(), key=lambda each: distances.of(each.puzzle.start) or 0
        )
        by_frontier = zip(*map(self._searches_of, trials), strict=True)
        return [
            Evidence(searches, distances, self._brief, self._columns[at] if self._columns else None)
            for at, searches in enumerate(by_frontier)
        ]

    def _outcome(self) -> Outcome:
        self._every = every = self._evidence()
        judged = _of_the_kind_meant(every, self._brief)
        self._wanted = [every.index(each) for each in judged]
        found = [(e, findings_in(e, self._proven(e))) for e in judged]
        failed = [(evidence, findings) for evidence, findings in found if findings]
        return Outcome(self._course, judged, len(every), failed, self._untried, self._doubt)

    def _proven(self, evidence: Evidence) -> set[Premise]:
        """A start that we did not write ourselves was read from the run. Its own g bears it out."""
        proven: set[Premise] = {"goal"} if self._course.arrivals else set()
        if not self._course.mover.is_by_seeds or evidence.g:
            proven.add("start")
        return proven

    def _watch_only_what_matters(self) -> None:
        """The easy trials have shown which lines matter. Only those are watched from now on."""
        self._columns, self._ticks = [], GLANCE // 2
        streams: dict[Stream, set[int]] = {
            each.stream: {*range(MOST_NUMBERS)} for each in self._frontiers
        }
        for evidence in self._every:
            hs = sorted(evidence.possible_hs, key=lambda h: (h is not evidence.h, not h.formula))
            self._columns.append([h.column for h in hs[:_MOST_HS] if h.column])
            others = {search.stream_of_its_goal for search in evidence.solved}
            for stream in others | (making_streams(evidence.begun) if evidence.begun else set()):
                streams.setdefault(stream, set())
            for stream, place, less in self._columns[-1]:
                streams.setdefault(stream, set()).update([place, less or 0])
        self._budget.runner.watcher.watch_only(streams)


def _of_the_kind_meant(every: list[Evidence], brief: Brief) -> list[Evidence]:
    """Of several searches, those that fit what was meant or are named after it. Failing that, the
    only one that fits nothing else."""
    meant = str(brief.named.get("algorithm", ""))
    popping = [
        each for each in every if each.begun and each.begun[0].takes[0].stream.site.kind == "popped"
    ]
    if len(every) == 1 or not meant:
        return popping or every
    fitting = [each for each in every if meant in each.fits]
    named = [each for each in every if algorithm_named(_function_of(each)) == meant]
    unexplained = [each for each in every if not each.fits]
    chosen = [each for each in fitting if each in named] or fitting or named
    chosen = [each for each in chosen if each in popping] or chosen  # the rest may be echoes
    heuristic = brief.named.get("heuristic")
    with_it = [
        each for each in chosen if each.h and each.h.formula and each.h.formula.name == heuristic
    ]
    return with_it or chosen or (unexplained if len(unexplained) == 1 else [])


def _function_of(evidence: Evidence) -> str:
    place = frontier_line(evidence.begun[0]) if evidence.begun else None
    return place.function if place else ""
