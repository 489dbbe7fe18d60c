"""A whole text: its start and goal, its search, its path, and the words around them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.judging.finding.runs import MARK, next_to
from solver.puzzle.board import Board, Shape
from solver.reviewing.written.reading.mentions import Mention
from solver.reviewing.written.reading.passages import Passage, passages_in

_THREE_VALUES = re.compile(r"\b([fgh]), ?([fgh]), ?([fgh])\)? ?[:=] ?\(?(\d+), ?(\d+), ?(\d+)")
_LIKE_MOVES = {*"UDLR"}
_IN_A_SEARCH = ("taken", "open", "closed")


class Sheet(NamedTuple):
    shape: Shape
    start: Mention | None
    goal: Board | None
    """These two only where the text states them."""
    body: list[Mention]
    path: list[Mention]
    """The boards that it calls its path."""
    passages: list[Passage]
    unknown_name: Mention | None = None

    def words_outside(self, first_line: int, last_line: int) -> str:
        """What stands before and after some lines, and on them before and after their boards."""
        texts = []
        for line, text, mentions in self.passages:
            is_in_the_search = any(each.role not in ("start", "goal", "path") for each in mentions)
            if not (first_line < line < last_line) and not is_in_the_search:
                texts.append(text.replace("→", " ") if mentions else text)
            elif line == last_line or (line > last_line and len(mentions) == 1):
                texts.append(MARK + text.rpartition(MARK)[2].replace("→", " "))
        return "\n".join(texts)


def read_sheet(text: str, shape: Shape) -> Sheet:
    passages = [*passages_in(_THREE_VALUES.sub(r"\1=\4 \2=\5 \3=\6", text), shape)]
    mentions = [each for passage in passages for each in passage.mentions]
    unknown = _give_boards_to_names(mentions)
    mentions = [each for each in mentions if each.board]
    for passage in passages:
        passage.mentions[:] = [each for each in passage.mentions if each.board]
    start, goal = _start_and_goal(mentions, shape)
    body = [each for each in mentions if each.role not in ("start", "goal")]
    path = _path_among(body, shape)
    _tell_lists_from_steps(body, shape)
    body = [each for each in body if each.role != "path"]
    return Sheet(shape, start, goal, body, path, passages, unknown)


def _give_boards_to_names(mentions: list[Mention]) -> Mention | None:
    """Also gives the first name in a search that stands for none."""
    named = [each for each in mentions if each.name and each.board]
    if {each.name for each in named} <= _LIKE_MOVES:
        return None
    has_letters = any(len(each.name) == 1 and each.name not in _LIKE_MOVES for each in named)
    boards = {each.name: each.board for each in reversed(named)}
    unknown = []
    for each in mentions:
        if each.name in _LIKE_MOVES and not has_letters:
            continue
        if each.board:
            boards[each.name] = each.board
        elif each.name in boards:
            each.board = boards[each.name]
        elif each.name not in _LIKE_MOVES and (has_letters or each.name[1:]):
            unknown.append(each)
    # A path may be in letters that are names too.
    spoilt = {each.group for each in mentions if each.role == "path" and not each.board}
    for each in mentions:
        if each.group in spoilt and not each.is_written_out:
            each.board = b""
    return next((each for each in unknown if each.role in _IN_A_SEARCH), None)


def _start_and_goal(mentions: list[Mention], shape: Shape) -> tuple[Mention | None, Board | None]:
    """They head the work. A board that is called so later on is a part of it like any other."""
    start = goal = None
    roles = {each.group: each.role for each in mentions if each.role not in ("start", "goal")}
    others: set[Board] = set()
    for each in mentions:
        if each.role == "start" and not start and not others:
            start = each
        elif (
            each.role == "goal"
            and not goal
            and len(others | {start.board} if start else others) < 2
        ):
            goal = each.board
        elif each.role in ("start", "goal") and each is not start:
            each.role = roles.get(each.group) if each.group > 0 else None
        if each.role not in ("start", "goal"):
            others.add(each.board)
    if len(mentions) == 2 and not goal and not _are_next_to(mentions[0], mentions[1], shape):
        other = next(each for each in reversed(mentions) if each is not start)
        start = start or mentions[0]
        if other.board != start.board:
            start.role, other.role, goal = "start", "goal", other.board
    if not start and len({each.board for each in mentions if each.role != "goal"}) == 1:
        start = next(each for each in mentions if each.role != "goal")
        start.role = start.role if start.role in _IN_A_SEARCH else "start"
    return start, goal


def _are_next_to(one: Mention, other: Mention, shape: Shape) -> bool:
    return other.board in next_to(one.board, shape)


def is_mostly_a_path(mentions: Sequence[Mention], shape: Shape) -> bool:
    """One miscopied board breaks two moves."""
    breaks = sum(not _are_next_to(a, b, shape) for a, b in pairwise(mentions) if a.board != b.board)
    return breaks <= min(2, len(mentions) // 2)


def _path_among(body: list[Mention], shape: Shape) -> list[Mention]:
    """The last. A log may show the path to each node, and `Solution` may head a whole search."""
    groups = _groups(body, "path")
    path = groups[-1] if groups else []
    is_everything = len(path) == len(body)
    if len(path) < 2 or not (is_mostly_a_path(path, shape) or path[0] is not body[0]):
        path = []
    for group in groups:
        for each in group if group is not path or is_everything else ():
            each.role = "aside" if group is not groups[-1] and len(group) > 1 else None
    return path


def _tell_lists_from_steps(body: list[Mention], shape: Shape) -> None:
    """`Expand A → B, C` takes one board. `Expanded: A, B, C` among such steps sums them up."""
    groups = _groups(body, "taken")
    taken: set[Board] = set()
    for group in groups if len(groups) > 1 else ():
        boards = {each.board for each in group}
        sums_up = len(boards) > 1 and len(boards & taken) >= max(1, len(boards) - 1)
        has_children = not boards.isdisjoint(next_to(group[0].board, shape))
        for each in group:
            if sums_up:
                each.role = "closed"
            elif has_children and each.board != group[0].board:
                each.role = None
        taken |= boards if sums_up else {group[0].board}


def _groups(body: list[Mention], role: str) -> list[list[Mention]]:
    groups: dict[int, list[Mention]] = defaultdict(list)
    for each in body:
        if each.role == role:
            groups[each.group].append(each)
    return [*groups.values()]


def lists_in(sheet: Sheet, role: str) -> list[list[Mention]]:
    return _groups(sheet.body, role)
