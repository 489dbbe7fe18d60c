"""The verdict on the length or the cost that a piece of work gives."""

from solver.messages import say
from solver.puzzle.board import Puzzle
from solver.reviewing.verdict import Brief, Verdict
from solver.reviewing.written.checks.paths import any_path_will_do, cost_of, least_cost
from solver.reviewing.written.reading.claims import Claim


def review_length(claim: Claim, path: Verdict | None, puzzle: Puzzle, brief: Brief) -> Verdict:
    """`path` is the verdict on the work's own path, if it has one."""
    cost = str(brief.named.get("cost", "unit"))
    unit = cost if claim.quantity == "cost" else "unit"
    facts = {"claim": claim.words, "length": claim.number}
    if path:
        count = cost_of(path.path, unit)
        if claim.number == count:
            return Verdict("moves", True, [], details=[say("review.length.agrees", **facts)])
        counts_boards = claim.quantity == "steps" and claim.number == count + 1
        sentence = say("review.length.disagrees", count=count, **facts)
        return Verdict("moves", None if counts_boards else False, [sentence])
    least = least_cost(puzzle, unit)
    name = "length" if unit == "unit" else "cost"
    if claim.number == least:
        sentences = [say(f"review.{name}.right", count=least, length=least)]
        return Verdict("moves", True, sentences, details=[say("review.length.alone")])
    sentences = [say(f"review.{name}.wrong", count=least, length=claim.number)]
    if claim.number < least:
        return Verdict("moves", False, sentences)
    # Each move takes the blank to a cell of the other colour, as on a chessboard.
    if unit == "unit" and (claim.number - least) % 2:
        return Verdict("moves", False, [*sentences, say("review.length.parity")])
    if any_path_will_do(brief) or unit != cost:
        return Verdict("moves", None, [say("review.length.may-be", count=least, **facts)])
    if brief.named.get("algorithm") in ("astar", "idastar"):
        sentences.append(say("review.length.causes"))
    return Verdict("moves", False, sentences)
