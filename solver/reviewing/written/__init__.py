"""Review of written work: a path, a length, a count, a trace or a log.

A text is read whole or not judged. `reading` says what is in it, and `checks` hold that to the
puzzle. `answers` gives the verdict on a text with no search in it. For one with a search,
`searches` judges one reading, and `choosing` picks among the readings.
"""

import re
from dataclasses import replace

from solver.judging.finding import shape_in, tidied
from solver.judging.finding.runs import is_whole
from solver.judging.forms import paths_in
from solver.judging.verdicts import NO_PATH
from solver.messages import InputError, quoted, say
from solver.messages.work import Work
from solver.puzzle.board import Puzzle, blank_last, spell_compactly
from solver.reviewing.verdict import Brief, Verdict, undecided
from solver.reviewing.written.answers import kind_of, review_answer
from solver.reviewing.written.choosing import review_sheet
from solver.reviewing.written.reading.claims import claims_in
from solver.reviewing.written.reading.exported import as_plain_text
from solver.reviewing.written.reading.method import method_named_in
from solver.reviewing.written.reading.sheet import Sheet, read_sheet

MOST_CHARACTERS = 50_000_000
_TAKES_BACK = re.compile(
    r"\b(?:oops|scratch that|no,? wait|redo|correction|i meant?)\b|~~|更正|[写算]错了|划掉", re.I
)
_OTHER_LANGUAGE = re.compile(r"^[ \t]*+(?:#include\b|public (?:class|static)|function \w+\()", re.M)


def review_text(text: str, brief: Brief) -> Work[Verdict]:
    """Any work but a program."""
    if len(text) > MOST_CHARACTERS:
        return undecided(None, "review.too-large", limit=MOST_CHARACTERS)
    if _OTHER_LANGUAGE.search(text):
        return undecided("program", "review.not-python")
    text = tidied(as_plain_text(text))
    shape = shape_in(text, brief.shape) if brief.is_hint or not brief.shape else brief.shape
    sheet = read_sheet(text, shape)
    brief = brief._replace(named=method_named_in(text, brief.named))
    has_a_search = any(each.role != "aside" and each is not sheet.start for each in sheet.body)
    if has_a_search or (sheet.start and sheet.start.role == "open"):
        verdict = yield from review_sheet(sheet, brief)
    else:
        verdict = yield from _review_answer(sheet, brief)
    names = [choice.name for choice in verdict.readings]
    if names and brief.reading and brief.reading not in names and not brief.is_hint:
        message = say("setting.choice", name="reading", text=quoted(brief.reading), choices=names)
        raise InputError(message, "reading")
    if verdict.right is False and (words := _TAKES_BACK.search(text)):
        sentences = [say("review.corrects-itself", words=words[0]), *verdict.sentences[:1]]
        verdict = replace(verdict, right=None, sentences=sentences, step=None, witness=None)
    return _held_to_the_brief(verdict, sheet, brief)


def _review_answer(sheet: Sheet, brief: Brief) -> Work[Verdict]:
    text, shape = "\n".join(passage.text for passage in sheet.passages), sheet.shape
    paths = [each for each in paths_in(text) if max(each.tiles, default=0) < shape.cells]
    claims = claims_in(text)
    kind = kind_of(paths, claims)
    if not kind and not NO_PATH.search(text):
        return undecided(None, "review.unreadable")
    start, goal = sheet.start and sheet.start.board, sheet.goal
    for board in (start, goal):
        if board and not is_whole(board, shape):
            return undecided(kind, "review.broken.heading", board=spell_compactly(board, shape))
    if brief.shape == shape:
        start, goal = start or brief.start, goal or brief.goal
    if not start:
        return undecided(kind, "review.needs-board")
    puzzle = Puzzle(start, goal or blank_last(shape), shape)
    verdict = yield from review_answer(text, paths, claims, puzzle, brief._replace(goal=goal))
    return replace(verdict, puzzle=puzzle)


def _held_to_the_brief(verdict: Verdict, sheet: Sheet, brief: Brief) -> Verdict:
    """Work on another puzzle than the one that was set is neither right nor wrong for that one."""
    if brief.is_hint or not verdict.puzzle or verdict.readings:
        return verdict
    start, _, shape = verdict.puzzle
    for name, own, given in (("start", start, brief.start), ("goal", sheet.goal, brief.goal)):
        if own and given and own != given:
            boards = {"own": spell_compactly(own, shape), "given": spell_compactly(given, shape)}
            sentence = say(f"review.other.{name}", **boards)
            return replace(verdict, right=None, sentences=[sentence, *verdict.sentences])
    return verdict
