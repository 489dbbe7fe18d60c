"""Tells what kind of work a text is, and hands it to its reviewer."""

import re
from dataclasses import replace

from solver.judging.answers import shortest_path
from solver.judging.finding import Found, boards_in, miscopied_in
from solver.judging.forms import Written, letters_along, moves_in
from solver.judging.verdicts import NO_PATH
from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Puzzle, Shape, blank_last, spell_compactly
from solver.puzzle.parity import is_solvable
from solver.replay.unsolvable import reachable_goal
from solver.reviewing.counts import review_count
from solver.reviewing.fitting import is_path, likely_goal
from solver.reviewing.paths import review_length, review_path
from solver.reviewing.traces import review_log, without_heading
from solver.reviewing.verdict import Brief, Kind, Verdict, undecided

MOST_CHARACTERS = 50_000_000
_OTHER_LANGUAGE = re.compile(r"^\s*(?:#include\b|public (?:class|static)|function \w+\()", re.M)
_NUMBER = r"(?<![\w.])(\d{1,3}(?:,\d{3})+|\d{1,8})(?![\w]|[.,]\d)"
_NODE_WORDS = r"(?:node|expand|generat|visit|explor|state|节点|结点|扩展|生成)"
_NODES = re.compile(
    rf"{_NODE_WORDS}[^\d\n]*{_NUMBER}|{_NUMBER} *个?{_NODE_WORDS}[a-z ]*", re.I | re.A
)
_CLAIM = re.compile(r"solution|path|moves|nodes|路径|节点", re.IGNORECASE)
_LENGTH_WORDS = re.compile(r"move|length|step|depth|步", re.IGNORECASE)


def review_text(text: str, brief: Brief) -> Work[Verdict]:
    """Any work but a program."""
    if len(text) > MOST_CHARACTERS:
        return undecided(None, "review.too-large", limit=MOST_CHARACTERS)
    if _OTHER_LANGUAGE.search(text):
        return undecided("program", "review.not-python")
    found, shape = boards_in(text, brief.shape)
    if not found and brief.is_hint:
        found, other = boards_in(text)
        shape = other if found else shape
    steps, goal = without_heading(found)
    written = moves_in(text)
    if len({each.board for each in steps}) > (2 if written and goal is None else 1):
        return _with_the_rest(text, (yield from _review_boards(found, shape, brief)))
    if len(steps) == 2 and steps[0].board != steps[1].board:  # a start and its goal, unlabelled
        goal = steps[1].board
    puzzle = _puzzle(steps[0].board if steps else None, goal, shape, brief)
    counted = _NODES.search(text)
    numbers = re.findall(_NUMBER, text, re.ASCII) if not found else []
    number = (counted[1] or counted[2]) if counted else numbers[0] if len(numbers) == 1 else None
    if puzzle and not written and NO_PATH.search(text):
        return _review_no_path(puzzle)
    if not written and number is None:
        return undecided(None, "review.unreadable")
    kind: Kind = "moves" if written else "count"
    if puzzle is None:
        return undecided(kind, "review.needs-board")
    if not is_solvable(puzzle):
        return _review_unsolvable(kind, puzzle)
    if written:
        verdict = review_path(written, puzzle, brief)
        return replace(
            verdict, sentences=verdict.sentences + [say("review.only-path")] * bool(counted)
        )
    count = int(str(number).replace(",", ""))
    if not counted:
        # No search expands fewer nodes than its path has moves, so a small number is a length.
        shortest = len(shortest_path(*puzzle) or "")
        if _LENGTH_WORDS.search(text) or count <= shortest:
            return review_length(count, shortest, puzzle)
    return (yield from review_count(count, counted[0] if counted else "", puzzle, brief))


def _with_the_rest(text: str, verdict: Verdict) -> Verdict:
    """What else a log says, besides its boards."""
    more = []
    if digits := miscopied_in(text):
        more.append(say("review.miscopied", digits=digits))
    if verdict.kind == "trace" and _CLAIM.search(text):
        more.append(say("review.only-boards"))
    if (
        verdict.stops_short
        and verdict.puzzle
        and is_solvable(verdict.puzzle)
        and NO_PATH.search(text)
    ):
        claim = _review_no_path(verdict.puzzle)
        return replace(verdict, right=False, sentences=claim.sentences + verdict.sentences + more)
    return replace(verdict, sentences=verdict.sentences + more)


def _review_no_path(puzzle: Puzzle) -> Verdict:
    is_right = not is_solvable(puzzle)
    key = "review.no-path.right" if is_right else "review.no-path.wrong"
    return Verdict("moves", is_right, [say(key)], puzzle=puzzle)


def _review_unsolvable(kind: Kind, puzzle: Puzzle) -> Verdict:
    sentences = [say("review.unsolvable")]
    if name := reachable_goal(puzzle):
        goal = spell_compactly(NAMED_GOALS[name](puzzle.shape), puzzle.shape)
        sentences.append(say("review.can-reach", goal=goal))
    return Verdict(kind, False, sentences, puzzle=puzzle)


def _puzzle(start: Board | None, goal: Board | None, shape: Shape, brief: Brief) -> Puzzle | None:
    """From what the work states and what the brief does."""
    if shape == brief.shape and brief.is_hint:
        start, goal = start or brief.start, goal or brief.goal
    elif not brief.is_hint:
        start, goal = brief.start or start, brief.goal or goal
    return Puzzle(start, goal or blank_last(shape), shape) if start else None


def _review_boards(found: list[Found], shape: Shape, brief: Brief) -> Work[Verdict]:
    """A row of boards that are each one move from the last is both a path and a trace."""
    steps, stated = without_heading(found)
    boards = [each.board for each in steps]
    boards = boards[boards[0] == boards[1] :]  # the start may be printed as a heading too
    if not is_path(boards, shape) or (not brief.is_hint and brief.start not in (None, boards[0])):
        return (yield from review_log(found, shape, brief))
    puzzle = Puzzle(boards[0], likely_goal(boards[0], boards, shape, brief, stated)[0], shape)
    as_path = review_path(Written(letters_along(boards, shape)), puzzle, brief)
    if as_path.right and "algorithm" not in brief.named:
        return as_path
    as_trace = yield from review_log(found, shape, brief)
    if as_path.right and not as_trace.right:
        return as_path
    also = [say("review.as-path", verdict=as_path.sentences[0])] * (boards[-1] == puzzle.goal)
    return replace(as_trace, sentences=as_trace.sentences + also)
