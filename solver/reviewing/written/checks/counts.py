"""The verdict on a number of nodes: the range that ties allow, and the conventions that give it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import Puzzle
from solver.reviewing.conventions import ORDERS, USUAL_ORDERS
from solver.reviewing.verdict import Brief, Verdict, method_in_words, order_of_moves
from solver.reviewing.written.checks.rules import COMMON_HEURISTICS, is_far_fetched, methods
from solver.reviewing.written.checks.spans import Span, may_be_given, span_of
from solver.reviewing.written.reading.claims import Claim
from solver.search.algorithms import ALGORITHMS, repeats_rule, stated
from solver.search.driver import drive
from solver.search.settings import CHOICES, STORED_NODE_LIMIT, Settings
from solver.search.trace import Trace

_MOST_NODES = 500_000
"""For all the searches together, which takes a second or two."""
_NODES_TO_BEGIN = 150
"""What it costs to set a search up, in the time that so many nodes take."""
_MOST_NAMED = 4
_MOST_USUAL_CHANGES = 2
"""Among all conventions, one that differs from the usual in more ways often fits by chance."""
_CONVENTIONS = {
    "ties": CHOICES["ties"],
    "repeats": ("reopen", "first", "copies", "on-take", "parent"),
    "goal-test": CHOICES["goal-test"],
    "order": ORDERS,
}
_WAYS = {"expanded": ("expanded", "taken"), "generated": ("generated", "added", "successors")}
"""The ways of counting that a word can mean. Any other, such as "visited", can mean them all."""

_Match = tuple[Settings, str]
"""A search, and a way of counting its nodes."""


def review_count(claim: Claim, shortest: int, puzzle: Puzzle, brief: Brief) -> Work[Verdict]:
    count = claim.number
    matches, tried = yield from _matches(count, puzzle, brief)
    usual = [each for each in matches if _is_usual(each, claim, brief)]
    matches = [*dict.fromkeys([*usual, *matches])]
    fits = [stated(settings) | {"counted": way} for settings, way in matches]
    spans: list[Span] = []
    for method in _usual_methods(puzzle, brief):
        if not (spans and spans[-1].has(claim)):
            spans += yield from span_of(method, puzzle)
    sentences = [_match(*each) for each in usual[:1]]
    details = [*(_match(*each) for each in usual[1:_MOST_NAMED]), say("review.count.caution")]
    if usual:
        sentences.insert(0, say("review.count.exact", claim=claim.words))
    if spans and spans[-1].has(claim):
        sentences.append(spans[-1].in_words(claim))
    if sentences:
        return Verdict("count", True, sentences, fits=fits, details=details)
    sentences = [span.in_words(claim) for span in spans]
    if count < shortest:
        sentence = say("review.count.below-path", claim=claim.words, count=shortest)
        return Verdict("count", False, [sentence, *sentences])
    is_method_known = len(spans) == 1 and "algorithm" in brief.named
    if is_method_known and not matches and not (yield from may_be_given(claim, spans[0], puzzle)):
        return Verdict(
            "count", False, [say("review.count.impossible", claim=claim.words), *sentences]
        )
    sentences.insert(0, say("review.count.unconfirmed", claim=claim.words))
    if matches:
        sentences += [_match(*matches[0]), say("review.count.chance")]
    else:
        details.append(say("review.count.none", number=count, tried=tried))
    return Verdict("count", None, sentences, fits=fits, details=details)


def _is_usual(match: _Match, claim: Claim, brief: Brief) -> bool:
    settings, way = match
    is_meant = way in _WAYS.get(claim.quantity, [way])
    is_plain = "algorithm" in brief.named or settings.algorithm in ("astar", "bfs")
    is_plain = is_plain and (settings.weight == 1 or "weight" in brief.named)
    is_near = _changes(settings, brief) <= _MOST_USUAL_CHANGES
    return is_meant and is_plain and is_near and not is_far_fetched(settings, brief)


def _changes(settings: Settings, brief: Brief) -> int:
    """In how many ways its conventions differ from the usual, or from those that were named."""
    changes = sum(
        settings.option(name) != brief.named.get(name, choices[0])
        for name, choices in _CONVENTIONS.items()
    )
    return changes + (settings.order not in (*USUAL_ORDERS, brief.named.get("order")))


def _usual_methods(puzzle: Puzzle, brief: Brief) -> list[Settings]:
    """What a course asks for, as far as the brief leaves that open."""
    return [
        each
        for each in methods(brief, puzzle)
        if not is_far_fetched(each, brief)
        and each.cost == brief.named.get("cost", "unit")
        and (
            "algorithm" in brief.named or (each.algorithm in ("astar", "bfs") and each.weight == 1)
        )
    ]


def _matches(count: int, puzzle: Puzzle, brief: Brief) -> Work[tuple[list[_Match], int]]:
    """And how many conventions were tried."""
    matches: list[_Match] = []
    tried, room = 0, _MOST_NODES
    for settings in _likeliest_first(puzzle, brief):
        limit = min(4 * count + 10, STORED_NODE_LIMIT)
        trace = yield from drive(puzzle, replace(settings, max_nodes=limit), record=0)
        if trace.outcome != "node-limit":
            matches += [(settings, way) for way, number in _counts(trace) if number == count]
        tried, room = tried + 1, room - trace.generated - _NODES_TO_BEGIN
        if room < 0:
            break
        if tried % 16 == 0:
            yield say("review.counting", count=tried)
    return matches, tried


def _likeliest_first(puzzle: Puzzle, brief: Brief) -> list[Settings]:
    """By how much they differ from the usual, or from what was named."""
    unlikeliness: dict[Settings, int] = {}
    named: Any = brief.named
    for method in methods(brief, puzzle):
        odd = [method.heuristic not in (None, *COMMON_HEURISTICS), method.cost != "unit"]
        odd += [method.weight != 1, method.algorithm not in ("astar", "bfs")]
        if sum(odd) > 1 and "algorithm" not in named:
            continue
        method = replace(method, width=named.get("width", method.width))
        names = [name for name in _CONVENTIONS if name in ALGORITHMS[method.algorithm].options]
        choices = [
            dict.fromkeys([named.get(n, _CONVENTIONS[n][0]), *_CONVENTIONS[n]]) for n in names
        ]
        for values in product(*choices):
            chosen: Any = {name.replace("-", "_"): v for name, v in zip(names, values, strict=True)}
            settings = replace(method, **chosen)
            if settings.repeats != "first" or repeats_rule(method) != "first":
                unlikeliness[settings] = _changes(settings, brief) + 2 * sum(odd)
    return sorted(unlikeliness, key=unlikeliness.__getitem__)


def _counts(trace: Trace) -> Iterator[tuple[str, int]]:
    yield "expanded", trace.expanded
    yield "taken", trace.totals.taken if trace.totals else len(trace.taken)
    yield "generated", trace.generated
    yield "added", trace.generated - 1
    if trace.totals is None and trace.settings.goal_test == "expand":
        expanded = (row for row in trace.taken if row not in trace.not_expanded)
        yield "successors", sum(len(trace.moves[row].legal) for row in expanded)


def _match(settings: Settings, way: str) -> Message:
    known = stated(settings)
    parts = [say(f"review.tie.{settings.ties}")] * ("ties" in known)
    parts.append(say("review.order", order=order_of_moves(settings.order)))
    if settings.repeats != Settings.repeats:
        parts.append(say("review.repeats-named", rule=say(f"repeats.{settings.repeats}")))
    parts += [say("goal-test.generate.brief")] * (settings.goal_test == "generate")
    method = method_in_words(settings)
    return say("review.count.match", way=say(f"review.way.{way}"), method=method, parts=parts)
