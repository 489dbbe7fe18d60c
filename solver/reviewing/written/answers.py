"""The verdict on a text's answer: a path, a length, counts, or that there is no path."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from solver.judging.forms import Written, every_move_in
from solver.judging.verdicts import NO_PATH
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Puzzle, spell_compactly
from solver.puzzle.parity import is_solvable
from solver.replay.unsolvable import reachable_goal
from solver.reviewing.verdict import Brief, Choice, Kind, Verdict, undecided
from solver.reviewing.written.checks.counts import review_count
from solver.reviewing.written.checks.lengths import review_length
from solver.reviewing.written.checks.paths import least_cost, review_moves
from solver.reviewing.written.reading.claims import Claim

LENGTHS = ("length", "steps", "cost")
COUNTS = ("expanded", "generated", "nodes")
_MOST_QUOTED = 3
_MOST_WORDS_BESIDE_A_NUMBER = 6


def review_answer(
    text: str, paths: Sequence[Written], claims: list[Claim], puzzle: Puzzle, brief: Brief
) -> Work[Verdict]:
    """For a text with no search in it."""
    kind = kind_of(paths, claims)
    if not paths and NO_PATH.search(text):
        return review_no_path(puzzle)
    if not is_solvable(puzzle):
        return _review_unsolvable(kind, puzzle, is_goal_given=bool(brief.goal))
    if paths:
        path = review_moves(paths, puzzle, brief)
        if path.right is False and not brief.goal and _ends_on_another_goal(path, puzzle):
            goal = spell_compactly(path.path[-1], puzzle.shape)
            return replace(path, right=None, sentences=[say("review.other-goal", goal=goal)])
        return (yield from with_claims(path, path, claims, puzzle, brief))
    shortest = least_cost(puzzle, "unit")
    readings = _readings(claims, shortest)
    choices = [
        Choice(name, _label(name, each)) for name, each in readings.items() if len(readings) > 1
    ]
    if choices and brief.reading not in readings:
        sentences = [say("review.claims.which"), say("review.claims.shortest", count=shortest)]
        return Verdict(kind, None, sentences, readings=choices)
    chosen = readings[brief.reading or ""] if choices else next(iter(readings.values()))
    kind = kind_of((), chosen)
    verdict = yield from with_claims(Verdict(kind, None, []), None, chosen, puzzle, brief)
    return replace(verdict, reading=brief.reading if choices else None, readings=choices)


def kind_of(paths: Sequence[Written], claims: Sequence[Claim]) -> Kind | None:
    """None if there is no answer. A number in a sentence that does not say what it is, is none."""
    quantities = {claim.quantity for claim in claims}
    if paths or (quantities & {*LENGTHS} and not quantities & {*COUNTS}):
        return "moves"
    is_a_number = any(
        claim.quantity == "bare" and len(claim.words.split()) <= _MOST_WORDS_BESIDE_A_NUMBER
        for claim in claims
    )
    return "count" if quantities & {*COUNTS} or (is_a_number and len(claims) == 1) else None


def _readings(claims: list[Claim], shortest: int) -> dict[str, list[Claim]]:
    claims = _without_running_counts(claims)
    said = [claim for claim in claims if claim.quantity in LENGTHS + COUNTS]
    bare = [claim for claim in claims if claim.quantity == "bare"]
    others = [claim for claim in claims if claim.quantity == "other"]
    if not said:
        as_length, as_count = ([bare[0]._replace(quantity=q)] for q in ("length", "nodes"))
        # No search expands fewer nodes than its path has moves, and few paths are twice too long.
        if bare[0].number <= shortest:
            return {"moves": as_length}
        if bare[0].number > 2 * shortest:
            return {"nodes": as_count}
        return {"moves": as_length, "nodes": as_count}
    answers: list[dict[str, Claim]] = [{}]
    for claim in said:
        if answers[-1].setdefault(claim.quantity, claim).number != claim.number:
            answers.append({claim.quantity: claim})
    if (
        len(answers) == 1 and len(said) > 1 and claims[-len(said) :] == bare
    ):  # `…, and my friend got 20 and 91`
        again = [
            first._replace(
                number=it.number, words=first.words.replace(f"{first.number:,}", str(it.number))
            )
            for first, it in zip(said, bare, strict=True)
        ]
        return {"1": said + others, "2": again + others}
    return {str(at): [*each.values(), *bare, *others] for at, each in enumerate(answers[:9], 1)}


def _without_running_counts(claims: list[Claim]) -> list[Claim]:
    """A log may report its progress in the same words again and again. The last report counts."""
    wordings = [re.sub(r"[\d,]+", "", claim.words) for claim in claims]
    times, last = Counter(wordings), {words: at for at, words in enumerate(wordings)}
    kept = [(at, claim) for at, claim in enumerate(claims) if times[wordings[at]] < 3]
    said = {claim.quantity for _, claim in kept}
    kept += [
        (at, claims[at])
        for w, at in last.items()
        if times[w] >= 3 and claims[at].quantity not in said
    ]
    return [claim for _, claim in sorted(kept)]


def _label(name: str, claims: list[Claim]) -> Message:
    if not name.isdigit():
        return say(f"review.reading.as-{name}", count=claims[0].number)
    said = [claim.words for claim in claims if claim.quantity in LENGTHS + COUNTS]
    return say("review.reading.claims", claims=said)


def with_claims(
    main: Verdict, path: Verdict | None, claims: list[Claim], puzzle: Puzzle, brief: Brief
) -> Work[Verdict]:
    """Each claim is checked, or named as not checked. `path` is the verdict on the work's path."""
    numbers = Counter(quantity for quantity, _ in {claim[:2] for claim in claims})
    parts, unchecked = [], []
    for claim in {claim[:2]: claim for claim in claims}.values():
        # Several numbers under one name are a running count, or those of several searches.
        if numbers[claim.quantity] > 1 or (path and not path.right):
            unchecked.append(claim)
        elif claim.quantity in LENGTHS:
            parts.append(review_length(claim, path, puzzle, brief))
        elif claim.quantity in COUNTS:
            count = yield from review_count(claim, least_cost(puzzle, "unit"), puzzle, brief)
            is_beside_more = len(claims) > 1 or bool(main.sentences)
            if count.right is None and is_beside_more and "algorithm" not in brief.named:
                unchecked.append(claim)
            else:
                parts.append(count)
        else:
            unchecked.append(claim)
    is_of_a_path = bool(path and path.moves)
    said = [
        claim
        for claim in unchecked
        if not (is_of_a_path and (claim.quantity == "bare" or every_move_in(claim.words)))
    ]
    return combined(main, parts, said if main.right is not False else [])


