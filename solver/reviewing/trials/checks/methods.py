"""Checks that a program is the search that it was meant to be.

An order that fits nothing proves nothing. It takes one that fits another search in every trial.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from solver.messages import Message, say
from solver.reviewing.conventions import ORDERS, first_difference
from solver.reviewing.trials.checks.finding import Finding, frontier_line, spelt
from solver.reviewing.trials.evidence import Evidence, Order
from solver.reviewing.trials.false_gs import has_a_counter_beside, has_a_sum_of
from solver.reviewing.trials.numbers import OwnH
from solver.reviewing.trials.orders import first_leap
from solver.reviewing.trials.searches import Search, neighbours
from solver.reviewing.trials.skipping import algorithm_named
from solver.reviewing.verdict import Exhibit, Mistake
from solver.search.algorithms import ALGORITHMS
from solver.search.settings import CHOICES, Settings

_ORDER_OF: dict[str, Order] = {
    "bfs": "lowest-g",
    "ucs": "lowest-g",
    "iddfs": "lowest-g",
    "greedy": "lowest-h",
    "astar": "lowest-f",
    "idastar": "lowest-f",
}
_CONVENTIONS = {"order": ORDERS, "ties": CHOICES["ties"], "repeats": CHOICES["repeats"]}
_STEPS_COMPARED = 300
_LEAST_STEPS = 30
"""In all the trials together. Fewer could fit an odd order by chance."""


def highest_first(evidence: Evidence) -> Iterator[Finding]:
    """Such a search seldom gets to its goal, but its own numbers show what it does."""
    if (
        evidence.named.get("algorithm") not in (None, "astar")
        or _steps_in_all(evidence) < _LEAST_STEPS
    ):
        return
    h = evidence.h_that_fits("highest-f")
    is_explained = evidence.h_that_fits("lowest-f") or evidence.h_that_fits("lowest-h")
    # A score that is highest at the goal is no h, and it is right to take its highest.
    if h and h.column and h.formula and not is_explained:
        yield from _out_of_turn(evidence, "other-algorithm", say("review.is.highest"), "astar", h)


def false_g(evidence: Evidence) -> Iterator[Finding]:
    """Its own numbers show that what it adds to h is not the moves so far."""
    h = evidence.h
    if evidence.named.get("algorithm") != "astar" or "astar" in evidence.fits:
        return
    if h and h.column and _steps_in_all(evidence) >= _LEAST_STEPS:
        for cause, shows in (("adds-up-h", has_a_sum_of), ("counts-steps", has_a_counter_beside)):
            if shows(h, evidence.begun):
                lead = say(f"review.is.{cause}")
                yield from _out_of_turn(evidence, "other-algorithm", lead, "astar", h)
                return


def _steps_in_all(evidence: Evidence) -> int:
    return sum(map(len, evidence.turns.values()))


def other_algorithm(evidence: Evidence) -> Iterator[Finding]:
    meant = evidence.named.get("algorithm")
    # A run that we cut short may have had the search that was meant still to come.
    has_ended = any(
        each.trial.run.ending != "stopped" or not each.is_last for each in evidence.solved
    )
    if meant in (None, *evidence.fits) or not (evidence.fits and evidence.solved and has_ended):
        return
    if not any(map(_leaves_boards_waiting, evidence.solved)) and not evidence.is_depth_first:
        return  # these may be the boards that it makes, and not those that it takes
    if any(_has_another_kind_of_search(search, meant) for search in evidence.solved):
        return
    other = evidence.fits[0]
    if meant == "dfs" and evidence.is_depth_first:
        return
    longest = max(len(search.boards) for search in evidence.begun)
    if _steps_in_all(evidence) < _LEAST_STEPS or (other == "dfs" and longest < _LEAST_STEPS):
        return
    has_own_h = bool(evidence.h and evidence.h.column)
    if other == "dfs" and "heuristic" in ALGORITHMS[meant].options and not has_own_h:
        return  # an h that we did not see may lead it so
    if meant in ("iddfs", "idastar") and evidence.is_depth_first and other != "iddfs":
        return  # on easy starts a single round looks like many things
    mistake: Mistake = "other-algorithm"
    if "heuristic" in ALGORITHMS[meant].options and other in ("bfs", "ucs", "iddfs"):
        mistake = "no-h"
    if other == "greedy" and meant == "astar":
        mistake = "no-g"
    lead = say(f"review.is.{mistake}", other=say(f"algorithm.{other}"))
    if meant in ("dfs", "iddfs", "idastar") and not evidence.is_depth_first:
        yield from _leaps(evidence, mistake, lead)
    elif other == "idastar" and meant == "astar":
        yield from _starts_again(evidence, lead)
    elif meant in _ORDER_OF:
        own_h = evidence.h if evidence.h and (evidence.h.column or other == "greedy") else None
        h = own_h or evidence.stand_in(evidence.named.get("heuristic", "misplaced"))
        yield from _out_of_turn(evidence, mistake, lead, meant, h)


def _has_another_kind_of_search(search: Search, meant: str) -> bool:
    """Whether some other line takes boards before or after it. That may be the one that was meant,
    unless this one is named so."""
    own, sightings = search.takes[0].stream.site.place, search.trial.run.sightings
    if algorithm_named(own.function) == meant:
        return False
    elsewhere = {
        board
        for stream, board, _ in sightings[: search.begins] + sightings[search.times[-1] :]
        if stream.site.kind == "popped" and stream.site.place != own
    }
    return len(elsewhere - {*neighbours(search.boards[-1], search.trial.puzzle.shape)}) > 5


def _leaves_boards_waiting(search: Search) -> bool:
    made = search.seen - {*search.boards, search.trial.puzzle.goal}
    return bool(made) or search.takes[0].stream.site.kind == "popped"


def _out_of_turn(
    evidence: Evidence, mistake: Mistake, lead: Message, meant: str, h: OwnH
) -> Iterator[Finding]:
    order = _ORDER_OF[meant]
    name = {"lowest-g": "g", "lowest-h": "h"}.get(order, "g + h")
    is_ours = order != "lowest-g" and h.stands_for
    by = say("review.by-ours", name=say(f"heuristic.{h.stands_for}")) if is_ours else ""
    for search, (step, taken, taken_at, waiting, waiting_at) in evidence.breaks(order, h):
        yours, best = (say("review.value", name=name, value=v) for v in (taken_at, waiting_at))
        boards = {"start": spelt(search.start), "board": spelt(taken), "other": spelt(waiting)}
        facts = {"lead": lead, "step": step, "yours": yours, "best": best, "by": by}
        yield Finding(
            mistake,
            search,
            say("review.found.out-of-turn", **boards, **facts),
            search.start,
            spelt(waiting),
            spelt(taken),
            frontier_line(search),
            [
                Exhibit("taken", taken, say("review.yours-with", value=yours)),
                Exhibit("waiting", waiting, say("review.waiting", value=best)),
            ],
            step,
        )


def _leaps(evidence: Evidence, mistake: Mistake, lead: Message) -> Iterator[Finding]:
    for search in evidence.begun:
        if step := first_leap(search):
            board = spelt(search.boards[step - 1])
            facts = {"lead": lead, "start": spelt(search.start), "step": step, "board": board}
            sentence = say("review.found.leap", **facts)
            line = frontier_line(search)
            yield Finding(mistake, search, sentence, search.start, "", board, line, (), step)


def _starts_again(evidence: Evidence, lead: Message) -> Iterator[Finding]:
    for search in evidence.begun:
        if search.start in search.boards[1:]:
            step, start = search.boards.index(search.start, 1) + 1, spelt(search.start)
            sentence = say("review.found.starts-again", lead=lead, start=start, step=step)
            line = frontier_line(search)
            yield Finding(
                "other-algorithm", search, sentence, search.start, "", start, line, (), step
            )


def other_convention(evidence: Evidence) -> Iterator[Finding]:
    """Our own search takes the very same boards, but only under another convention."""
    options = ALGORITHMS[evidence.settings.algorithm].options
    named = [name for name in _CONVENTIONS if name in evidence.named]
    formula = evidence.h and evidence.h.formula
    if not named or ("heuristic" in options and not (formula and formula.is_exact)):
        return
    names = [name for name in _CONVENTIONS if name in options]
    closest: tuple[list[str], Settings] | None = None
    for values in product(*(_CONVENTIONS[name] for name in names)):
        chosen: Any = dict(zip(names, values, strict=True))
        broken = [name for name in named if chosen[name] != evidence.named[name]]
        if closest is None or len(broken) < len(closest[0]):
            theirs = replace(evidence.settings, **chosen)
            if not any(_difference(search, theirs) for search in evidence.solved[::-1]):
                closest = broken, theirs
    if closest and closest[0]:
        yield from _convention_findings(evidence, *closest)


def _convention_findings(
    evidence: Evidence, broken: list[str], theirs: Settings
) -> Iterator[Finding]:
    meant = replace(theirs, **{name: evidence.named[name] for name in broken})
    used, asked = ([f"{name} {each.option(name)}" for name in broken] for each in (theirs, meant))
    for search in evidence.solved:
        if difference := _difference(search, meant):
            step, expected = difference[0] + 1, spelt(difference[1])
            got, start = spelt(_steps(search)[step - 1]), search.start
            facts = {"start": spelt(start), "step": step, "board": got, "other": expected}
            sentence = say("review.found.other-convention", used=used, asked=asked, **facts)
            line = frontier_line(search)
            yield Finding(
                "other-convention", search, sentence, start, expected, got, line, (), step
            )


def _steps(search: Search) -> list[bytes]:
    """Without the goal, which some programs take and others stop short of."""
    return [board for board in search.boards if board != search.trial.puzzle.goal][:_STEPS_COMPARED]


def _difference(search: Search, settings: Settings) -> tuple[int, bytes] | None:
    return first_difference(search.trial.puzzle, settings, _steps(search))
