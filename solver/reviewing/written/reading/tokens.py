"""The words and numbers of a line that matter, in English and Chinese."""

import re
from typing import Literal, NamedTuple, cast

from solver.judging.finding.runs import FILL, MARK, by_pattern

Role = Literal[
    "start", "goal", "taken", "child", "open", "closed", "parent", "path", "aside", "owner"
]
Kind = Literal["board", "name", "value", "sum", "number", "step", "more", "stop", "label"]

_LISTS = r"open|closed?|frontier|fringe|(?:priority )?queue|stack|heap|visited|explored|队列|栈"
_LABELS: dict[Role | None, str] = {
    # These only look like labels.
    None: (
        rf"(?:from|in|into|to|off|on|onto|of) (?:the )?(?:{_LISTS})|从 ?(?:{_LISTS})"
        rf"|(?:{_LISTS}) ?表?(?:中|里|长度|大小)|[加放移]入 ?closed?"
        rf"|(?:{_LISTS})[ _](?:size|len\w*)"
        r"|not (?:the |a )?goal|to (?:the )?goal(?!\W*\ue000)|goal[ -]test|[不非]是?目标"
        r"|already \w+|path[ _]cost|有解|无解|求解"
        r"|(?:cho[so]+e|pick|take|select) (?:up|down|left|right)|选择?向?[上下左右]"
    ),
    "aside": (
        r"(?:not|never|n't) (?:be |been )?(?:expand|cho|pick|tak|select|visit)\w*"
        r"|(?:[不未]|没有?)被?(?:选择?|扩展|取出)"
        r"|after \w+ing|same as|与|skip\w*|duplicates?|discard\w*|跳过|舍[弃去]"
    ),
    "owner": r"(?:(?<=children )|(?<=ors )|(?<=ours ))of(?= (?:node )?(?:\ue000|(?-i:[A-Z])\d*\b))",
    "start": r"start(?:s|ing)?(?: from)?|initial|init|root|初始|起始|起点|初态",
    "goal": r"goal|target(?![/\\])|final state|目标|终点|终态",
    "closed": r"closed?|visited(?! order)|explored(?! order)|已访问|已扩展",
    "open": r"open|frontier|fringe|queue|stack|heap|队列|待扩展|(?<![出入])栈",
    "child": (
        r"child(?:ren)?|successors?|succ|neighbou?rs?|gen|generat(?:e[sd]?|ing)|giv(?:es?|ing)"
        r"|leads to|yields|produces|get|push(?:e[sd]|ing)?|enqueue[sd]?"
        r"|add(?:s|ed|ing)?|insert(?:ed)?"
        r"|子[节结]点|子状态|后继|生成|得到|产生|入队|入栈|邻居|[加放]入(?: ?open)?|扩展[出得]"
    ),
    "taken": (
        r"expan(?:d(?:s|ed|ing)?|sions?)|tak(?:e[sn]?|ing)|took|pop(?:s|ped|ping)?|dequeue[sd]?"
        r"|visit(?:s|ing|ed)?|select(?:s|ed|ing)?|cho(?:ose|sen?|osing)|pick(?:s|ed|ing)?|current"
        r"|explor(?:ed?|ing)|remov(?:ed?|ing)|process(?:ing)?|examin(?:e|ing)"
        r"|扩展|拓展|展开|取出|选[择中取]?|当前|弹出|访问|出队|出栈|考察"
    ),
    "parent": r"parent|prev(?:ious)?|from|父",
    "path": r"path|solution|route|路径|路线|[优的]解",
}
NUMBER = r"\d{1,7}(?:\.\d{1,17})?(?!\d)"
_TERMS = rf"\(?{NUMBER}\)?(?: ?[+×*] ?{NUMBER}){{0,30}}"
_VALUE_WORDS = (
    r"depth|level|cost|priority|heuristic|manhattan|misplaced|score|深度|代价|估价值?|启发值?"
)
_TOKEN = re.compile(
    rf"(?P<board>{MARK}{FILL}*+)"
    r"|(?P<step>(?<![a-z])(?:step|iter(?:ation)?|round|expansion|move) ?#?\d+|步骤 ?\d+"
    r"|第 ?[\d一二三四五六七八九十]+ ?(?:[步轮]|次(?:迭代)?)"
    r"|^[^\w\ue000]{0,9}?(?:\(\d+\)|#\d+|\d+[.):](?!\d)|[一二三四五六七八九十]+,))"
    rf"|(?P<value>(?<![a-z])(?:(?P<letter>[fghdwp])(?:[*'^]|_?(?:score|cost|val(?:ue)?)|值)?"
    rf"(?: ?\((?P<of>[a-z]\w{{0,5}})\))? ?"
    # `F: 7` and `F(7)` are of a node that is called F.
    r"(?:=|(?-i:(?<![A-Z]))(?:[:为是]|is |of )|(?-i:(?<=[fgh])|(?<=[fgh] ))(?=\(\d)"
    r"|(?-i:(?<=[fgh] )))"
    rf"|(?P<word>{_VALUE_WORDS}) ?(?:[=:为]|is )?)"
    rf" {{0,3}}(?:[fghdwpn() +]{{3,12}}= ?)?(?P<terms>{_TERMS}(?: ?= ?{_TERMS}){{0,2}}))"
    rf"|(?P<sum>{NUMBER} ?\+ ?{NUMBER}(?: ?= ?{NUMBER})?)"
    r"|(?P<name>(?<![a-z\d_])(?:(?-i:[A-Z]_?\d{0,6}|[a-eijm-t]\d{1,6})(?![\w*']|:\\)"
    r"|node ?\d{1,4}(?!\d))"
    r"|(?:[节结]点|状态)\d{1,4}(?![\d个]))"
    + "".join(
        rf"|(?P<{role or 'noise'}>(?<![a-z])(?:{words})(?![a-z])|(?=[^\x00-\x7f])(?:{words}))"
        for role, words in _LABELS.items()
    )
    + rf"|(?P<number>(?<![\w.]){NUMBER})"
    r"|(?P<more>\.\.\.|(?<![a-z])etc\b|and so on|省略)"
    r"|(?P<stop>[.!?](?= |$))",
    re.IGNORECASE | re.ASCII,
)
_WORD = re.compile(r"[a-zA-Z]{2,}|[\u4e00-\u9fff]{1,2}")
_LOOKS_BACK = re.compile(r"(?:\b(?:is|as) (?:the |our )?|[为是]|<-+ ?|← ?)$")
_ARTICLE = re.compile(r"[AI] (?!is|has|was|and|with|gives|to\b)[a-z]{2}")


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int
    words_before: int
    """Since the last token."""
    role: Role | None = None
    looks_back: bool = False
    """Whether a label speaks of the board before it, as in `(goal)`."""
    slot: str = ""
    """What a number is called."""
    mark_before: str = ""
    of: tuple[int, int] | None = None
    """Where the name stands in `f(B) = 5`."""


