"""Which reading of a written search is judged.

It is right if one reading that accounts for all of it is right, and wrong only if all are. Where
only a reading that goes against the text is right, the user is asked.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from solver.judging.finding.runs import is_whole
from solver.judging.forms import is_path
from solver.messages import say
from solver.messages.work import Work
from solver.puzzle.board import NAMED_GOALS, Board, Puzzle, blank_last, spell_compactly, transposed
from solver.puzzle.moves import successors
from solver.puzzle.parity import is_solvable
from solver.reviewing.verdict import Brief, Choice, Verdict, undecided
from solver.reviewing.written.checks.faults import Search
from solver.reviewing.written.reading.mentions import Mention
from solver.reviewing.written.reading.sheet import Sheet, is_mostly_a_path
from solver.reviewing.written.reading.steps import Steps, readings_of
from solver.reviewing.written.searches import review_as_a_path, review_search

MOST_BOARDS = 500_000
_ENOUGH_TO_GUESS_A_GOAL = 5
_AS_A_PATH = ("path", "backwards")
_FROM_THE_GOAL = ("reverse-bfs", "table")
_OF_THE_ORDER = ("review.miss.order", "review.miss.again")
_SAMPLE = 200


class _Judged(NamedTuple):
    steps: Steps
    verdict: Verdict
    unexplained: int
    """How many of the text's boards this reading cannot account for."""

    @property
    def has_right_steps(self) -> bool:
        """The answer that follows them may still be wrong."""
        verdict = self.verdict
        return bool(verdict.right) or (verdict.kind, verdict.right, verdict.step) == (
            "trace",
            False,
            None,
        )


