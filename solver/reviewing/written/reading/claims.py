"""The lengths and counts that a text gives."""

import re
from typing import Literal, NamedTuple

from solver.judging.finding.runs import FILL, MARK
from solver.reviewing.written.reading.number_words import with_digits

Quantity = Literal["length", "steps", "cost", "expanded", "generated", "nodes", "bare", "other"]

_NUMBER = re.compile(r"(?<![\w.])(?:\d{1,3}(?:,\d{3})++|\d{1,12}+)(?:\.\d+)?(?!\d)", re.ASCII)
_DEPTH_OF_THE_GOAL = re.compile(
    r"depth of (?:the )?(?:goal|solution)(?: node| state)?|目标[节结]点的?深度"
)
_LEADERS = re.compile(r"(?:\.{3,}+|\?) *+(?=\d)")
"""What may lead from a question to its answer."""
_ORDINAL = re.compile(r"\(\d+\)|(?:^|\n)\d+(?:\)|\. )")
_CLAUSE_END = re.compile(r"[,;\n|]|[.!?](?: |$)|\band\b|\bwith\b|\bbut\b")
_WORDS: dict[Quantity, str] = {
    "other": (
        r"max|limit|bound|threshold|frontier|queue|open|fringe|time|memory|ram|size|branch|weight"
        r"|width|at most|heuristic|inversion|skip|prun|dupl|iteration"
        r"|迭代|最大|界限|阈值|时间|用时|耗时|内存"
    ),
    "expanded": r"expan|扩展|拓展|展开",
    "generated": r"generat|creat|生成|产生",
    "nodes": r"node|state|visit|explor|examin|check|taken|popped|closed|[节结]点|状态|访问|考察",
    "cost": r"cost|代价",
    "length": r"length|how long|moves|move\b|depth|slides|长度|步数|深度|次移动|移动次数",
    "steps": r"step|步",
}
_WAYS: tuple[Quantity, ...] = ("expanded", "generated")
_QUANTITIES = {name: re.compile(words) for name, words in _WORDS.items()}
_NUMBERS_SOMETHING = re.compile(
    r"(?:\b(?:question|q|problem|ex|exercise|hw|homework|assignment|lab|part|task|no|id|page|week"
    r"|section|case|test|answer(?= \d+\W*$)|step|move|tile|level|round|iteration|cs|v"
    r"|ai|sheet)\.? ?#?"
    r"|(?:every|each|per|unit) (?:move |step )?costs?(?: is| of| =)?|每一?步的?代价都?[为是=]?"
    r"|\bno\.:|[#第题]|学号:?|作业|实验|习题|^\W*(?=\d+[.):] )|\dx"
    r"|[=+] ?(?=\d+ ?[+=])|\b[fgh]\d?(?:\(\w+\))? ?= ?) ?$"
)
_IS_NO_QUANTITY = re.compile(
    r"[- ]?(?:puzzle|数码|x ?\d|[a-z]\)|st\b|nd\b|rd\b|th\b|[班级号]|\(\w\))"
)
_HAS_A_UNIT = re.compile(r" ?(?:%|[mµ]?s\b|sec|min|[kmg]i?b\b|毫?秒)")
_LAST_WORDS = re.compile(r"(?:(?<!\S)\S{1,24}\s+){0,3}\S{0,24}$")
_FIRST_WORDS = re.compile(r"\S{0,12}(?:\s+[^\s(]{1,12}(?!\S)){0,2}")
_OF_THE_PATH = re.compile(r"move|solution|solved|path|shortest|optimal|最|移动|解")
_OF_SEARCHING = re.compile(
    r"node|visit|explor|examin|check|expan|generat|creat|through|[节结]点|访问|考察|扩展|生成"
)
"""`Six states` alone may be those of the path."""
_OF_THE_SEARCH = re.compile(r"found|after|search|找到|搜索")
_REACH = 60


class Claim(NamedTuple):
    quantity: Quantity
    number: int
    words: str
    """Its clause."""


def claims_in(text: str) -> list[Claim]:
    text = _DEPTH_OF_THE_GOAL.sub("depth", with_digits(text.lower().replace(FILL, "")))
    text = _LEADERS.sub(": ", text).replace("__", " ")
    numbers = [*_NUMBER.finditer(text)]
    edges = [0, *(edge for number in numbers for edge in number.span()), len(text)]
    claims = []
    for at, number in enumerate(numbers):
        before = text[max(edges[2 * at], number.start() - _REACH) : number.start()]
        after = text[number.end() : min(edges[2 * at + 3], number.end() + _REACH)]
        is_an_ordinal = _ORDINAL.match(text, max(0, number.start() - 1)) is not None
        is_in_a_row = after.isspace() and "\n" not in after and at + 1 < len(numbers)
        if (
            is_an_ordinal
            or is_in_a_row
            or _NUMBERS_SOMETHING.search(before)
            or _IS_NO_QUANTITY.match(after)
        ):
            continue
        # The line above is its label only if that ends in a colon.
        before = _CLAUSE_END.split(re.sub(r":\s+$", ": ", before))[-1]
        after, *later = _CLAUSE_END.split(after, maxsplit=1)
        is_next_label = not later and at + 1 < len(numbers) and bool(before.strip())
        quantity = _quantity(before, "" if is_next_label and _leads(before) else after)
        if "." in number[0] or _HAS_A_UNIT.match(after) or MARK in before:
            is_said = MARK in before and _quantity("", after) != "bare"
            quantity = quantity if is_said else "other"
        words = _LAST_WORDS.search(before)[0] + number[0] + _FIRST_WORDS.match(after)[0]  # type: ignore[index]
        words = " ".join(words.replace(MARK, "").split()).strip(" :=\"'-*")
        claims.append(Claim(quantity, int(float(number[0].replace(",", ""))), words))
    return claims


def _leads(before: str) -> bool:
    """In `expanded 5 generated 9` the word after the 5 is the 9's."""
    return bool(re.search(r"(?:[:=]|ed|length|depth|cost|数|长度)[\s\]\"]*$", before))


def _quantity(before: str, after: str) -> Quantity:
    """The words right after a number say most. Those before it may say which nodes."""
    first_words = " ".join(after.strip(" -个").split()[:2])
    unit = next((name for name, words in _QUANTITIES.items() if words.search(first_words)), None)
    # For each kind of word, where the last one before the number ends.
    ends = {
        name: word.end() for name, words in _QUANTITIES.items() for word in words.finditer(before)
    }
    nearest = max(ends, key=ends.__getitem__, default=None)
    if "other" in ends and len(before[ends["other"] :].split()) <= 2 and unit != "nodes":
        return "other"
    quantity = unit or nearest or "bare"
    if quantity == "nodes":
        places = (after, before) if unit else (before[-30:],)
        ways = (way for place in places for way in _WAYS if _QUANTITIES[way].search(place))
        is_of_the_search = _OF_SEARCHING.search(before + after) and "max" not in before
        return next(ways, "nodes") if is_of_the_search else "other"
    is_of_the_path = _OF_THE_PATH.search(before + after) and not _OF_THE_SEARCH.search(before)
    return "length" if quantity == "steps" and is_of_the_path else quantity
