"""Tries a program on harder and harder starts, until a check fails or the budget is spent."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import BLANK, Board
from solver.reviewing.trials.budget import ALL_RUNS, EASY_RUN, GLANCE, LONGEST_RUN, Budget
from solver.reviewing.trials.checks import Premise, findings_in
from solver.reviewing.trials.checks.endings import has_refused
from solver.reviewing.trials.checks.finding import Finding
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.goals import Course
from solver.reviewing.trials.log import TrialLog
from solver.reviewing.trials.starts import HARD, MIDDLING, easiest_starts, starts_at
from solver.reviewing.trials.traps import Suspicion, suspicion_of, traps_for
from solver.reviewing.verdict import Brief

_NEED_HARDER_STARTS = {"no-g", "other-algorithm"}
"""On the easiest starts a search also fits algorithms that it is not."""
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
    """Those of the user's starts that it was not tried on to the end."""
    doubt: Message | None
    """Why it cannot be called right, though no check failed."""
    skipped: Sequence[str] = ()
    """The functions of other searches, which were not run."""


class Trials:
    def __init__(self, course: Course, brief: Brief, budget: Budget) -> None:
        self._course, self._budget = course, budget
        self._mover, self._distances = course.mover, course.distances
        self._log = TrialLog(course, brief, budget)
        self._ticks_for_all = max(ALL_RUNS, budget.spent + ALL_RUNS // 2)
        self._untried: list[Board] = []
        self._doubt: Message | None = None
        self._suspected: set[object] = set()

    def run(self, given_starts: list[Board]) -> Work[Outcome]:
        """The checks run after each batch of trials, and the first finding ends them."""
        if not self._course.arrivals:
            return self._outcome()
        log, mover, distances = self._log, self._mover, self._distances
        easiest = easiest_starts(mover, distances)
        yield from log.try_each(easiest, EASY_RUN, self._budget.spent + _TICKS_TO_LEARN)
        log.choose_frontiers()
        outcome = self._outcome()
        mistakes = {finding.mistake for _, findings in outcome.findings for finding in findings}
        if mistakes - _NEED_HARDER_STARTS or not outcome.judged:
            return outcome

        log.watch_only_what_matters()
        usable_blanks = self._try_other_blanks()
        yield from self._try_given(given_starts, usable_blanks)
        middling = [*easiest, *starts_at(MIDDLING, mover, distances)]
        has_room = yield from log.try_each(middling, LONGEST_RUN, self._ticks_for_all)
        outcome = yield from self._after_any_traps()
        if outcome.findings or not has_room:
            return outcome

        hard = starts_at(HARD, mover, distances)
        if mover.own_start and distances.of(mover.own_start):
            hard.append(mover.own_start)
        yield from log.try_each(hard, LONGEST_RUN, self._ticks_for_all)
        return (yield from self._after_any_traps())

    def _try_other_blanks(self) -> set[int]:
        """A test of solvability may go wrong with the blank elsewhere. But a program may also write
        its blank's place beside the board, so a search that goes astray is not held against it.

        Gives the cells in which the blank may be.
        """
        usable = {self._mover.blank}
        for blank in sorted({*range(self._mover.shape.cells)} - usable):
            start = easiest_starts(self._mover._replace(blank=blank, pool=()), self._distances)[0]
            if (
                self._mover.pool
                or not self._mover.program_for(start)
                or self._budget.is_out_of_time
            ):
                break
            trial = self._log.trial_from(start, GLANCE)
            searches = self._log.judged_in(trial)
            if all(has_refused(each) or (each.is_solved and each.is_legal) for each in searches):
                self._log.keep(trial)
                usable.add(blank)
            elif not any(each.is_cut_short and each.is_legal for each in searches):
                break
        return usable

    def _try_given(self, starts: list[Board], usable_blanks: set[int]) -> Work[None]:
        """The user asked for these, so they may take longer, and cost the others nothing."""
        spent = self._budget.spent
        for start in starts:
            fits_in = len(start) == self._mover.shape.cells and start.index(BLANK) in usable_blanks
            if fits_in and self._distances.of(start) and self._mover.program_for(start):
                with self._budget.clock_stopped():
                    yield from self._log.try_each([start], _TICKS_FOR_A_GIVEN_START, inf)
        self._untried = [start for start in starts if not self._log.has_ended_from(start)]
        self._ticks_for_all += self._budget.spent - spent

    def _after_any_traps(self) -> Work[Outcome]:
        """Harder trials may deepen a suspicion, which then gets traps anew."""
        outcome = self._outcome()
        for evidence in () if outcome.findings else outcome.judged:
            suspicion = suspicion_of(evidence)
            key = suspicion and (self._log.every.index(evidence), suspicion.seen)
            if suspicion and key not in self._suspected:
                self._suspected.add(key)
                yield from self._try_traps(suspicion, evidence)
                return (yield from self._after_any_traps())
        return outcome

    def _try_traps(self, suspicion: Suspicion, evidence: Evidence) -> Work[None]:
        starts = traps_for(suspicion, self._mover, evidence)
        yield from self._log.try_each(starts, LONGEST_RUN, self._budget.spent + ALL_RUNS / 2)
        if suspicion.seen:
            self._doubt = say("review.doubt.seen", lead=say(f"review.is.{suspicion.seen}"))
        elif suspicion.is_likely and starts and not any(map(self._log.has_ended_from, starts)):
            self._doubt = say("review.doubt.slow")

    def _outcome(self) -> Outcome:
        judged = self._log.judged_evidence()
        found = [(each, findings_in(each, self._proven(each))) for each in judged]
        failed = [(evidence, findings) for evidence, findings in found if findings]
        searches = len(self._log.every)
        return Outcome(self._course, judged, searches, failed, self._untried, self._doubt)

    def _proven(self, evidence: Evidence) -> set[Premise]:
        """A start that we did not write ourselves was read from the run. Its own g bears it out."""
        proven: set[Premise] = {"goal"} if self._course.arrivals else set()
        if not self._mover.is_by_seeds or evidence.g:
            proven.add("start")
        return proven
