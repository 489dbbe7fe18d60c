"""The verdict on a path, or on its length alone."""

from itertools import pairwise

from solver.judging.answers import shortest_path
from solver.judging.forms import Written
from solver.judging.verdicts import as_blank_moves, fault_in
from solver.messages import Message, say
from solver.puzzle.board import BLANK, Puzzle, spell_compactly
from solver.puzzle.moves import MOVE_COSTS, replay
from solver.reviewing.verdict import Brief, Verdict
from solver.search.algorithms import ALGORITHMS
from solver.search.driver import run
from solver.search.settings import Settings


def review_path(written: Written, puzzle: Puzzle, brief: Brief) -> Verdict:
    start, _, shape = puzzle
    letters, wrong_tile = as_blank_moves(written, puzzle)
    boards, count = replay(start, shape, letters), len(letters)
    if fault := wrong_tile or fault_in(letters, puzzle, must_be_shortest=False):
        step = len(boards) if wrong_tile or len(boards) <= count else None
        sentences = [say("review.path.wrong", fault=fault), _puzzle_in_words(puzzle)]
        return Verdict("moves", False, sentences, step, puzzle=puzzle, path=boards)
    cost = str(brief.named.get("cost", "unit"))
    if cost == "unit":
        key, found, least = "review.path.shortest", count, len(shortest_path(*puzzle) or "")
    else:
        slid = (old[new.index(BLANK)] for old, new in pairwise(boards))
        key, found = "review.path.cheapest", sum(MOVE_COSTS[cost][tile] for tile in slid)
        least = run(puzzle, Settings("astar", "manhattan", cost=cost)).cost or 0
    sentences = [
        say(key if found == least else f"{key}.not", count=count, found=found, least=least)
    ]
    algorithm = str(brief.named.get("algorithm", "astar"))
    any_will_do = ALGORITHMS[algorithm].finds == "any" or brief.named.get("weight", 1) != 1
    sentences += [say("review.path.allowed")] * (any_will_do and found != least)
    sentences += [say("review.path.tiles")] * (letters != written.letters and not written.tiles)
    return Verdict("moves", found == least or any_will_do, sentences, puzzle=puzzle, path=boards)


def review_length(length: int, shortest: int, puzzle: Puzzle) -> Verdict:
    key = "review.length.right" if length == shortest else "review.length.wrong"
    sentences = [say(key, length=length, count=shortest), say("review.length.alone")]
    sentences += [_puzzle_in_words(puzzle)] * (length != shortest)
    return Verdict("moves", length == shortest, sentences, puzzle=puzzle)


def _puzzle_in_words(puzzle: Puzzle) -> Message:
    start, goal, shape = puzzle
    return say(
        "review.puzzle", start=spell_compactly(start, shape), goal=spell_compactly(goal, shape)
    )
