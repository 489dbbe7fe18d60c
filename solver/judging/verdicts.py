"""The verdict on someone else's answer."""

from solver.judging.answers import UNSOLVABLE, shortest_path
from solver.messages import Message, quoted, say
from solver.puzzle.board import BLANK, Board, Puzzle, spell
from solver.puzzle.moves import LETTERS, OPPOSITE, replay
from solver.puzzle.parity import is_solvable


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
    letter = answer[len(boards) - 1]
    return say("wrong.off-board", move=len(boards), letter=letter, row=row + 1, column=column + 1)
