"""The verdict on someone else's answer."""

import re

from solver.judging.answers import UNSOLVABLE, shortest_path
from solver.judging.finding import boards_in
from solver.judging.forms import Played, best_reading, letters_along, paths_in
from solver.messages import Message, quoted, say
from solver.puzzle.board import BLANK, Board, Puzzle, spell
from solver.puzzle.moves import LETTERS, OPPOSITE, replay
from solver.puzzle.parity import is_solvable

NO_PATH = re.compile(r"unsolvable|no solution|not solvable|impossible|无解", re.IGNORECASE)


def fault_in(answer: str | None, puzzle: Puzzle, *, must_be_shortest: bool) -> Message | None:
    """Why an answer is wrong, or None if it is right. None for `answer` is a missing line."""
    start, goal, shape = puzzle
    if answer is None:
        return say("wrong.missing-solved" if start == goal else "wrong.missing")
    if answer == UNSOLVABLE:
        return say("wrong.is-solvable") if is_solvable(puzzle) else None
    if "\0" in answer:
        return say("wrong.nul")
    if answer.lower() == UNSOLVABLE or (answer.isupper() and not answer.lower().strip(LETTERS)):
        return say("wrong.capitals", meant=quoted(answer.lower()))
    if stray := answer.strip(LETTERS):
        return say("wrong.not-a-move", answer=quoted(answer), letter=quoted(stray[0]))
    boards = replay(start, shape, answer)
    if len(boards) <= len(answer) or boards[-1] != goal:
        return _why_not_there(answer, puzzle, boards)
    if must_be_shortest and len(answer) > len(best := shortest_path(*puzzle) or ""):
        return say("wrong.too-long", count=len(answer), shortest=len(best))
    return None


def fault_in_length(answer: str | None, puzzle: Puzzle, **_: object) -> Message | None:
    """The answer is the length of a shortest path."""
    if not answer:
        return say("wrong.missing")
    if answer == "-1" or NO_PATH.search(answer):
        return say("wrong.is-solvable") if is_solvable(puzzle) else None
    if not (answer.isascii() and answer.isdecimal() and len(answer) < 10):
        return say("wrong.not-a-length", answer=quoted(answer))
    if (path := shortest_path(*puzzle)) is None:
        return say("wrong.is-unsolvable")
    return (
        say("wrong.length", length=int(answer), shortest=len(path))
        if int(answer) != len(path)
        else None
    )


def fault_in_any_form(
    answer: str | None, puzzle: Puzzle, *, must_be_shortest: bool
) -> Message | None:
    if answer and (answer == "-1" or NO_PATH.search(answer)):
        answer = UNSOLVABLE
    elif answer and len(boards := boards_in(answer, puzzle.shape)) > 1:
        boards = [puzzle.start] * (boards[0] != puzzle.start) + boards
        answer = letters_along(boards, puzzle.shape)
        if len(answer) < len(boards) - 1:
            return say("wrong.leap", move=len(answer) + 1)
    elif answer and (paths := [each for each in paths_in(answer) if not each.is_partial]):
        played = best_reading(paths, puzzle)
        if played.written.tiles and not played.is_legal:
            return wrong_tile(played)
        answer = played.letters
    elif answer and answer.isdecimal():
        return fault_in_length(answer, puzzle)
    return fault_in(answer, puzzle, must_be_shortest=must_be_shortest)


def wrong_tile(played: Played) -> Message:
    move = len(played.boards)
    return say("wrong.other-tile", move=move, tile=played.written.tiles[move - 1])


def _why_not_there(answer: str, puzzle: Puzzle, boards: list[Board]) -> Message:
    start, goal, shape = puzzle
    if not is_solvable(puzzle):
        return say("wrong.is-unsolvable")
    if not answer:
        return say("wrong.empty")
    flipped = answer.translate(OPPOSITE)
    for key, meant in (
        ("tile", flipped),
        ("backwards", answer[::-1]),
        ("from-goal", flipped[::-1]),
    ):
        if replay(start, shape, meant)[len(meant) :] == [goal]:
            return say(f"wrong.{key}", meant=quoted(meant))
    if len(boards) > len(answer):
        return say("wrong.final-board", board=spell(boards[-1], shape))
    row, column = divmod(boards[-1].index(BLANK), shape.columns)
    letter = say(f"letter.{answer[len(boards) - 1]}")
    return say("wrong.off-board", move=len(boards), letter=letter, row=row + 1, column=column + 1)
