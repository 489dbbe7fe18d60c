"""The verdict on a path."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from solver.judging.answers import shortest_path
from solver.judging.finding.runs import is_whole
from solver.judging.forms import Played, Written, best_reading, letters_along, play
from solver.judging.verdicts import wrong_tile
from solver.messages import Message, say
from solver.puzzle.board import BLANK, Board, Puzzle, spell_compactly
from solver.puzzle.moves import MOVE_COSTS, OPPOSITE, backwards
from solver.reviewing.verdict import Brief, Choice, Verdict, moves_in_words
from solver.search.algorithms import ALGORITHMS
from solver.search.driver import run
from solver.search.settings import Settings


def any_path_will_do(brief: Brief) -> bool:
    """Whether the method that was named makes no promise of the best."""
    algorithm = ALGORITHMS[str(brief.named.get("algorithm", "astar"))]
    ignores_costs = algorithm.finds == "fewest-moves" and brief.named.get("cost", "unit") != "unit"
    is_spoilt = brief.named.get("weight", 1) != 1 or brief.named.get("heuristic") in (
        "nilsson",
        "own",
    )
    cuts_corners = brief.named.get("repeats") == "first" and "heuristic" in algorithm.options
    is_hasty = brief.named.get("goal-test") == "generate" and "cost" in brief.named
    return algorithm.finds == "any" or ignores_costs or is_spoilt or cuts_corners or is_hasty


def cost_of(boards: Sequence[Board], cost: str) -> int:
    return sum(MOVE_COSTS[cost][old[new.index(BLANK)]] for old, new in pairwise(boards))


def least_cost(puzzle: Puzzle, cost: str) -> int:
    if cost == "unit":
        return len(shortest_path(*puzzle) or "")
    return run(puzzle, Settings("astar", "manhattan", cost=cost)).cost or 0


def review_moves(paths: Sequence[Written], puzzle: Puzzle, brief: Brief) -> Verdict:
    """`paths` are the ways to read one text."""
    whole = [each for each in paths if not each.is_partial]
    verdict = review_path(best_reading(whole or paths, puzzle), puzzle, brief)
    if verdict.right:
        return verdict
    if not whole and not (paths[0].tiles and len(verdict.path) > 3):
        return replace(
            verdict, right=None, sentences=[say("review.moves.unsure"), *verdict.sentences]
        )
    parts = (review_path(play(each, puzzle), puzzle, brief) for each in paths if each.is_partial)
    part = next((each for each in parts if each.right), None)
    if not part:
        return verdict
    readings = {"all": verdict, "part": part}
    choices = [Choice(k, moves_as_a_label(each.moves)) for k, each in readings.items()]
    question = replace(verdict, right=None, step=None, sentences=[say("review.moves.which")])
    if brief.reading in readings:
        return replace(readings[brief.reading], reading=brief.reading, readings=choices)
    return replace(question, readings=choices)


def moves_as_a_label(letters: str) -> Message:
    return say("review.reading.moves", moves=moves_in_words(letters[:40]))


def review_boards(boards: Sequence[Board], puzzle: Puzzle, brief: Brief) -> Verdict:
    """A path that is written as its boards."""
    start, _, shape = puzzle
    boards = [start, *boards] if boards[0] != start else boards
    letters = letters_along(boards, shape)
    if len(letters) == len(boards) - 1:
        return review_path(play(Written(letters, is_of_the_blank=True), puzzle), puzzle, brief)
    move = len(letters) + 1
    before, after = (spell_compactly(board, shape) for board in boards[move - 1 : move + 1])
    key = "review.path.leap" if is_whole(boards[move], shape) else "review.path.broken"
    sentence = say("review.path.wrong", fault=say(key, move=move, board=after, before=before))
    return Verdict("moves", False, [sentence], move, path=boards[:move], moves=letters)


def review_path(played: Played, puzzle: Puzzle, brief: Brief) -> Verdict:
    letters, boards, written = played
    verdict = Verdict("moves", False, [], path=boards, moves=letters)
    if not played.reaches(puzzle.goal):
        sentence = say("review.path.wrong", fault=path_fault(played, puzzle))
        return replace(verdict, sentences=[sentence], step=None if played.is_legal else len(boards))
    cost = str(brief.named.get("cost", "unit"))
    found, least = cost_of(boards, cost), least_cost(puzzle, cost)
    key = "review.path.shortest" if cost == "unit" else "review.path.cheapest"
    sentences = [
        say(key if found == least else f"{key}.not", count=len(letters), found=found, least=least)
    ]
    if found != least and any_path_will_do(brief):
        sentences.append(say("review.path.allowed"))
    if letters != written.letters and not written.tiles:
        sentences.append(say("review.path.tiles"))
    return replace(verdict, right=found == least or any_path_will_do(brief), sentences=sentences)


def path_fault(played: Played, puzzle: Puzzle) -> Message:
    letters, boards, written = played
    if written.tiles and not played.is_legal:
        return wrong_tile(played)
    slips = {
        "tiles": letters.translate(OPPOSITE),
        "reversed": letters[::-1],
        "from-goal": backwards(letters),
    }
    for name, meant in slips.items():
        if play(Written(meant, is_of_the_blank=True), puzzle).reaches(puzzle.goal):
            return say(f"review.path.slip.{name}", moves=moves_in_words(meant))
    if played.is_legal:
        return say("wrong.final-board", board=spell_compactly(boards[-1], puzzle.shape))
    row, column = divmod(boards[-1].index(BLANK), puzzle.shape.columns)
    letter = say(f"letter.{letters[len(boards) - 1]}")
    return say("wrong.off-board", move=len(boards), letter=letter, row=row + 1, column=column + 1)
