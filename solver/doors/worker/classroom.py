"""Lessons, practice and handouts, for the page."""

from array import array
from math import factorial

from solver.doors.worker.address import Address, puzzle_from
from solver.doors.worker.searches import recall
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import Puzzle
from solver.puzzle.moves import replay
from solver.puzzle.parity import blank_row, blank_row_counts, inversions, is_solvable, parity
from solver.puzzle.ranks import digits, rank, unrank
from solver.search.driver import STORED_NODE_LIMIT
from solver.search.settings import whole_number
from solver.teaching import practice
from solver.teaching.handouts import handout
from solver.teaching.handouts.excerpt import Excerpt
from solver.teaching.judging import shortest_search

_PIECES_BETWEEN_PAUSES = 2000


def pick(number: int, step: int, row: int) -> practice.Feedback:
    return practice.judge_pick(recall(number), step, row)


def question(number: int, step: int) -> practice.Question | None:
    return practice.question_after(recall(number), step)


def values(number: int, row: int, answers: dict[str, str]) -> practice.Feedback:
    return practice.judge_values(recall(number), row, answers)


def advice(address: Address, board: list[int]) -> Work[dict[str, object]]:
    """How far a board played by hand is from the goal, and the tile to slide next."""
    puzzle = puzzle_from(address, board)
    if not is_solvable(puzzle):
        return {"hint": say("hand.unsolvable")}
    path = (yield from shortest_search(puzzle, STORED_NODE_LIMIT)).solution
    if not path:
        return {"hint": say("hand.too-far")} if path is None else {"left": 0}
    tile = board[replay(puzzle.start, puzzle.shape, path[0])[1].index(0)]
    return {"left": len(path), "tile": tile, "hint": say("hand.advice", tile=tile, count=len(path))}


def export(
    number: int, step: int, form: str, language: str, options: dict[str, str]
) -> Work["array[int]"]:
    """As UTF-8: bytes reach the page at once, where a long string would hold it up."""
    content = array("B")
    for done, piece in enumerate(handout(form, Excerpt(recall(number), step, language), options)):
        content.frombytes(piece.encode())
        if done % _PIECES_BETWEEN_PAUSES == 0:
            yield say("export.writing")
    return content


def ranking(address: Address, board: list[int], typed: str = "") -> dict[str, object]:
    """The rank of a board, or the board of a typed rank, digit by digit. Numbers go as text,
    since a large board's are beyond JavaScript's."""
    shape = puzzle_from(address, board).shape
    if typed.strip():
        board = [
            *unrank(whole_number("rank", typed.strip(), 0, factorial(shape.cells) - 1), shape.cells)
        ]
    terms, left = [], rank(board)
    for cell, digit in enumerate(digits(board)):
        places = shape.cells - 1 - cell
        share = digit * factorial(places)
        numbers = {"share": share, "before": left, "after": left - share}
        terms.append(
            {"tile": board[cell], "later": board[cell + 1 :], "unused": sorted(board[cell:])}
            | {"digit": digit, "places": places}
            | {name: f"{number:,}" for name, number in numbers.items()}
        )
        left -= share
    return {"board": board, "shape": shape, "rank": f"{rank(board):,}", "terms": terms}


def inversions_of(address: Address, board: list[int]) -> dict[str, object]:
    _, goal, shape = puzzle_from(address, board)

    def tally(tiles: bytes) -> Message:
        kind = say(
            "parity.odd" if parity(tiles, shape) != blank_row_counts(shape) else "parity.even"
        )
        key = "parity.with-row" if blank_row_counts(shape) else "parity.count"
        return say(key, count=len(inversions(tiles)), row=blank_row(tiles, shape) + 1, kind=kind)

    is_reachable = is_solvable(Puzzle(bytes(board), goal, shape))
    return {
        "board": board,
        "pairs": inversions(bytes(board)),
        "tally": tally(bytes(board)),
        "verdict": say("parity.same" if is_reachable else "parity.differs", goal=tally(goal)),
    }