def tokens_in(text: str) -> list[Token]:
    return _tokens(text, None)


@by_pattern
def _tokens(text: str, _: None) -> list[Token]:
    tokens: list[Token] = []
    done = 0
    for found in _TOKEN.finditer(text):
        kind, (start, end) = found.lastgroup, found.span()
        if kind == "noise" or (kind == "name" and _is_an_article(text, start)):
            continue
        token = Token("label", start, end, len(_WORD.findall(text, done, start)))
        before = text[max(done, start - 12) : start]
        if kind in _LABELS:
            looks_back = bool(_LOOKS_BACK.search(before)) or text.startswith(")", end)
            token = token._replace(role=cast(Role, kind), looks_back=looks_back)
        elif kind == "value":
            slot = (found["letter"] or found["word"]).lower()
            of = found.span("of") if found["of"] else None
            token = token._replace(kind="value", start=found.start("terms"), slot=slot, of=of)
        else:
            token = token._replace(kind=cast(Kind, kind), mark_before=before.strip()[-1:])
        tokens.append(token)
        done = end
    return tokens


def _is_an_article(text: str, at: int) -> bool:
    """`A` and `I` may be words."""
    begins_a_sentence = text[max(0, at - 2) : at].strip() in ("", ".")
    return bool(_ARTICLE.match(text, at)) and (text[at] == "I" or begins_a_sentence)


def word_count(text: str) -> int:
    return len(_WORD.findall(text))
