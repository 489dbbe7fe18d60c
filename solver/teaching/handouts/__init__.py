"""The table of handouts. The page and `eightfold export` both make them here."""

from collections.abc import Callable, Iterator, Mapping

from solver.search.settings import one_of, whole_number
from solver.teaching.dealing import MAX_SEED
from solver.teaching.handouts.excerpt import Excerpt
from solver.teaching.handouts.graphviz import graphviz
from solver.teaching.handouts.lists import csv, markdown, trace_json
from solver.teaching.handouts.svg import svg
from solver.teaching.handouts.tikz import tikz
from solver.teaching.handouts.worksheet import MOST_VARIANTS, answer_key, variants, worksheet

_OF_THIS_SEARCH: dict[str, Callable[[Excerpt], Iterator[str]]] = {
    "svg": svg,
    "graphviz": graphviz,
    "tikz": tikz,
    "markdown": markdown,
    "csv": csv,
    "json": trace_json,
}
_OF_ITS_VARIANTS = {"worksheet": worksheet, "key": answer_key}
FORMATS = (*_OF_THIS_SEARCH, *_OF_ITS_VARIANTS)
SHEET_DEFAULTS = {"variants": 4, "seed": 1}


def handout(form: str, excerpt: Excerpt, options: Mapping[str, str | None]) -> Iterator[str]:
    """The text, in pieces. One that cannot be made is refused before its first piece."""
    if one_of("format", form, FORMATS) in _OF_THIS_SEARCH:
        return _OF_THIS_SEARCH[form](excerpt)
    given = {name: options.get(name) or str(usual) for name, usual in SHEET_DEFAULTS.items()}
    count = whole_number("variants", given["variants"], 1, MOST_VARIANTS)
    seed = whole_number("seed", given["seed"], 0, MAX_SEED)
    sheets = variants(excerpt, count, seed, least=count if options.get("variants") else 1)
    return _OF_ITS_VARIANTS[form](sheets, seed)
