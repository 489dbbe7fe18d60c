"""Where a node's numbers come from."""

from solver.heuristics.estimate import Part
from solver.messages import Message, say
from solver.puzzle.ranks import rank
from solver.search.trace import NEVER, Trace

_MOST_TILES_NAMED = 15


def facts_of_node(trace: Trace, row: int) -> list[Message]:
    facts = []
    if (old := trace.replaces.get(row)) is not None:
        key = "node.replaces" if trace.taken_at[old] == NEVER else "node.reopens"
        facts.append(say(key, node=say("node.name", row=str(old)), g=trace.g[old]))
    if trace.settings.visited == "cantor":
        facts.append(say("node.slot", slot=f"{rank(trace.boards[row]):,}"))
    return facts + origin_of_h(trace, row)


def origin_of_h(trace: Trace, row: int) -> list[Message]:
    if not trace.h or trace.settings.own or trace.is_observed:
        return []
    parts = trace.settings.estimate(trace.puzzle).parts(trace.boards[row])
    return [say("node.h-from", parts=[*map(_in_words, parts)])]


def _in_words(part: Part) -> Message:
    shares = {tile: n for tile, n in sorted(part.by_tile.items()) if not isinstance(n, str)}
    if not 0 < len(shares) <= _MOST_TILES_NAMED:
        return say("node.h-whole", name=part.name, total=part.total)
    terms = "+".join(f"{round(share, 2):g}" for share in shares.values())
    return say("node.h-tiles", name=part.name, terms=terms, tiles=[*shares], count=len(shares))
