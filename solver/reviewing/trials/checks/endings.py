"""Checks that a program which solves some starts does not fail on others that can be solved."""

from collections import Counter
from collections.abc import Iterator

from solver.messages import say
from solver.reviewing.running.events import Place
from solver.reviewing.trials.checks.finding import Finding, frontier_line, spelt, where
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.searches import Search, neighbours
from solver.reviewing.verdict import Mistake

_STEPS_IN_A_CIRCLE = 40
_TURNS_IN_A_CIRCLE = 25
"""How often it must come back to each board of a circle, on average."""


def gives_up(evidence: Evidence) -> Iterator[Finding]:
    for search in evidence.searches:
        if _has_given_up(search) and not stops_at_own_limit(search, evidence):
            steps = len(search.times)
            key = "review.found.gives-up" if steps else "review.found.refuses"
            place = search.trial.run.place if search.is_last else None
            yield _finding("gives-up", key, search, evidence, place, steps=steps)


def _has_given_up(search: Search) -> bool:
    has_ended = search.trial.run.ending in ("finished", "exited", "waits")
    return has_refused(search) or (bool(search.times) and has_ended and not _met_the_goal(search))


def has_refused(search: Search) -> bool:
    """It ended, or asked for another start, without searching."""
    has_ended = search.trial.run.ending in ("finished", "exited", "input")
    return has_ended and not search.times and not _has_many_boards(search)


def _has_many_boards(search: Search) -> bool:
    """If so, and it has no takes, it may have searched at a line that we did not watch."""
    return len({each.board for each in search.trial.run.sightings}) > 2


def _met_the_goal(search: Search) -> bool:
    _, goal, shape = search.trial.puzzle
    is_near = not {*neighbours(goal, shape)}.isdisjoint(search.boards)
    return is_near and goal in search.seen


def stops_at_own_limit(search: Search, evidence: Evidence) -> bool:
    """A sound search with a limit on its depth or its steps gives up too, but only beyond that."""
    if _met_the_goal(search) or search.is_cut_short or evidence.algorithm not in evidence.fits:
        return False
    distance = evidence.distance(search)
    is_too_deep = all(evidence.distance(each) < distance for each in evidence.solved)
    is_too_long = all(0.9 * len(each.boards) <= len(search.boards) for each in evidence.solved)
    return evidence.may_be_beyond_a_limit(search) and (is_too_deep or is_too_long)


def loops(evidence: Evidence) -> Iterator[Finding]:
    for search in evidence.begun:
        if search.is_cut_short and (circle := _circle(search, evidence)):
            mistake: Mistake = "no-g" if circle > 1 and _goes_by_h_alone(evidence) else "loops"
            facts = {
                "lead": say(f"review.is.{mistake}"),
                "boards": say("review.same-boards", count=circle),
            }
            yield _finding(mistake, "review.found.loops", search, evidence, None, **facts)


def _goes_by_h_alone(evidence: Evidence) -> bool:
    """With g in its priority, each time round would cost more, and it would leave the circle."""
    has_a_frontier = bool(evidence.site and evidence.site.kind == "popped")
    is_greedy = "greedy" in evidence.fits and not evidence.g
    return evidence.named.get("algorithm") == "astar" and has_a_frontier and is_greedy


def _circle(search: Search, evidence: Evidence) -> int:
    """How many boards it goes round, if the second half of its steps has nothing new.

    A slow search with no table of reached boards meets them again and again too, but many of them.
    """
    half = len(search.boards) // 2
    circle = Counter(search.boards[half:])
    if half < _STEPS_IN_A_CIRCLE or not circle.keys() <= {*search.boards[:half]}:
        return 0
    is_sure_to_end = bool({"bfs", "astar", "iddfs", "idastar"} & {*evidence.fits})
    most = 4 if is_sure_to_end else half // _TURNS_IN_A_CIRCLE
    return len(circle) if len(circle) <= most else 0


def crashes(evidence: Evidence) -> Iterator[Finding]:
    for search in evidence.searches:
        run = search.trial.run
        # An assertion about its own start need not hold for ours.
        if run.ending != "raised" or not search.is_last or run.detail.startswith("Assertion"):
            continue
        if search.is_solved:
            is_its_own = not run.has_skipped and not _is_in_another_search(search)
        else:
            is_its_own = bool(search.times) or not _has_many_boards(search)
        if is_its_own:
            yield _crash(search, evidence)


def _is_in_another_search(search: Search) -> bool:
    afterwards = {each.board for each in search.trial.run.sightings[search.times[-1] :]}
    before = {each.board for each in search.trial.run.sightings[: search.times[-1]]}
    return len(afterwards - before) > 10


def _crash(search: Search, evidence: Evidence) -> Finding:
    _, _, _, detail, place, *_ = search.trial.run
    at = say("review.at-line", place=where(place)) if place else ""
    finding = _finding(
        "crashes", "review.found.crashes", search, evidence, place, at=at, detail=detail
    )
    return finding._replace(got=detail)


def _finding(
    mistake: Mistake,
    key: str,
    search: Search,
    evidence: Evidence,
    place: Place | None,
    **facts: object,
) -> Finding:
    distance = evidence.distance(search)
    sentence = say(key, start=spelt(search.start), count=distance, **facts)
    return Finding(
        mistake, search, sentence, search.start, distance, "", place or frontier_line(search)
    )
