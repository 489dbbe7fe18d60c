"""Chooses, among all the lines that see boards, those where a search takes from its frontier.

Such a line accounts for every other: each board that turns up is one move from a board that this
line has seen. The line that makes successors does that too, but needs more boards for it. The
choice goes by all the trials together, since on one easy start many lines look alike.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import get_args

from solver.reviewing.running.events import SiteKind
from solver.reviewing.trials.searches import Frontier, Search, Trial, all_searches, is_path, swaps

_SIGHTINGS_WEIGHED = 1500
_MOST_SEARCHES = 6
_NEARLY_ALL = 0.9
_FRUITFUL = 0.3
"""The share of a frontier's steps, at least, after which a new board turns up."""


class _Candidate:
    def __init__(self, frontier: Frontier, searches: list[Search]) -> None:
        self.frontier, self.searches = frontier, searches
        self.kind = frontier.stream.site.kind
        self.size = sum(len({*each.boards} - {each.trial.puzzle.goal}) for each in searches)
        self.mean_size = self.size / len(searches)

    @cached_property
    def is_a_path(self) -> bool:
        """As when the path is traced back or shown. But a search with no choice to make is too."""
        return all(is_path([*dict.fromkeys(s.boards)], s.trial.puzzle.shape) for s in self.searches)

    @property
    def is_an_echo(self) -> bool:
        """Whether it only goes over boards that were met before, and makes none."""
        return all(map(_is_an_echo, self.searches))

    @cached_property
    def _shares(self) -> tuple[float, float]:
        counts = [_tally(search) for search in self.searches]
        new, accounted, steps, fruitful = map(sum, zip(*counts, strict=True))
        return accounted / max(new, 1) if new else 1, fruitful / max(steps, 1)

    @property
    def accounts_for_the_rest(self) -> bool:
        return self._shares[0] >= _NEARLY_ALL

    @property
    def is_fruitful(self) -> bool:
        """A line that only goes over a list of known boards is not."""
        return self._shares[1] >= _FRUITFUL

    def overlaps(self, other: _Candidate) -> bool:
        pairs = ((a, b) for a in self.searches for b in other.searches if a.trial is b.trial)
        return any(a.times[0] <= b.times[-1] and b.times[0] <= a.times[-1] for a, b in pairs)


def frontiers_in(trials: Sequence[Trial]) -> list[Frontier]:
    """One for each search that the program makes from its start, in their order."""
    candidates = _candidates(trials)
    accounting = [each for each in candidates if each.accounts_for_the_rest and not each.is_an_echo]
    chosen: list[_Candidate] = []
    for candidate in sorted(accounting, key=_unlikeliness):
        if (candidate.is_fruitful or not chosen) and not any(map(candidate.overlaps, chosen)):
            chosen.append(min(_equals_of(candidate, accounting), key=_awkwardness))
    chosen = [each for each in chosen if not each.is_a_path or each.kind == "popped"] or chosen
    # Where the moves themselves are broken, no line accounts for anything.
    chosen = chosen or [each for each in candidates if each.kind == "popped"][:1]
    chosen.sort(key=lambda each: each.searches[0].times[0])
    # A loop that was dealt our start each time makes the same searches over and over.
    different = {(each.frontier.stream, each.size): each.frontier for each in reversed(chosen)}
    return [each.frontier for each in chosen if each.frontier in different.values()][
        :_MOST_SEARCHES
    ]


def _candidates(trials: Sequence[Trial]) -> list[_Candidate]:
    found: dict[Frontier, list[Search]] = defaultdict(list)
    for trial in trials:
        for frontier, search in all_searches(trial).items():
            found[frontier].append(search)
    return [
        _Candidate(frontier, searches)
        for frontier, searches in found.items()
        if 2 * sum(len({*search.boards}) > 1 for search in searches) >= len(trials)
        and frontier.number < _MOST_SEARCHES
        and (frontier.number == 0 or _is_a_search_again(frontier, searches))
    ]


def _is_a_search_again(frontier: Frontier, searches: list[Search]) -> bool:
    """A line that compares boards sees the start again and again, with no new search."""
    return frontier.stream.site.kind == "popped" or all(
        search.boards[-1] == search.trial.puzzle.goal or search.is_cut_short for search in searches
    )


def _unlikeliness(candidate: _Candidate) -> tuple[object, ...]:
    return (
        not candidate.is_fruitful,
        candidate.kind in ("looped", "returned"),
        candidate.frontier.number > 0 and candidate.kind != "popped",
        -len(candidate.searches),
        candidate.mean_size,
    )


def _equals_of(candidate: _Candidate, others: list[_Candidate]) -> list[_Candidate]:
    """Those that see the same boards, but for the last of a search."""
    return [
        other
        for other in others
        if abs(other.mean_size - candidate.mean_size) <= 1 + 0.02 * candidate.mean_size
        and len(other.searches) >= len(candidate.searches)
        and (other is candidate or (other.is_fruitful and other.overlaps(candidate)))
    ]


def _awkwardness(candidate: _Candidate) -> tuple[object, ...]:
    """Of lines that see the same boards, the best sees each once, and with its numbers."""
    searches = candidate.searches
    steps = sum(len(search.boards) for search in searches)
    return (
        -sum(search.is_solved for search in searches),
        candidate.kind != "popped",
        round(steps / (candidate.size + len(searches))),
        -sum(search.boards[-1] == search.trial.puzzle.goal for search in searches),
        get_args(SiteKind).index(candidate.kind),
        -len(searches[-1].takes[-1].numbers),
        searches[0].times[0],
    )


def _is_an_echo(search: Search) -> bool:
    sightings, first = search.trial.run.sightings, search.times[0]
    own = {*search.boards, search.trial.puzzle.goal}
    during = {each.board for each in sightings[first : search.times[-1]]}
    others = {board for board in during - own if not swaps(board).isdisjoint(own)}
    return len(others) <= 1 and own <= {each.board for each in sightings[:first]}


def _tally(search: Search) -> tuple[int, int, int, int]:
    """The boards that turned up until the search was over, and those of them that it accounts for.
    Then its first takes, and those after which another line was the first to see a board."""
    (start, goal, _), times = search.trial.puzzle, {*search.times}
    seen, taken = {start}, {start}
    near_seen, near_taken = {*swaps(start)}, {*swaps(start)}
    new = accounted = 0
    is_goal_made = False
    fruitful: set[int] = set()
    sightings = search.trial.run.sightings[search.begins : search.begins + _SIGHTINGS_WEIGHED]
    for at, (_, board, _) in enumerate(sightings, search.begins):
        if at > search.times[-1] and is_goal_made:
            break
        if board == goal:  # which is passed around long before it is made
            is_goal_made = is_goal_made or goal in near_taken
        elif board in near_seen and board not in seen:  # any other is of another search
            seen.add(board)
            near_seen |= swaps(board)
            new, accounted = new + 1, accounted + (board in near_taken)
            if at not in times:
                fruitful.add(len(taken))
        if at in times and board not in taken:
            taken.add(board)
            near_taken |= swaps(board)
    return new, accounted, len(taken) - 1, len(fruitful)
