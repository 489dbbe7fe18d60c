"""The conventions, and the ways of counting, under which a search comes to a number of nodes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import Puzzle
from solver.reviewing.conventions import ORDERS, USUAL_ORDERS
from solver.reviewing.rules import COMMON_HEURISTICS, is_far_fetched, methods
from solver.reviewing.verdict import Brief, Verdict, method_in_words
from solver.search.algorithms import ALGORITHMS, repeats_rule, stated
from solver.search.driver import drive
from solver.search.settings import CHOICES, STORED_NODE_LIMIT, Settings, order_in_words
from solver.search.trace import Trace

_MOST_NODES = 900_000
"""For all the searches together, which takes a second or two."""
_NODES_TO_BEGIN = 150
"""What it costs to set a search up, in the time that so many nodes take."""
_MOST_NAMED = 2
_CONVENTIONS = {
    "ties": CHOICES["ties"],
    "repeats": ("reopen", "first", "copies", "on-take", "parent"),
    "goal-test": CHOICES["goal-test"],
    "order": ORDERS,
}
_LABELS = {
    "expand|扩展": ("expanded", "taken"),
    "generat|生成": ("generated", "added", "successors"),
}
"""The ways of counting that a word can mean. Any other, such as "visited", can mean them all."""
_WAYS = tuple(way for ways in _LABELS.values() for way in ways)

_Match = tuple[Settings, str]
"""A search, and a way of counting its nodes."""


def review_count(count: int, label: str, puzzle: Puzzle, brief: Brief) -> Work[Verdict]:
    """`label` is the student's own words for what was counted."""
    matches, tried = yield from _matches(count, puzzle, brief)
    meant = next((ways for word, ways in _LABELS.items() if re.search(word, label, re.I)), _WAYS)
    # Among so many conventions, an odd one often gives the number by chance.
    fair = [(s, way) for s, way in matches if way in meant and not is_far_fetched(s, brief)]
    matches = [*dict.fromkeys([*fair, *matches])]
    span = yield from _span(puzzle, brief, fair)
    if matches:
        sentences = [say("review.count.found", number=count, count=len(matches), tried=tried)]
    else:
        sentences = [say("review.count.none", number=count, tried=tried)]
    sentences += [_match(*each) for each in matches[:_MOST_NAMED]]
    right = True if fair else None
    if span:
        method, least, most = span
        is_of_expansions = "expanded" in meant
        is_within = is_of_expansions and least <= count <= most
        key = "review.count.within" if is_within else "review.count.span"
        sentences.append(say(key, method=method_in_words(method), least=least, most=most))
        if is_within:
            right = True
        elif not matches and "algorithm" in brief.named and (is_of_expansions or count < least):
            right = False
    sentences.append(say("review.count.caution" if right or not matches else "review.count.chance"))
    fits = [stated(settings) | {"counted": way} for settings, way in matches]
    return Verdict("count", right, sentences, fits=fits, puzzle=puzzle)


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
            changes = sum(v != next(iter(c)) for v, c in zip(values, choices, strict=True))
            is_rare_order = chosen["order"] not in (*USUAL_ORDERS, named.get("order"))
            settings = replace(method, **chosen)
            if settings.repeats != "first" or repeats_rule(method) != "first":
                unlikeliness[settings] = changes + is_rare_order + 2 * sum(odd)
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
    parts.append(say("review.order", order=order_in_words(settings.order)))
    if settings.repeats != Settings.repeats:
        parts.append(say("review.repeats-named", rule=say(f"repeats.{settings.repeats}")))
    parts += [say("goal-test.generate.brief")] * (settings.goal_test == "generate")
    method = method_in_words(settings)
    return say("review.count.match", way=say(f"review.way.{way}"), method=method, parts=parts)


def _span(
    puzzle: Puzzle, brief: Brief, matches: list[_Match]
) -> Work[tuple[Settings, int, int] | None]:
    """Such a search expands every board with f below the best path's cost, and none above it."""
    likeliest = matches[0][0] if matches else next(methods(brief, puzzle))
    method = Settings(likeliest.algorithm, likeliest.heuristic, cost=likeliest.cost)
    row = method.heuristic_row
    is_steady = row is None or (row.admissible and row.consistent and likeliest.weight == 1)
    is_by_cost = method.algorithm in ("astar", "ucs")
    if not is_steady or not (is_by_cost or (method.algorithm, method.cost) == ("bfs", "unit")):
        return None
    # With ties to the lowest g, the goal comes last of all that have its f.
    widest = replace(method, algorithm="astar" if row else "ucs", ties="low-g")
    trace = yield from drive(puzzle, widest)
    if trace.cost is None:
        return None
    live = [f for node, f in enumerate(trace.priorities) if node not in trace.dropped]
    least = max(sum(f < trace.cost for f in live), len(trace.path) - 1)
    return method, least, sum(f <= trace.cost for f in live) - 1
