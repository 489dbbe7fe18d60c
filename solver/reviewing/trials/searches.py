"""A search within a run: the boards that one line took from a frontier, in order."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, Concatenate, NamedTuple, cast

from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.moves import SWAP, successors
from solver.reviewing.running.events import Output, Run, Sighting, Stream


class Trial(NamedTuple):
    puzzle: Puzzle
    run: Run
    written: Collection[Board]
    """The other boards that the program has written out. It may search from those too."""


class Frontier(NamedTuple):
    """Names the same search in every trial."""

    stream: Stream
    number: int
    """How many searches from the start this stream had before it."""


@dataclass(eq=False)
class Search:
    trial: Trial
    times: list[int]
    """The places of its takes among the run's sightings."""
    until: int
    """Where the next search begins, or the run ends."""
    known: dict[object, Any] = field(default_factory=dict)
    """What has been worked out from it."""

    @cached_property
    def takes(self) -> list[Sighting]:
        return [self.trial.run.sightings[at] for at in self.times]

    @cached_property
    def boards(self) -> list[Board]:
        """Some programs expand the start without taking it. It is first here all the same."""
        boards, start = [take.board for take in self.takes], self.trial.puzzle.start
        return boards if boards[:1] == [start] else [start, *boards]

    @property
    def start(self) -> Board:
        return self.trial.puzzle.start

    @cached_property
    def begins(self) -> int:
        """Its first sighting. That is before its first take, if it never takes the start."""
        if not self.times:
            return self.until
        (start, goal, shape), at = self.trial.puzzle, self.times[0]
        first_boards = {start, goal, *neighbours(start, shape)}
        if self.takes[0].board != start:
            while at and self.trial.run.sightings[at - 1].board in first_boards:
                at -= 1
        return at

    @cached_property
    def sightings(self) -> Sequence[Sighting]:
        during = self.trial.run.sightings[self.begins : self.until]
        return [each for each in during if len(each.board) == len(self.start)]

    @cached_property
    def streams(self) -> dict[Stream, list[Sighting]]:
        streams = defaultdict(list)
        for sighting in self.sightings:
            streams[sighting.stream].append(sighting)
        return {**streams}

    @cached_property
    def seen(self) -> set[Board]:
        return {each.board for each in self.sightings}

    @property
    def is_last(self) -> bool:
        return self.until == len(self.trial.run.sightings)

    @cached_property
    def is_solved(self) -> bool:
        """Whether it ended on the goal: by taking it, or on making it."""
        _, goal, shape = self.trial.puzzle
        if goal in self.boards:
            is_the_end = self.boards.index(goal) == len(self.boards) - 1
            return is_the_end and not swaps(goal).isdisjoint(self.boards[:-1])
        if not self.times or (self.is_last and self.trial.run.ending == "stopped"):
            return False
        if {*neighbours(goal, shape)}.isdisjoint(self.boards):
            return False
        afterwards = self.trial.run.sightings[self.times[-1] : self.until]
        return any(each.board == goal for each in afterwards) or (
            goal in self.seen and self._stays_near
        )

    @property
    def is_legal(self) -> bool:
        """Whether each board that it took is one move from an earlier one."""
        within_reach = {self.start}
        for board in self.boards:
            if board not in within_reach:
                return False
            within_reach.update(neighbours(board, self.trial.puzzle.shape))
        return True

    @property
    def stream_of_its_goal(self) -> Stream:
        """For a search that is solved, the one that shows it to be."""
        goal, last = self.trial.puzzle.goal, self.trial.run.sightings[self.times[-1] : self.until]
        return next(each.stream for each in [*last, *self.sightings] if each.board == goal)

    @property
    def _stays_near(self) -> bool:
        """Whether it took nothing deeper than the goal. Then it ended for want of a next step."""
        start, goal, shape = self.trial.puzzle
        depths = {start: 0}
        for board in self.boards:
            for child in neighbours(board, shape) if board in depths else ():
                depths.setdefault(child, depths[board] + 1)
        deepest = max(depths.get(board, len(depths)) for board in self.boards)
        return deepest <= depths.get(goal, 0)

    @property
    def is_cut_short(self) -> bool:
        """By our budget, or by something that our surroundings lack."""
        ours = ("stopped", "memory", "input", "import", "lacks")
        return not self.is_solved and self.is_last and self.trial.run.ending in ours

    @property
    def outputs(self) -> list[Output]:
        """What it said after its last step. Files are read last, so they are the last search's."""
        ends = self.times[-1] if self.times else -1
        return [each for each in self.trial.run.outputs if ends < each.at <= self.until]


