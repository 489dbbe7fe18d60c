"""The table of handouts. The page and `eightfold export` both make them here."""

from collections.abc import Callable, Iterator, Mapping

from solver.handouts.excerpt import Excerpt
from solver.handouts.graphviz import graphviz
from solver.handouts.lists import csv, markdown, trace_json
from solver.handouts.svg import svg
from solver.handouts.tikz import tikz
from solver.handouts.variants import MOST_VARIANTS, variants
from solver.handouts.worksheet import answer_key, worksheet
from solver.messages import Message
from solver.random_boards import MAX_SEED
from solver.search.settings import one_of, whole_number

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


def handout(
    form: str, excerpt: Excerpt, options: Mapping[str, str | None]
) -> tuple[Iterator[str], list[Message]]:
    """The text, in pieces, and what to tell whoever asked for it.

    One that cannot be made is refused before its first piece.
    """
    if one_of("format", form, FORMATS) in _OF_THIS_SEARCH:
        return _OF_THIS_SEARCH[form](excerpt), []
    given = {name: options.get(name) or str(usual) for name, usual in SHEET_DEFAULTS.items()}
    count = whole_number("variants", given["variants"], 1, MOST_VARIANTS)
    seed = whole_number("seed", given["seed"], 0, MAX_SEED)
    sheets, notes = variants(excerpt, count, seed, insists=bool(options.get("variants")))
    return _OF_ITS_VARIANTS[form](sheets, seed), notes
