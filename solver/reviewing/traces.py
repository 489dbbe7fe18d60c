"""The verdict on the boards that a search took, in order."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from solver.judging.finding import Found
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Shape, spell_compactly
from solver.puzzle.moves import successors
from solver.replay.explain import priority_name
from solver.reviewing.conventions import exactly
from solver.reviewing.fitting import BY_CHANCE, Fit, Fitting, fitting, is_path
from solver.reviewing.following import BY_STACK, IN_ROUNDS, LOOPS, Follower
from solver.reviewing.mistakes import example_of
from solver.reviewing.rules import is_far_fetched
from solver.reviewing.steps import as_numbers
from solver.reviewing.verdict import (
    Brief,
    Exhibit,
    Showing,
    Verdict,
    cannot_follow,
    method_in_words,
    undecided,
)
from solver.search.algorithms import stated
from solver.search.settings import Settings, order_in_words

MOST_BOARDS = 500_000
_GOAL_LABEL = re.compile(r"goal|target|final|solved|\b(?:end|win)(?:\b|_)|目标")
_START_LABEL = re.compile(r"start|initial|初始")
_HEADING = 3
"""Among this many first boards, one that is labelled as the goal is not a step."""
_MOST_OTHERS_NAMED = 3
_FEW_STEPS = 30


def stated_goal(found: Sequence[Found]) -> Board | None:
    labelled = (board for board, label in found if _GOAL_LABEL.search(label))
    return next(labelled, None)


def without_heading(found: Sequence[Found]) -> tuple[list[Found], Board | None]:
    """The boards that may be steps, and the goal if one is stated before them."""
    goal = stated_goal(found[: min(_HEADING, max(2, len(found) - 1))])
    steps = [each for at, each in enumerate(found) if at >= _HEADING or each.board != goal]
    is_said_twice = len(steps) > 1 and steps[0].board == steps[1].board
    return steps[is_said_twice and bool(_START_LABEL.search(steps[0].label)) :], goal


def review_log(found: Sequence[Found], shape: Shape, brief: Brief) -> Work[Verdict]:
    """A log may show other boards too, such as successors. Those have other words before them."""
    found, goal = without_heading(found)
    by_label = defaultdict(list)
    for board, label in found:
        by_label[label.partition(" ")[0]].append(board)
    rows = [[each.board for each in found]]
    rows += [
        boards
        for boards in by_label.values()
        if boards[0] == found[0].board and 2 < len(boards) < len(found)
    ]
    if len(parents := _without_successors(rows[0], shape)) < len(found) / 2:
        rows.append(parents)
    return (yield from _review_likeliest(rows, shape, brief, goal))


def _without_successors(boards: Sequence[Board], shape: Shape) -> list[Board]:
    """For a log in which each board is followed by its successors, with no word to tell them by."""
    parents: list[Board] = []
    awaited: set[Board] = set()
    for board in boards:
        if board in awaited:
            awaited.remove(board)
        else:
            parents.append(board)
            awaited = {*successors(board, shape).values()}
    return parents


def _review_likeliest(
    rows: Sequence[Sequence[Board]], shape: Shape, brief: Brief, goal: Board | None
) -> Work[Verdict]:
    """Of several rows of boards, the one that is most like a search."""
    if brief.named.get("algorithm") not in (None, *LOOPS):
        return cannot_follow("trace", brief, LOOPS)
    if max(map(len, rows)) > MOST_BOARDS:
        return undecided("trace", "review.too-long", limit=MOST_BOARDS)
    # The path that a program prints at its end would pass for a depth-first search.
    searches = [at for at, row in enumerate(rows) if not is_path(row, shape)]
    best: Fitting | None = None
    for at in dict.fromkeys([0, *searches] if searches[:1] in ([], [0]) else searches):
        found = yield from fitting(rows[at], shape, brief, goal)
        best = found if best is None or found.merit > best.merit else best
        if found.whole and not found.overrun:
            break
    assert best
    return _verdict(best, brief)


def _verdict(found: Fitting, brief: Brief) -> Verdict:
    _, goal, shape = puzzle = found.puzzle
    fits = [_described(rule.settings) for rule in found.whole]
    mistakes = [*found.best.rule.mistakes] if found.best else []
    sentences, exhibits = _miss(found)
    if found.best and not mistakes:
        exact = _exact_settings(found.best, brief)
        sentences = _praise(found, found.best, exact, brief)
        fits[0] |= (
            {k: v for k, v in stated(exact).items() if k in ("ties", "order")} if exact else {}
        )
    elif found.best:
        for mistake in mistakes:
            sentences.append(say(f"review.mistake.{mistake}"))
            exhibits += example_of(mistake, found.best.rule.settings, goal, shape)
    else:
        is_open = "heuristic" not in brief.named and found.longest.rule.settings.heuristic
        sentences.append(say("review.no-rule.open" if is_open else "review.no-rule"))
    is_plain = (
        goal in found.boards
        and found.whole
        and goal in (usual(shape) for usual in NAMED_GOALS.values())
    )
    if goal != brief.goal and not is_plain:
        sentences.append(say("review.goal-assumed", goal=spell_compactly(goal, shape)))
    step = found.step or (len(found.boards) if mistakes else None)
    is_right: bool | None = bool(found.best) and not mistakes
    stops_short = bool(is_right) and not found.is_over
    if found.best and is_right and found.overrun:
        is_right = None
    elif found.best and is_right and len(found.boards) < BY_CHANCE and goal not in found.boards:
        is_right = None if is_far_fetched(found.best.rule.settings, brief) else True
    shown = _showing(found.best if found.best and is_right else found.longest)
    return Verdict(
        "trace", is_right, sentences, step, fits, mistakes, puzzle, exhibits, (), shown, stops_short
    )


def _described(settings: Settings) -> dict[str, object]:
    """What the boards show of a rule. They leave its ties and its order open."""
    known = stated(settings) | {"repeats": settings.repeats}
    return {
        name: value for name, value in known.items() if name not in ("ties", "order", "visited")
    }


def _exact_settings(fit: Fit, brief: Brief) -> Settings | None:
    settings, tree = fit.rule.settings, fit.tree
    if settings.algorithm in IN_ROUNDS and settings.repeats != "parent":
        return None  # ours have no other rule
    asked = {name: str(brief.named[name]) for name in ("ties", "order") if name in brief.named}
    taken = [tree.boards[row] for row in tree.taken]
    return exactly(tree.puzzle, replace(settings, **asked), taken)  # type: ignore[arg-type]


def _praise(found: Fitting, fit: Fit, exact: Settings | None, brief: Brief) -> list[Message]:
    settings, count = fit.rule.settings, len(found.boards)
    method = method_in_words(settings)
    if found.overrun:
        sentences = [say("review.overrun", step=count, count=found.overrun, method=method)]
    else:
        key = "review.correct" if found.is_over else "review.correct-so-far"
        sentences = [say(key, method=method, count=count)]
    if exact is None:
        sentences.append(say("review.ties.own"))
    elif (exact.ties, exact.order) == (Settings.ties, Settings.order):
        sentences.append(say("review.ties.same"))
    else:
        parts = [say(f"review.tie.{exact.ties}")] * ("ties" in stated(exact))
        parts.append(say("review.order", order=order_in_words(exact.order)))
        sentences.append(say("review.ties.named", parts=parts))
    if settings.repeats not in ("reopen", "first") and settings.algorithm not in IN_ROUNDS:
        sentences.append(say("review.repeats", rule=say(f"means.repeats.{settings.repeats}")))
    sentences += [say("review.tests-early")] * (settings.goal_test == "generate")
    if settings.algorithm == "greedy" and "algorithm" not in brief.named:
        sentences.append(say("review.is-greedy"))
    sentences += [say("review.far-fetched")] * is_far_fetched(settings, brief)
    methods = {str(name := method_in_words(rule.settings)): name for rule in found.whole}
    if others := [*methods.values()][1:]:
        more = [say("review.and-more")] * (len(others) > _MOST_OTHERS_NAMED)
        sentences.append(say("review.also-fits", methods=others[:_MOST_OTHERS_NAMED] + more))
    elif settings.algorithm == "astar" and _could_keep_first(fit):
        sentences.append(say("review.may-keep-first"))
    elif len(found.boards) < _FEW_STEPS:
        sentences.append(say("review.few-steps", count=len(found.boards)))
    return sentences


def _could_keep_first(fit: Fit) -> bool:
    settings = fit.rule.settings
    careless = replace(settings, repeats="first")
    return settings.repeats == "reopen" and not Follower(fit.tree.puzzle, careless, fit.boards).miss


def _miss(found: Fitting) -> tuple[list[Message], list[Exhibit]]:
    """The first step that is wrong under the sound rule that fits longest."""
    rule, tree, boards = found.longest
    if tree.miss is None:
        return [], []
    at, _, row, better = tree.miss
    facts = {"step": found.step, "method": method_in_words(rule.settings)}

    def value(node: int) -> Message:
        if rule.settings.algorithm in ("bfs", *BY_STACK):
            return say("review.depth", depth=tree.depths[node])
        name = priority_name(rule.settings)
        return say("review.value", name=name, value=tree.scores[node].priority)

    exhibits = [Exhibit("taken", boards[at], say("review.yours"))]
    if better is not None:
        caption = say("review.waiting", value=value(better))
        exhibits.append(Exhibit("waiting", tree.boards[better], caption))
    spelt = [spell_compactly(each.board, found.puzzle.shape) for each in exhibits]
    if row is None or better is None:
        key = "review.miss.again" if boards[at] in boards[:at] else "review.miss.absent"
        return [say(key, board=spelt[0], **facts)], exhibits
    exhibits[0] = exhibits[0]._replace(caption=say("review.yours-with", value=value(row)))
    values = {"board": spelt[0], "other": spelt[1], "yours": value(row), "best": value(better)}
    return [say("review.miss.order", **values, **facts)], exhibits


def _showing(fit: Fit) -> Showing:
    tree = Follower(fit.tree.puzzle, fit.rule.settings, fit.boards, insists=True)
    taken = [tree.boards[row] for row in tree.taken]
    values = as_numbers(taken, tree.puzzle.shape)
    if tree.miss is None:
        return Showing(fit.rule.settings, values, 0, None)
    return Showing(fit.rule.settings, values, min(tree.miss.step + 1, len(taken)), tree.miss.better)
