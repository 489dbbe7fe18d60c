"""The verdict on the order in which a search took its boards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from solver.messages import InputError, Message, say
from solver.messages.work import Work
from solver.puzzle.board import Board, Puzzle, spell_compactly
from solver.replay.explain import priority_name
from solver.reviewing.conventions import exactly
from solver.reviewing.following import BY_STACK, IN_ROUNDS, LOOPS, follow
from solver.reviewing.steps import as_numbers
from solver.reviewing.verdict import (
    Brief,
    Exhibit,
    Showing,
    Verdict,
    cannot_follow,
    method_in_words,
    order_of_moves,
)
from solver.reviewing.written.checks.fitting import Fit, Fitting, fitting
from solver.reviewing.written.checks.mistakes import example_of
from solver.reviewing.written.checks.rules import is_far_fetched
from solver.search.algorithms import stated
from solver.search.settings import Settings

_MOST_OTHERS_NAMED = 3
_FEW_STEPS = 30
_USUALLY_MEANT = ("astar", "bfs")


def review_order(
    boards: Sequence[Board], puzzle: Puzzle, brief: Brief, ours: Settings
) -> Work[Verdict]:
    """`ours` is the search that the brief names. It settles those that cannot be followed."""
    verdict = cannot_follow("trace", brief, LOOPS) if "algorithm" in brief.named else None
    if brief.named.get("algorithm") in (None, *LOOPS) and not ours.own:
        found = yield from fitting(puzzle, boards, brief)
        verdict = _verdict(found, brief)
        if "algorithm" not in brief.named:
            return (yield from _with_no_algorithm_named(verdict, found, brief))
        if verdict.right or not (ours.heuristic_row and ours.heuristic_row.for_speed):
            return verdict
    assert verdict
    yield from ours.estimate(puzzle).get_ready()
    with suppress(InputError):  # some orders do not suit some algorithms
        if same := exactly(puzzle, ours, boards):
            sentence = say("review.as-ours", method=method_in_words(same), count=len(boards))
            return Verdict("trace", True, [sentence], fits=[stated(same)])
    return verdict


def _verdict(found: Fitting, brief: Brief) -> Verdict:
    _, goal, shape = found.puzzle
    best, longest = found.best, found.longest
    fits = [_described(rule.settings) for rule in found.whole]
    if best and not best.rule.mistakes:
        exact = _exact_settings(best, brief)
        if exact:
            fits[0] |= {k: v for k, v in stated(exact).items() if k in ("ties", "order")}
        sentences, details = _praise(found, best), _conventions(found, best, exact)
        is_by_chance = is_far_fetched(best.rule.settings, brief) and "algorithm" in brief.named
        if is_by_chance:
            sentences.append(say("review.far-fetched"))
        right = None if found.overrun or (is_by_chance and len(found.boards) < _FEW_STEPS) else True
        return Verdict(
            "trace", right, sentences, None, fits, showing=_showing(best), details=details
        )
    sentences, exhibits = _miss(found)
    mistakes = [*best.rule.mistakes] if best else []
    for mistake in mistakes:
        assert best
        sentences.append(say(f"review.mistake.{mistake}"))
        exhibits += example_of(mistake, best.rule.settings, goal, shape)
    # Some heuristic of their own might give any order, but none makes a board out of nothing.
    miss = longest.tree.miss
    is_open = bool(longest.rule.settings.heuristic) and "heuristic" not in brief.named
    is_out_of_turn = bool(miss and miss.row is not None)
    is_a_guess = not mistakes and is_out_of_turn and (is_open or "algorithm" not in brief.named)
    if is_a_guess and "algorithm" in brief.named:
        sentences.append(say("review.which-heuristic"))
    step = found.step or len(found.boards)
    right = None if is_a_guess else False
    shown = _showing(longest)
    return Verdict(
        "trace", right, sentences, step, fits, mistakes, exhibits=exhibits, showing=shown
    )


def _with_no_algorithm_named(verdict: Verdict, found: Fitting, brief: Brief) -> Work[Verdict]:
    """A wrong A* or BFS is often a right search of another kind, so that alone proves nothing."""
    has_rounds = found.puzzle.start in found.boards[2:]
    is_usual = any(
        (settings.algorithm in _USUALLY_MEANT or (has_rounds and settings.algorithm in IN_ROUNDS))
        and settings.weight == 1
        and not is_far_fetched(settings, brief)
        for settings, mistakes in found.whole
        if not mistakes
    )
    if is_usual or (verdict.right is False and not verdict.mistakes):
        return verdict
    sentences = [say("review.fits-nothing")]
    if found.best and not verdict.mistakes:
        sentences = [say("review.fits", method=method_in_words(found.best.rule.settings))]
    for algorithm in _USUALLY_MEANT:
        named = {**brief.named, "algorithm": algorithm}
        if algorithm == "bfs":
            named = {"algorithm": algorithm}
        other = yield from fitting(found.puzzle, found.boards, brief._replace(named=named))
        method = method_in_words(other.longest.rule.settings)
        if other.step:
            sentences.append(say("review.would-be-wrong", method=method, step=other.step))
    sentences.append(say("review.which-algorithm"))
    return replace(verdict, right=None, sentences=sentences, step=None, mistakes=[], exhibits=[])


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


def _praise(found: Fitting, fit: Fit) -> list[Message]:
    method, count = method_in_words(fit.rule.settings), len(found.boards)
    if found.overrun:
        return [say("review.overrun", step=count, count=found.overrun, method=method)]
    return [
        say(
            "review.correct" if found.is_over else "review.correct-so-far",
            method=method,
            count=count,
        )
    ]


def _conventions(found: Fitting, fit: Fit, exact: Settings | None) -> list[Message]:
    settings, sentences = fit.rule.settings, []
    if exact is None:
        sentences.append(say("review.ties.own"))
    elif (exact.ties, exact.order) == (Settings.ties, Settings.order):
        sentences.append(say("review.ties.same"))
    else:
        parts = [say(f"review.tie.{exact.ties}")] * ("ties" in stated(exact))
        parts.append(say("review.order", order=order_of_moves(exact.order)))
        sentences.append(say("review.ties.named", parts=parts))
    if settings.repeats not in ("reopen", "first") and settings.algorithm not in IN_ROUNDS:
        sentences.append(say("review.repeats", rule=say(f"means.repeats.{settings.repeats}")))
    if settings.goal_test == "generate":
        sentences.append(say("review.tests-early"))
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
    return settings.repeats == "reopen" and not follow(fit.tree.puzzle, careless, fit.boards).miss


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
    tree = fit.tree
    if tree.miss or tree.ends_early:
        tree = follow(tree.puzzle, fit.rule.settings, fit.boards, insists=True)
    taken = [tree.boards[row] for row in tree.taken]
    values = as_numbers(taken, tree.puzzle.shape)
    if tree.miss is None:
        return Showing(fit.rule.settings, values, 0, None)
    return Showing(fit.rule.settings, values, min(tree.miss.step + 1, len(taken)), tree.miss.better)
