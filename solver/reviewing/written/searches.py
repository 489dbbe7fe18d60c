"""The verdict on one reading of a written search: its order, values, lists and answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from solver.heuristics import OWN, from_function
from solver.judging.finding.runs import is_whole
from solver.judging.forms import best_reading, every_move_in, paths_in
from solver.judging.verdicts import NO_PATH
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.moves import LETTERS, OPPOSITE
from solver.reviewing.verdict import Brief, Verdict
from solver.reviewing.written.answers import COUNTS, combined, review_no_path, with_claims
from solver.reviewing.written.checks import lists, relatives
from solver.reviewing.written.checks.bounds import wrong_bounds
from solver.reviewing.written.checks.faults import Fault, Search
from solver.reviewing.written.checks.order import review_order
from solver.reviewing.written.checks.paths import review_boards, review_moves
from solver.reviewing.written.checks.rules import methods
from solver.reviewing.written.checks.values import Values, methods_shown
from solver.reviewing.written.reading.claims import Claim, claims_in
from solver.reviewing.written.reading.sheet import Sheet, lists_in
from solver.search.algorithms import ALGORITHMS
from solver.search.settings import Settings

_KEEP_A_WHOLE_FRONTIER = ("astar", "bfs", "ucs", "greedy")
_OF_A_PATH = re.compile(r"path|solution|answer|moves|actions|路径|解|答案|移动|操作", re.IGNORECASE)
_LINES_SAMPLED = 100


def review_search(search: Search, sheet: Sheet, brief: Brief) -> Work[Verdict]:
    """Where the numbers fit several heuristics alike, it is right if it is so for one."""
    verdicts = []
    for meant, values, faults in _with_values(search, brief):
        whole = search.boards
        for at, board in enumerate(whole):
            if not is_whole(board, sheet.shape):
                whole = whole[:at] or [search.puzzle.start]
                break
        order = yield from review_order(whole, search.puzzle, meant, _ours(search, meant))
        algorithm = meant.named.get("algorithm") or next(iter(order.fits), {}).get("algorithm")
        faults += _list_faults(search, sheet, algorithm in (None, *_KEEP_A_WHOLE_FRONTIER))
        faults += wrong_bounds(search, sheet, _ours(search, meant))
        details = order.details + _what_was_checked(search, sheet, values, algorithm)
        verdicts.append(replace(_with_faults(order, faults), details=details, steps=search.boards))
        if verdicts[-1].right:
            return (yield from _with_its_answer(verdicts[-1], search, sheet, meant))
    return verdicts[0]


def review_as_a_path(search: Search, sheet: Sheet, brief: Brief) -> Work[Verdict]:
    path = review_boards(search.boards, search.puzzle, brief)
    if not path.right:
        return path
    _, values, faults = next(_with_values(search, brief))
    first, last = search.taken[0].line, search.taken[-1].line
    beside = "\n".join(text for line, text, _ in sheet.passages if first <= line <= last)
    letters = every_move_in(beside)
    if len(letters) == len(path.moves) and path.moves not in (letters, letters.translate(OPPOSITE)):
        move = next(at for at, letter in enumerate(letters, 1) if letter != path.moves[at - 1])
        way = say(f"way.{path.moves[move - 1]}")
        faults.append(Fault(move, say("review.path.misnamed", move=move, way=way)))
    if faults:
        return _with_faults(path, faults)
    text = sheet.words_outside(first, last)
    verdict = combined(path, [] if letters else [*_review_moves_in(text, search, brief)])
    verdict.details.extend(_what_was_checked(search, sheet, values, None))
    return (yield from with_claims(verdict, path, claims_in(text), search.puzzle, brief))


def _with_values(
    search: Search, brief: Brief
) -> Iterator[tuple[Brief, Values | None, list[Fault]]]:
    """The brief with the heuristic that the numbers show, and the numbers that are wrong for it."""
    if not any(each.values for each in search.mentions):
        yield brief, None, []
        return
    ours = _ours(search, brief)
    named = {k: v for k, v in brief.named.items() if k in ("heuristic", "cost", "weight")}
    informed = methods(brief._replace(named=named | {"algorithm": "astar"}), search.puzzle)
    candidates = [replace(ours, heuristic=each.heuristic, cost=each.cost) for each in informed]
    shown, counts_blank = methods_shown(search, candidates)
    for settings in shown:
        values = Values(search, settings)
        is_shown = values.shows_the_heuristic or counts_blank
        is_known = is_shown or "heuristic" in brief.named
        faults = [*values.faults(is_method_known=is_known and "algorithm" in brief.named)]
        if counts_blank:
            faults = [each._replace(is_sure=True, mistake="counts-blank") for each in faults]
        named = {**brief.named}
        if is_shown and "heuristic" in ALGORITHMS[ours.algorithm].options:
            named.setdefault("heuristic", settings.heuristic)
        if settings.cost != "unit":
            named.setdefault("cost", settings.cost)
        yield brief._replace(named=named), values, faults
        if not is_shown:
            return


def _ours(search: Search, brief: Brief) -> Settings:
    """A heuristic of their own is taken as it is written."""
    named: dict[str, Any] = {name.replace("-", "_"): value for name, value in brief.named.items()}
    named.setdefault("algorithm", "astar" if "heuristic" in named else "bfs")
    if "heuristic" in ALGORITHMS[named["algorithm"]].options:
        named.setdefault("heuristic", "manhattan")
    if named.get("heuristic") == OWN:
        h = {m.board: v.number for m in search.mentions for v in m.values if v.slot == "h"}
        named["own"] = from_function(lambda board, goal: h.get(bytes(board), 0))
    if "depth_limit" in named:
        named.setdefault("repeats", "ancestors")
    return Settings(**named)


def _list_faults(search: Search, sheet: Sheet, has_a_whole_frontier: bool) -> list[Fault]:
    faults = [*relatives.miscopies(search), *relatives.wrong_parents(search)]
    if has_a_whole_frontier and search.others and not faults:
        faults += relatives.missing_children(search)
        faults += lists.wrong_open(search, lists_in(sheet, "open"))
        faults += lists.wrong_closed(search, lists_in(sheet, "closed"))
    return faults


def _with_faults(verdict: Verdict, faults: list[Fault]) -> Verdict:
    """The first thing that is wrong. A doubt before it may mean that the text was misread."""
    fault = min(faults, key=lambda each: (each.step, not each.is_sure), default=None)
    is_wrong_before = verdict.right is False and fault and (verdict.step or 0) < fault.step
    if not fault or (is_wrong_before and fault.is_sure):
        return verdict
    sentences = [fault.sentence]
    if fault.mistake:
        sentences.append(say(f"review.values.{fault.mistake}"))
    return replace(
        verdict,
        right=False if fault.is_sure else None,
        sentences=sentences,
        step=fault.step if fault.is_sure else None,
        mistakes=[fault.mistake] if fault.mistake else [],
        exhibits=[*fault.exhibits],
        witness=fault.witness if fault.is_sure else None,
        showing=verdict.showing and verdict.showing._replace(step=fault.step, row=None),
    )


def _what_was_checked(
    search: Search, sheet: Sheet, values: Values | None, algorithm: object
) -> list[Message]:
    said = []
    if values and values.checked:
        said.append(say("review.checked.values", names=values.checked))
    if values and values.has_unchecked:
        said.append(say("review.unchecked.values"))
    if search.others:
        is_whole_list = algorithm in _KEEP_A_WHOLE_FRONTIER
        said.append(say("review.checked.lists" if is_whole_list else "review.checked.others"))
    sample = "\n".join(text for _, text, mentions in sheet.passages[:_LINES_SAMPLED] if mentions)
    if algorithm and every_move_in(sample.replace("→", " ")):
        said.append(say("review.unchecked.moves"))
    return said


def _with_its_answer(verdict: Verdict, search: Search, sheet: Sheet, brief: Brief) -> Work[Verdict]:
    lines = [each.line for each in search.taken if each.role != "start"] or [0]
    lines += [each.line for each in search.others if each.role in (None, "child") and not each.name]
    text, puzzle = sheet.words_outside(min(lines), max(lines)), search.puzzle
    if "algorithm" not in brief.named:
        brief = brief._replace(named={**brief.named, "algorithm": verdict.fits[0]["algorithm"]})
    paths = [*_review_moves_in(text, search, brief)]
    if sheet.path and len(sheet.path) < len(search.mentions) + len(sheet.path) - 1:
        boards = [each.board for each in sheet.path]
        is_backwards = boards[0] == puzzle.goal
        paths.append(review_boards(boards[::-1] if is_backwards else boards, puzzle, brief))
    is_complete = brief.named["algorithm"] in _KEEP_A_WHOLE_FRONTIER
    if NO_PATH.search(text) and is_complete and puzzle.goal not in search.boards and not paths:
        return combined(verdict, [review_no_path(puzzle)])
    claims, parts = [], []
    for claim in claims_in(text):
        if claim.quantity in (*COUNTS, "steps") and (count := _own_count(claim, search, brief)):
            parts.append(count)
        elif claim.quantity != "bare":
            is_of_the_search = claim.quantity in COUNTS or not _is_over(search)
            claims.append(claim._replace(quantity="other") if is_of_the_search else claim)
    verdict = combined(verdict, paths + parts)
    return (yield from with_claims(verdict, next(iter(paths), None), claims, puzzle, brief))


def _is_over(search: Search) -> bool:
    return search.puzzle.goal in search.made_at or search.puzzle.goal in search.boards


def _review_moves_in(text: str, search: Search, brief: Brief) -> Iterator[Verdict]:
    """Beside a search, moves are its path if they are called so, or if they are one."""
    paths = [each for each in paths_in(text) if each.letters]
    if paths and best_reading(paths, search.puzzle).reaches(search.puzzle.goal):
        reaching = best_reading(paths, search.puzzle).written._replace(is_partial=False)
        yield review_moves([reaching], search.puzzle, brief)
    elif paths:
        called = [line for line in text.splitlines() if _OF_A_PATH.search(line)]
        paths = [each for each in paths_in("\n".join(called)) if len(each.letters) > 2]
        paths = [each for each in paths if sorted(each.letters) != sorted(LETTERS)]  # an order
        if paths:
            yield review_moves(paths, search.puzzle, brief)


def _own_count(claim: Claim, search: Search, brief: Brief) -> Verdict | None:
    """A count beside a search is held to that search. None if that does not settle it."""
    taken, made = len(search.boards), len(search.made_at.keys() | {search.puzzle.start})
    expanded = taken - (search.puzzle.goal in search.boards)
    last = search.next_to(search.boards[-1]) if expanded < taken else []
    made -= sum(search.made_at[each] == taken for each in last)
    counts = {"generated": (made - 1, made), "nodes": (expanded, expanded + 1, made - 1, made)}
    if claim.number in counts.get(claim.quantity, (expanded, expanded + 1)):
        return Verdict("trace", True, [], details=[say("review.count.agrees", claim=claim.words)])
    is_plain = brief.named.get("algorithm") in _KEEP_A_WHOLE_FRONTIER and _is_over(search)
    may_be_made = made - len(LETTERS) <= claim.number <= len(LETTERS) * taken
    if claim.quantity == "expanded" and is_plain and not may_be_made:
        sentence = say("review.count.disagrees", claim=claim.words, count=expanded)
        return Verdict("trace", False, [sentence])
    return None
