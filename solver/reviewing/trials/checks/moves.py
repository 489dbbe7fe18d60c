"""Checks that a program's successors are just the legal ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.messages import say
from solver.puzzle.board import BLANK, Board
from solver.puzzle.moves import successors
from solver.reviewing.running.events import Place, Stream
from solver.reviewing.trials.checks.finding import Finding, frontier_line, spelt
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.orders import rounds_of
from solver.reviewing.trials.searches import Search, neighbours, once_for_a_search, swaps
from solver.reviewing.verdict import Exhibit

_TRIALS_READ, _STEPS_READ = 25, 150
_LEAST_CHANCES = 4
_NEARLY_ALWAYS = 0.95


def illegal_move(evidence: Evidence) -> Iterator[Finding]:
    """It takes a board that no legal move leads to from any that it has seen."""
    for search in evidence.begun:
        if (at := _first_stray(search)) is None:
            continue
        board, earlier = search.boards[at], search.boards[:at]
        parent = next((each for each in earlier if board in swaps(each)), None)
        if parent:
            key = "review.found.illegal-move"
        elif search.trial.run.changed_in_place:
            key, parent = "review.found.changes-parent", earlier[-1]
        else:
            continue  # we may have misread how it keeps its boards
        legal = [*map(spelt, neighbours(parent, evidence.shape))]
        yield Finding(
            "illegal-move",
            search,
            say(key, parent=spelt(parent), board=spelt(board), start=spelt(search.start)),
            parent,
            " ".join(legal),
            spelt(board),
            _successor_line(evidence),
            [
                Exhibit("taken", parent, say("review.shown.parent")),
                Exhibit("made", board, say("review.shown.illegal")),
            ],
            earlier.index(parent) + 1,
        )


@once_for_a_search
def _first_stray(search: Search) -> int | None:
    start, goal, shape = search.trial.puzzle
    within_reach = {start, goal}
    for at, board in enumerate(search.boards):
        if board not in within_reach:
            return None if _follows_another(board, search) else at
        within_reach.update(neighbours(board, shape))
    return None


def _follows_another(board: Board, search: Search) -> bool:
    """Whether a board next to it turned up first. It may have come from there, unseen by us."""
    near = neighbours(board, search.trial.puzzle.shape)
    first = next(each.board for each in search.sightings if each.board in (board, *near))
    return first != board


class _Chance(NamedTuple):
    """A legal move to a new board, from a board that was expanded."""

    search: Search
    step: int
    parent: Board
    child: Board
    was_made: bool


def missing_move(evidence: Evidence) -> Iterator[Finding]:
    """It never makes some move from some cell, though it always makes the others."""
    searches = evidence.begun[:_TRIALS_READ]
    if not searches:
        return
    streams = making_streams(searches)
    chances: dict[tuple[int, str], list[_Chance]] = defaultdict(list)
    for search in searches:
        for move, chance in _chances(search, streams, evidence.is_depth_first):
            chances[move].append(chance)
    never = [move for move, each in chances.items() if not any(c.was_made for c in each)]
    others = [c.was_made for move, each in chances.items() if move not in never for c in each]
    if not others or sum(others) < _NEARLY_ALWAYS * len(others):
        return  # it picks among its successors, which is another matter
    missed = [(c, move) for move in never for c in chances[move] if _is_enough(chances[move])]
    first = {chance.search: (chance, letter) for chance, (_, letter) in reversed(missed)}
    for search in (each for each in evidence.begun if each in first):
        (_, step, parent, child, _), letter = first[search]
        way = say(f"review.way-of.{letter}")
        yield Finding(
            "missing-move",
            search,
            say("review.found.missing-move", parent=spelt(parent), board=spelt(child), way=way),
            parent,
            spelt(child),
            "",
            _successor_line(evidence),
            [
                Exhibit("taken", parent, say("review.shown.parent")),
                Exhibit("made", child, say("review.shown.missing")),
            ],
            step,
        )


def _is_enough(chances: list[_Chance]) -> bool:
    return len({(each.search, each.parent) for each in chances}) >= _LEAST_CHANCES


def making_streams(searches: Sequence[Search]) -> set[Stream]:
    """Those that show which boards are added to the frontier: its pushes, if they were seen."""
    boards: dict[Stream, set[Board]] = defaultdict(set)
    for search in searches:
        for stream, sightings in search.streams.items():
            boards[stream].update([each.board for each in sightings])
    taken = {board for search in searches for board in search.boards[1:-1]}
    pushes = {s: each for s, each in boards.items() if s.site.kind == "pushed"}
    pushed = set[Board]().union(*pushes.values())
    showing = pushes if taken < pushed else boards
    starts = {search.start for search in searches} | {searches[0].trial.puzzle.goal}
    every = set[Board]().union(*showing.values()) - starts
    enough = [stream for stream, each in showing.items() if every <= each]
    return {*enough[:1]} or {*showing}


def _successor_line(evidence: Evidence) -> Place | None:
    """The first to hold a new board, leaving out the functions that are merely handed it."""
    search = evidence.begun[0]
    for stream, board, _ in search.sightings:
        place, kind = stream.site
        is_new = board not in (search.start, evidence.goal)
        if is_new and kind not in ("given", "returned") and not place.function.startswith("__"):
            return place
    return frontier_line(search)


def _chances(
    search: Search, streams: set[Stream], is_depth_first: bool
) -> Iterator[tuple[tuple[int, str], _Chance]]:
    start, goal, shape = search.trial.puzzle
    boards = search.boards if search.trial.run.ending == "finished" else search.boards[:-1]
    made = {each.board for each in search.sightings if each.stream in streams} | {*search.boards}
    # A search that recurses makes its later moves only when it comes back to a board.
    is_lazy = is_depth_first and len(made) <= len({*search.boards}) + 1 and search.is_solved
    if is_lazy or (is_depth_first and search.is_cut_short):
        boards = [board for each in rounds_of(search)[:-1] for board in each]
    parents = Counter(child for board in {*search.boards} for child in neighbours(board, shape))
    seen: set[Board] = {goal}
    for step, board in enumerate(boards[:_STEPS_READ], 1):
        children = successors(board, shape)
        new = {k: b for k, b in children.items() if b != start and b not in seen}
        was_expanded = board == start or any(b in made for b in new.values())
        if board not in seen and was_expanded and goal not in children.values():
            for letter, child in new.items():
                if parents[child] == 1 or child not in made:
                    chance = _Chance(search, step, board, child, child in made)
                    yield (board.index(BLANK), letter), chance
        seen.add(board)
