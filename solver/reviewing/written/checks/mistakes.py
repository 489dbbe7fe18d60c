"""Each known mistake, with the board nearest the goal on which it shows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from solver.messages import Message, say
from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.distances import layers
from solver.reviewing.verdict import Exhibit, Mistake
from solver.search.driver import run
from solver.search.settings import Settings

_MOST_BOARDS_TRIED = 3000
_MOST_NODES = 1_500_000


@lru_cache(maxsize=32)
def example_of(mistake: Mistake, settings: Settings, goal: Board, shape: Shape) -> list[Exhibit]:
    """`settings` are those of the student's rule. There is none if no near board shows it."""
    for puzzle, caption in _failures(mistake, settings, goal, shape):
        return [Exhibit("example", puzzle.start, caption)]
    return []


def _failures(
    mistake: Mistake, settings: Settings, goal: Board, shape: Shape
) -> Iterator[tuple[Puzzle, Message]]:
    near = (((far, b) for b in sorted(layer)) for far, layer in enumerate(layers(goal, shape)))
    faulty = settings if mistake == "counts-blank" else replace(settings, own=None)
    best, nodes = Settings("astar", "manhattan", cost=settings.cost), 0
    for distance, start in islice(chain.from_iterable(near), _MOST_BOARDS_TRIED):
        puzzle = Puzzle(start, goal, shape)
        if mistake == "counts-blank":
            if (h := faulty.estimate(puzzle)(start)) > distance:
                yield puzzle, say("review.example.over", h=h, count=distance)
            continue
        if mistake == "visited-with-limit":
            faulty = Settings("dfs", depth_limit=distance, repeats=settings.repeats)
        trace = run(puzzle, replace(faulty, max_nodes=_MOST_NODES // 20))
        least = distance if settings.cost == "unit" else run(puzzle, best).cost
        if trace.outcome == "depth-limit":
            yield puzzle, say("review.example.missed", count=distance)
        elif trace.cost and trace.cost != least:
            key = "review.example.longer" if settings.cost == "unit" else "review.example.dearer"
            yield puzzle, say(key, found=trace.cost, least=least)
        if (nodes := nodes + trace.generated) > _MOST_NODES:
            return