def combined(main: Verdict, parts: Sequence[Verdict], unchecked: Sequence[Claim] = ()) -> Verdict:
    """Wrong if any part is, and right if all are. What is wrong is said first."""
    every = [each for each in (main, *parts) if each.sentences or each.details]
    every.sort(key=lambda each: (each.right is not False, each.right is not None))
    sentences = [sentence for each in every for sentence in each.sentences]
    if unchecked:
        quoted = [say("review.quoted", words=claim.words) for claim in unchecked[:_MOST_QUOTED]]
        more = [say("review.and-more")] if len(unchecked) > _MOST_QUOTED else []
        sentences.append(say("review.unchecked", claims=quoted + more))
    return replace(
        main,
        right=every[0].right if every else None,
        sentences=sentences,
        fits=main.fits or [fit for each in parts for fit in each.fits],
        details=[*{str(d): d for each in every for d in each.details}.values()],
    )


def review_no_path(puzzle: Puzzle) -> Verdict:
    is_right = not is_solvable(puzzle)
    key = "review.no-path.right" if is_right else "review.no-path.wrong"
    return Verdict("moves", is_right, [say(key)])


def _review_unsolvable(kind: Kind | None, puzzle: Puzzle, *, is_goal_given: bool) -> Verdict:
    verdict = undecided(kind, "review.unsolvable")
    if name := reachable_goal(puzzle):
        goal = spell_compactly(NAMED_GOALS[name](puzzle.shape), puzzle.shape)
        verdict.sentences.append(say("review.can-reach", goal=goal))
    return replace(verdict, right=False) if is_goal_given and kind == "moves" else verdict


def _ends_on_another_goal(path: Verdict, puzzle: Puzzle) -> bool:
    others = {goal(puzzle.shape) for goal in NAMED_GOALS.values()} - {puzzle.goal}
    return path.step is None and path.path[-1] in others
