"""The algorithm and the options that a piece of work names for itself."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from solver.heuristics import OWN
from solver.judging.finding import tidied
from solver.messages import LANGUAGES, InputError, say
from solver.puzzle.moves import BOARD_ORDERS
from solver.search.algorithms import ALGORITHMS
from solver.search.settings import CHOICES, read_settings

_ALGORITHMS = {
    "idastar": r"\bida(?: ?\*|[-_ ]?star|\b)|(?:iterative[- ]deepening|迭代加深) ?a ?\*",
    "iddfs": r"iterative[-_ ]deepening|\bid(?:df)?s\b(?! ?[:\d])|迭代加深",
    "bidirectional": r"bi-?directional|双向",
    "astar": r"\ba(?:\*|[-_ ]?star\b|星|算法)",
    "greedy": r"greedy|\bgbfs\b|贪[婪心]",
    "ucs": r"uniform[-_ ]cost|\bucs\b|一致代价|等代价|代价一致",
    "bfs": r"\bbfs\b|breadth[-_ ]first|[广宽]度优先",
    "dfs": r"\bd[fl]s\b|depth[-_ ](?:first|limited)|深度优先|深度受限",
    "hill-climbing": r"hill[-_ ]?climb|爬山",
    "beam": r"beam search|束搜索",
}
_ALSO_SAYS = {"idastar": {"astar", "iddfs", "dfs"}, "iddfs": {"dfs"}, "bidirectional": {"bfs"}}
_HEURISTICS = {
    "linear-conflict": r"linear[-_ ]conflict|线性冲突",
    "manhattan": r"manhattan|city[- ]block|曼哈顿",
    "misplaced": r"misplaced|hamming|out of place|错位|不在位|放错|错放",
    "euclidean": r"euclid|欧[几氏式]",
}
_DEPTH_LIMIT = re.compile(
    r"(?:limit|bound|max(?:imum)? depth|\bl ?=|深度(?:界限|限制|上限)|最大深度)"
    r"[^\d\n,.]{0,16}(\d{1,3})\b",
    re.ASCII,
)
_ENDS = 3000
"""So many characters at each end of a text are searched."""


def method_named_in(text: str, given: Mapping[str, object]) -> dict[str, object]:
    """What is `given` comes first."""
    text = text if len(text) < 2 * _ENDS else f"{text[:_ENDS]}\n{text[-_ENDS:]}"
    text = text.lower()
    own = _stated(text)
    if "algorithm" not in own:
        names = {name for name, words in _ALGORITHMS.items() if re.search(words, text, re.ASCII)}
        names -= {other for name in names for other in _ALSO_SAYS.get(name, ())}
        own |= {"algorithm": names.pop()} if len(names) == 1 else {}
    heuristics = [name for name, words in _HEURISTICS.items() if re.search(words, text)]
    if len(heuristics) == 1 or heuristics[:1] == ["linear-conflict"]:
        own.setdefault("heuristic", heuristics[0])
    if limit := _DEPTH_LIMIT.search(text):
        own.setdefault("depth-limit", limit[1])
    algorithm = str(given.get("algorithm") or own.pop("algorithm", ""))
    named: dict[str, object] = {"algorithm": algorithm} if algorithm else {}
    for name in own.keys() & (ALGORITHMS[algorithm].options if algorithm else ["heuristic"]):
        with suppress(InputError):
            named[name] = (
                OWN if own[name] == OWN else read_settings("astar", {name: own[name]}).option(name)
            )
    return {name: value for name, value in named.items() if (name, value) != ("weight", 1)} | {
        **given
    }


def _stated(text: str) -> dict[str, str]:
    """Options as Eightfold's own exports state them: `Ties: Oldest first.` or `ties oldest;`."""
    stated = {}
    for name, (pattern, values) in _spellings().items():
        if found := pattern.search(text):
            stated[name] = values.get(found[1], found[1])
    return stated


@cache
def _spellings() -> dict[str, tuple[re.Pattern[str], dict[str, str]]]:
    """For each option, how it is stated, and the value that each wording stands for."""

    def wordings(key: str, plain: str) -> list[str]:
        return [plain, *(tidied(say(key).render(language)).lower() for language in LANGUAGES)]

    choices = {
        name: CHOICES[name] for name in ("heuristic", "ties", "goal-test", "repeats", "cost")
    }
    choices |= {"heuristic": (*CHOICES["heuristic"], OWN), "algorithm": (*ALGORITHMS,)}
    choices |= {"order": BOARD_ORDERS, "weight": (), "width": (), "depth-limit": ()}
    spellings = {}
    for name, options in choices.items():
        values = {words: each for each in options for words in wordings(f"{name}.{each}", each)}
        listed = [*map(re.escape, sorted(values, key=len, reverse=True))]
        listed += ["[udlr]{4}"] if name == "order" else [] if options else [r"\d+(?:\.\d+)?"]
        labels = "|".join(map(re.escape, wordings(name, name)))
        pattern = rf"""(?:{labels})["': ]{{1,4}}({"|".join(listed)})(?=[.;,"\n]|$)"""
        spellings[name] = re.compile(pattern), values
    return spellings