def review_sheet(sheet: Sheet, brief: Brief) -> Work[Verdict]:
    if len(sheet.body) > MOST_BOARDS:
        return undecided("trace", "review.too-long", limit=MOST_BOARDS)
    if name := sheet.unknown_name:
        return undecided("trace", "review.unknown-name", name=name.name, line=name.line)
    judged: list[_Judged] = []
    for steps, read_as in _readings(sheet, brief):
        each = yield from _judge(steps, read_as, brief)
        judged += [each] if each else []
        if each and each.has_right_steps and not steps.is_offered:
            return each.verdict
        if each and each.verdict.right:
            break
    own = [each for each in judged if not each.steps.is_offered]
    likeliest = min(own, key=lambda each: _unlikeliness(each, own), default=None)
    if judged and judged[-1].verdict.right:
        return _asking([likeliest, judged[-1]] if likeliest else judged[-1:], brief)
    if not likeliest or likeliest.unexplained > max(3, len(sheet.body) // 4):
        return undecided("trace", "review.no-order")
    verdict = likeliest.verdict
    is_out_of_turn = verdict.sentences[0].key in _OF_THE_ORDER and not verdict.mistakes
    if verdict.right is False and is_out_of_turn and not likeliest.steps.has_an_order:
        return replace(
            verdict, right=None, sentences=[say("review.which-steps"), *verdict.sentences]
        )
    return verdict


def _unlikeliness(judged: _Judged, every: list[_Judged]) -> tuple[int, int, float]:
    """The reading that explains most, then the text's own, then the one that is right longest."""
    rank = 0 if judged.steps.is_marked else 1
    if judged.steps.name == "path":
        # Any path fits a depth-first search, but to fit a greedy one is no chance.
        fits = {each.verdict.fits[0]["algorithm"] for each in every if each.verdict.fits}
        ends_on_the_goal = judged.steps.taken[-1].board in (judged.verdict.puzzle or ())
        is_likelier = (ends_on_the_goal or judged is every[0]) and fits <= {"dfs", "astar", "bfs"}
        has_a_detour = not judged.unexplained and judged.verdict.step is not None
        is_likelier = is_likelier and not (has_a_detour and judged is not every[0])
        rank = 0 if is_likelier else 2
    return judged.unexplained, rank, -(judged.verdict.step or inf)


def _asking(judged: list[_Judged], brief: Brief) -> Verdict:
    verdicts = {each.steps.name: each.verdict for each in judged}
    choices = [Choice(name, say(f"review.reading.{name}")) for name in verdicts]
    if brief.reading in verdicts:
        return replace(verdicts[brief.reading], reading=brief.reading, readings=choices)
    right = judged[-1].verdict
    sentences = [say("review.only-if", reading=choices[-1].label)]
    if len(judged) > 1:
        sentences += [say("review.otherwise"), judged[0].verdict.sentences[0]]
    return Verdict(right.kind, None, sentences, puzzle=right.puzzle, readings=choices)


def _readings(sheet: Sheet, brief: Brief) -> Iterator[tuple[Steps, Sheet]]:
    """A row of boards that are each one move from the last is both a path and a search."""
    is_a_row = all(each.role in (None, "taken", "aside") for each in sheet.body)
    row = _without_repeats([each for each in sheet.body if each.role != "aside"])
    may_be_a_path = is_a_row and len(row) > 1 and is_mostly_a_path(row[:_SAMPLE], sheet.shape)
    is_labelled = sum(each.role == "taken" for each in row) > 1
    path = Steps("path", row, is_offered=is_labelled)
    is_a_path_first = may_be_a_path and not is_labelled
    is_a_path_first = is_a_path_first and (bool(sheet.path) or "algorithm" not in brief.named)
    if is_a_path_first:
        yield path, sheet
    is_surely_a_path = is_a_path_first and is_path([each.board for each in row], sheet.shape)
    if not (is_surely_a_path and sheet.path):
        for steps in readings_of(sheet):
            yield steps, sheet
    if may_be_a_path:
        if not is_a_path_first:
            yield path, sheet
        yield Steps("backwards", row[::-1], is_offered=True), sheet._replace(start=None)
    if sheet.shape.rows == sheet.shape.columns and len(sheet.body) <= _SAMPLE * _SAMPLE:
        turned = _by_columns(sheet)
        for steps in [*readings_of(turned)][:1]:
            yield steps._replace(name="columns", is_offered=True), turned


def _without_repeats(mentions: list[Mention]) -> list[Mention]:
    return [m for at, m in enumerate(mentions) if not at or m.board != mentions[at - 1].board]


def _by_columns(sheet: Sheet) -> Sheet:
    def turned(mention: Mention) -> Mention:
        is_square = len(mention.board) == sheet.shape.cells
        return replace(mention, board=transposed(mention.board) if is_square else mention.board)

    return sheet._replace(
        start=sheet.start and turned(sheet.start),
        goal=sheet.goal and transposed(sheet.goal),
        body=[*map(turned, sheet.body)],
        path=[*map(turned, sheet.path)],
    )


def _judge(steps: Steps, sheet: Sheet, brief: Brief) -> Work[_Judged | None]:
    """For each goal that it may have. None if this reading is not worth a verdict."""
    start, taken = _start_and_steps(steps, sheet, brief)
    mentions = sheet.body
    if sheet.start and sheet.start.role == "start":
        mentions = [sheet.start, *mentions]
    elif taken[0].role == "start":
        mentions = [taken[0], *mentions]
    if not is_whole(start, sheet.shape):
        return None
    goals = _goals(start, [each.board for each in taken], sheet, brief)
    searches = [Search(Puzzle(start, goal, sheet.shape), taken, mentions) for goal, _ in goals]
    unexplained = _unexplained(searches[0])
    if unexplained > max(3, len(mentions) // 4):
        return None
    verdicts = []
    for search, (goal, is_guessed) in zip(searches, goals, strict=True):
        review = review_as_a_path if steps.name in _AS_A_PATH else review_search
        verdict = replace((yield from review(search, sheet, brief)), puzzle=search.puzzle)
        if is_guessed and verdict.right is False:
            question = say("review.which-goal", goal=spell_compactly(goal, sheet.shape))
            verdict = replace(verdict, right=None, sentences=[question, *verdict.sentences[:1]])
        verdicts.append(verdict)
        if verdict.right:
            return _Judged(steps, verdict, unexplained)
    return _Judged(steps, verdicts[0], unexplained)


def _start_and_steps(steps: Steps, sheet: Sheet, brief: Brief) -> tuple[Board, list[Mention]]:
    """Many leave the start out of their steps."""
    first = steps.taken[0]
    given = sheet.start.board if sheet.start else None if brief.is_hint else brief.start
    if brief.named.get("algorithm") in _FROM_THE_GOAL:
        return given or steps.taken[-1].board, steps.taken
    start = given or first.board
    if is_whole(start, sheet.shape) and first.board in successors(start, sheet.shape).values():
        return start, [sheet.start or Mention(start, first.line, "start"), *steps.taken]
    return start, steps.taken


def _goals(
    start: Board, boards: list[Board], sheet: Sheet, brief: Brief
) -> list[tuple[Board, bool]]:
    """The likeliest first, each with whether it is a guess."""
    shape = sheet.shape
    if given := (not brief.is_hint and brief.goal) or sheet.goal:
        return [(given, False)]
    set_goal = brief.goal if brief.goal and len(brief.goal) == shape.cells else blank_last(shape)
    usual = dict.fromkeys([set_goal, *(goal(shape) for goal in NAMED_GOALS.values())])
    reachable = [g for g in usual if g != start and is_solvable(Puzzle(start, g, shape))]
    last = boards[-1] if is_whole(boards[-1], shape) else start
    written = {each.board for each in sheet.body}
    for reached in ([last], successors(last, shape).values(), written):
        for goal in reachable:
            if goal in reached:
                return [(goal, False)]
    goals = [(goal, goal != set_goal) for goal in reachable] or [(set_goal, True)]
    if len(boards) < _ENOUGH_TO_GUESS_A_GOAL:
        return goals[:1]
    return goals if is_path(boards, shape) else [*goals, (last, True)]


def _unexplained(search: Search) -> int:
    """Boards that no earlier step makes, and steps that take a board once more."""
    start, goal, _ = search.puzzle
    made_at, first = search.made_at, search.first_taken_at
    orphans = {b for b, step in first.items() if made_at.get(b, step + 1) > step}
    strays = {each.board for each in search.others if each.board not in made_at}
    return len((orphans | strays) - {start, goal})
