"""Checks of the values that a program's own h gave."""

from collections.abc import Iterator

from solver.heuristics import estimate_for
from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.reviewing.trials.checks.finding import Finding, spelt, where
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.numbers import OwnH
from solver.reviewing.trials.searches import Search
from solver.reviewing.verdict import Exhibit, Mistake

_TOLERANCE = 1e-4
_STEPS_THAT_SHOW_AN_H = 150


def overestimates(evidence: Evidence) -> Iterator[Finding]:
    h = evidence.h
    if not h or evidence.algorithm not in ("astar", "idastar") or not evidence.promises_best_path:
        return
    if (
        not (h.is_a_function or h.formula)
        and sum(map(len, evidence.turns.values())) < _STEPS_THAT_SHOW_AN_H
    ):
        return  # on a few straight steps, many a number fits by chance
    mistake: Mistake = "counts-blank" if h.formula and h.formula.counts_blank else "overestimates"
    boards = [board for board, _ in zip(evidence.overestimated_by(h), range(50), strict=False)]
    boards.sort(key=lambda board: (board == evidence.goal, evidence.least(board)))
    for search, board in _where_met(boards, evidence):
        got, least = h.values[board], evidence.least(board)
        key = "review.truly.moves" if evidence.cost == "unit" else "review.truly.cost"
        truly = say("review.truly.goal") if board == evidence.goal else say(key, count=least)
        facts = {"h": name_of(h), "value": got, "board": spelt(board), "truly": truly}
        shown = Exhibit("example", board, say("review.shown.h", value=got, truly=truly))
        sentence = say(f"review.found.{mistake}", **facts)
        yield Finding(mistake, search, sentence, board, least, got, h.place, [shown])


def other_heuristic(evidence: Evidence) -> Iterator[Finding]:
    h, named = evidence.h, evidence.named.get("heuristic")
    if not h or not named or named.startswith("pattern-database"):  # those have many right forms
        return
    meant = estimate_for(named, evidence.goal, evidence.shape, evidence.cost)
    boards = [board for board, value in h.values.items() if abs(value - meant(board)) > _TOLERANCE]
    boards.sort(key=lambda board: (meant(board), board))
    name = say(f"heuristic.{named}")
    for search, board in _where_met(boards, evidence):
        got, expected = h.values[board], round(meant(board), 6)
        facts = {"value": got, "name": name, "expected": expected}
        sentence = say("review.found.other-heuristic", h=name_of(h), board=spelt(board), **facts)
        shown = Exhibit("example", board, say("review.shown.other-h", **facts))
        yield Finding("other-heuristic", search, sentence, board, expected, got, h.place, [shown])


def name_of(h: OwnH) -> Message:
    assert h.column
    site = h.column.stream.site
    is_a_function = site.kind == "returned" and not site.place.function.startswith("__")
    if is_a_function and not h.is_a_difference:
        return say("review.h.function", name=site.place.function, place=where(site.place))
    return say("review.h.stored", place=where(site.place))


def _where_met(boards: list[Board], evidence: Evidence) -> list[tuple[Search, Board]]:
    """Each search that met one of the boards, with the first of those. The first board leads."""
    places = {board: at for at, board in enumerate(boards)}
    met = []
    for search in evidence.begun if boards else ():
        if own := search.seen & places.keys():
            met.append((search, min(own, key=places.__getitem__)))
    return sorted(met, key=lambda each: places[each[1]])
