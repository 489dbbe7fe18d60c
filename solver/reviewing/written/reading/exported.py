"""A trace that Eightfold wrote as JSON. docs/formats.md describes it."""

import json


def as_plain_text(text: str) -> str:
    """The same search in words, so that it is read as any other is. Other text is left alone."""
    if not text.lstrip().startswith('{"version"'):
        return text
    try:
        trace = json.loads(text)
        lines = [f"Start: {trace['board']}", f"Goal: {trace['goal']}"]
        lines.append("; ".join(f"{name} {value}" for name, value in trace["settings"].items()))
        taken = [node for node in trace["nodes"] if node["taken"]] or trace["nodes"][:1]
        for node in sorted(taken, key=lambda node: node["taken"] or 0):
            values = " ".join(f"{name}={node[name]}" for name in "ghf" if name in node)
            lines.append(f"take {node['board']} {values}")
        if trace["moves"]:
            lines.append(f"Path: {trace['moves']}")
    except ValueError, TypeError, LookupError, AttributeError, RecursionError:
        return text
    return "\n".join(lines)
