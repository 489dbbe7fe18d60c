"""A verdict as `review` prints it."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from solver.messages import printable, say
from solver.puzzle.board import spell, spell_compactly
from solver.reviewing.verdict import Verdict, mark_of

_MOST_STEPS_SHOWN = 12


class Marked(NamedTuple):
    file: str
    student: str
    verdict: Verdict


def as_json(marked: Marked, language: str) -> str:
    return json.dumps(_as_object(*marked, language))


def _as_object(file: str, student: str, verdict: Verdict, language: str) -> dict[str, object]:
    fields = ("kind", "right", "step", "fits", "mistakes", "tried", "passed")
    start, goal, shape = verdict.puzzle or (None, None, None)
    return {
        "file": file,
        "student": student,
        **{field: getattr(verdict, field) for field in fields},
        "board": start and shape and spell_compactly(start, shape),
        "goal": goal and shape and spell_compactly(goal, shape),
        "moves": verdict.moves if verdict.path else None,
        "steps": [spell_compactly(board, shape) for board in verdict.steps] if shape else [],
        "reading": verdict.reading,
        "readings": [choice.name for choice in verdict.readings],
        "witness": verdict.witness and verdict.witness._asdict(),
        "verdict": verdict.words(language),
        "details": " ".join(sentence.render(language) for sentence in verdict.details),
    }


def in_words(marked: Marked, language: str) -> str:
    _, name, verdict = marked
    mark = mark_of(verdict).render(language).lower()
    lines = [f"{name}: {mark}" + f" ({', '.join(verdict.mistakes)})" * bool(verdict.mistakes)]
    lines += [f"  {sentence.render(language)}" for sentence in verdict.sentences]
    for role, board, caption in verdict.exhibits if verdict.kind != "program" else ():
        if role == "example" and verdict.puzzle:
            lines.append(f"  {spell(board, verdict.puzzle.shape)}: {caption.render(language)}")
    if excerpt := verdict.excerpt:
        line = excerpt.lines[excerpt.marked - excerpt.first].strip()
        lines.append(f"  {excerpt.file}:{excerpt.marked}: {line}")
    if verdict.kind != "program":
        lines += _reading(verdict, language)
    return "\n".join(map(printable, lines))


def _reading(verdict: Verdict, language: str) -> Iterator[str]:
    """What the text was taken to say, and how to name another reading."""
    if verdict.puzzle:
        start, goal, shape = verdict.puzzle
        ends = {"start": spell_compactly(start, shape), "goal": spell_compactly(goal, shape)}
        yield f"  {say('read-as.puzzle', **ends).render(language)}"
        if verdict.moves:
            yield f"  {say('read-as.moves', moves=verdict.moves).render(language)}"
        if verdict.steps:
            steps = [spell_compactly(board, shape) for board in verdict.steps[:_MOST_STEPS_SHOWN]]
            more = [f"… ({len(verdict.steps):,})"] if len(verdict.steps) > len(steps) else []
            yield f"  {say('read-as.steps', steps=' '.join(steps + more)).render(language)}"
    for name, label in verdict.readings:
        if name != verdict.reading:
            yield f"  --reading {name}  {label.render(language)}"
