"""Words. They never add to a board: they only say what the next one is."""

import re
from enum import Enum, auto
from typing import NamedTuple

from solver.puzzle.board import NAMED_GOALS


class Role(Enum):
    UNLABELLED = auto()
    NAMED = auto()
    NUMBERED = auto()
    START = auto()
    GOAL = auto()
    UNSURE = auto()
    """The words speak of a goal, but may not mean that this board is it."""


class Label(NamedTuple):
    role: Role = Role.UNLABELLED
    line: int = 0
    text: str = ""
    is_title: bool = False
    """Whether it is prose on a line of its own, which points at no board."""
    columns: tuple[Role, ...] = ()
    """As a heading such as `Start  Goal`, the roles of two boards that stand side by side."""


GOAL_NAME = re.compile(
    rf"(?<![a-z])(?:{'|'.join(NAMED_GOALS).replace('-', '[-_ ]?')})(?![a-z])", re.I
)

_IN_ENGLISH = {
    "start": "初始|起始|开始|初态|起点|原始",
    "goal": "目标|目標|终止|终态|终点|最终|最終",
    "final": "结束|结果",
    "state": "状态|狀態|棋盘|局面|布局|矩阵|节点|结点",
    "is": "为|是|如下",
    "to": "变成|变为|到|→",
    "blank": "空格",
    "corner": "角|中间|中央",
}
_WORD = re.compile(
    rf"{'|'.join(_IN_ENGLISH.values())}|[A-Z]?[a-z]+?(?=state|board|config)"  # `goalstate`
    r"|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W_]"
)
_STARTS = {"start", "starts", "starting", "initial", "init", "begin", "source", "src"}
_GOALS = {"goal", "goals", "target", "destination", "dest", "dst", "desired", "wanted"}
_LOOSE_GOALS = {"final", "end", "ending", "finish", "solved", "result"}
"""These head other things too: a final exam, the end of a file."""
_SYMBOLS = dict.fromkeys(("s", "s0", "st", "from", "before"), "start")
_SYMBOLS |= dict.fromkeys(("g", "sg", "ed", "to", "into", "after"), "goal")
"""These name a role only as the whole of a label."""
_PLACES = {"first", "centre", "center", "middle", "corner", "top", "left"}
_FILLERS = {
    *("state", "board", "config", "configuration", "node", "position", "layout", "arrangement"),
    *("puzzle", "matrix", "grid", "tiles", "problem", "case", "example", "exercise"),
    *("the", "a", "our", "this", "all", "of", "for", "with", "and", "to", "is", "as", "follows"),
}


def words_in(text: str) -> list[str]:
    """In small letters and in English. `goalState` and `goal_state` are two words each."""
    return [
        next(
            (english for english, all in _IN_ENGLISH.items() if word in all.split("|")),
            word.lower(),
        )
        for word in _WORD.findall(text)
    ]


def label_of(text: str, line: int, *, is_before_board: bool) -> Label:
    text = text.strip()
    words = words_in(text)
    words = [_SYMBOLS[whole]] if (whole := "".join(words)) in _SYMBOLS else words
    points = is_before_board or text.rstrip("[{( ").endswith((":", "=")) or words[-1:] == ["is"]
    named = [word for word in words if word in _STARTS | _GOALS | _LOOSE_GOALS]
    is_plain = all(word in named or word in _FILLERS or word.isdigit() for word in words)
    roles = [*dict.fromkeys(Role.START if word in _STARTS else Role.GOAL for word in named)]
    label = Label(Role.UNSURE, line, text, is_title=not points and not is_plain)
    if not roles:
        is_twice = re.fullmatch(r"\S+( \S+)?(\t+|  +)\S+( \S+)?", text) is not None  # `Easy   Hard`
        role = Role.NUMBERED if any(word.isdigit() for word in words) else Role.NAMED
        return label._replace(role=role, columns=(role, role) * is_twice)
    if len(roles) == 2:
        is_start = points and not is_plain and named[-1] in _STARTS
        return label._replace(role=Role.START if is_start else Role.UNSURE, columns=tuple(roles))
    if roles == [Role.START]:
        return label._replace(role=Role.START)
    if words == named and named[0] in _LOOSE_GOALS and not points:
        return label._replace(is_title=True)
    variable = re.search(r"(\w+)[\s\d\[\]]*=[\s\[{(]*$", text)  # `static final int[] GOAL =`
    is_goal = is_plain or (variable and named[-1] in words_in(variable[1]))
    return label._replace(role=Role.GOAL) if is_goal else label


def describes_a_goal(text: str) -> bool:
    """`Goal: spiral` is meant to set the goal. `Goal: find a shortest path` is a title."""
    head, mark, value = re.split("([:=]|$)", text, maxsplit=1)
    words, said = words_in(text), words_in(value)
    if {*words} & _GOALS and "blank" in words and {*words} & _PLACES:
        return True
    is_goal = label_of(head, 0, is_before_board=True).role is Role.GOAL
    return is_goal and bool(said) and (mark == "=" or len(said) < 3 or any(map(str.isdigit, said)))


def joined(earlier: Label, later: Label) -> Label:
    """Two labels with no board between them. The later says more, unless it names no role."""
    if later.role is Role.UNLABELLED:
        return earlier
    if later.role is Role.NAMED and earlier.role is not Role.UNLABELLED:
        return earlier._replace(role=Role.UNSURE) if earlier.role is Role.GOAL else earlier
    if later.role is Role.NUMBERED and earlier.role in (Role.START, Role.GOAL):
        return joined(earlier, later._replace(role=Role.NAMED))
    return later._replace(columns=later.columns or earlier.columns)