def once_for_a_search[**P, T](
    work_out: Callable[Concatenate[Search, P], T],
) -> Callable[Concatenate[Search, P], T]:
    """The checks go over all the trials after each batch, and most of those are not new."""

    def recall(search: Search, /, *more: P.args, **named: P.kwargs) -> T:
        if (work_out, more) not in search.known:
            search.known[work_out, more] = work_out(search, *more, **named)
        return cast(T, search.known[work_out, more])

    return recall


@lru_cache(maxsize=2**16)
def neighbours(board: Board, shape: Shape) -> tuple[Board, ...]:
    return (*successors(board, shape).values(),)


@lru_cache(maxsize=2**14)
def swaps(board: Board) -> frozenset[Board]:
    """The boards with the blank and any one tile swapped, which is what a faulty move gives too."""
    return frozenset(board.translate(SWAP[tile]) for tile in board)


def is_path(boards: Sequence[Board], shape: Shape) -> bool:
    return all(new in neighbours(old, shape) for old, new in pairwise(boards))


def searches_in(trial: Trial, frontiers: Sequence[Frontier]) -> list[Search]:
    """One for each frontier. A search that never began has no takes."""
    everything = all_searches(trial, {frontier.stream for frontier in frontiers})
    end = len(trial.run.sightings)
    searches = [everything.get(frontier) or Search(trial, [], end) for frontier in frontiers]
    beginnings = [search.times[0] for search in searches if search.times]
    for search in searches:
        later = [at for at in beginnings if search.times and at > search.times[-1]]
        search.until = min([search.until, *later])
    return searches


def all_searches(trial: Trial, only: Collection[Stream] = ()) -> dict[Frontier, Search]:
    times: dict[Stream, list[int]] = defaultdict(list)
    for at, sighting in enumerate(trial.run.sightings):
        if len(sighting.board) == trial.puzzle.shape.cells:
            times[sighting.stream].append(at)
    return {
        Frontier(stream, number): search
        for stream in times
        if not only or stream in only
        for number, search in enumerate(_split(trial, times[stream]))
    }


def _split(trial: Trial, times: list[int]) -> Iterator[Search]:
    """One line may serve several searches, from our start or from others. These are from ours."""
    (start, goal, shape), sightings = trial.puzzle, trial.run.sightings
    is_popped = sightings[times[0]].stream.site.kind == "popped"
    first_boards = {start, *neighbours(start, shape)}  # some never take the start itself
    if not is_popped:
        first_boards.discard(goal)  # which is passed around before any search
    pieces = [*_pieces(trial, times, is_popped)]
    for number, piece in enumerate(pieces):
        first = sightings[piece[0]].board
        if first == start or (number == 0 and first in first_boards):
            is_last = number + 1 == len(pieces)
            yield Search(trial, piece, len(sightings) if is_last else pieces[number + 1][0])


def _pieces(trial: Trial, times: list[int], is_popped: bool) -> Iterator[list[int]]:
    """Cuts a line's sightings wherever one search ends and another begins."""
    (start, goal, shape), sightings = trial.puzzle, trial.run.sightings
    boards = [sightings[at].board for at in times]
    takes_goal = goal in boards[1:]
    ends = {goal} if takes_goal else {*neighbours(goal, shape)}
    printed = [each.at for each in trial.run.outputs if each.how == "printed"]
    piece: list[int] = []
    taken: set[Board] = set()
    for at, board in zip(times, boards, strict=True):
        last = sightings[piece[-1]].board if piece else None
        if board == goal and (last == goal or not (piece or is_popped)):
            continue
        is_foreign = board not in taken and taken.isdisjoint(neighbours(board, shape))
        is_a_start = board != goal and (board == start or board in trial.written)
        is_over = last in ends and (last != start or takes_goal)
        if is_over and not (takes_goal or is_popped):
            # A round may stop just short of the goal too, but a search then says what it found.
            is_over = bisect_right(printed, at) > bisect_right(printed, piece[-1])
        signs_of_a_new_search = [is_over, is_foreign, is_a_start]
        if piece and board != goal and sum(signs_of_a_new_search) >= 2:
            yield piece
            piece, taken = [], set()
        if not piece and start in neighbours(board, shape):
            taken.add(start)
        piece.append(at)
        taken.add(board)
    if piece:
        yield piece
