"""Boards and sentences as HTML with no script, which a saved notebook shows anywhere."""

from collections.abc import Sequence
from contextlib import suppress
from html import escape

from solver.handouts.excerpt import Excerpt, TooLargeError
from solver.handouts.svg import lone_board, svg
from solver.heuristics.audit import Audit
from solver.messages import Message, say
from solver.puzzle.board import Board, Shape
from solver.replay.endings import why_no_path
from solver.replay.result import Result
from solver.replay.timeline import Timeline
from solver.replay.unsolvable import why_unsolvable
from solver.search.driver import run

_MOST_BOARDS = 100
_MOST_NODES_DRAWN = 300


def paragraph(sentence: Message, language: str = "en") -> str:
    pieces = map(escape, sentence.pieces(language))
    return (
        "<p>"
        + "".join(f"<b>{each}</b>" if at % 2 else each for at, each in enumerate(pieces))
        + "</p>"
    )


def boards_in_a_row(captioned: Sequence[tuple[Board, str]], shape: Shape) -> str:
    style = (
        "display:inline-block;vertical-align:top;max-width:14em;margin:0 .7em .5em 0;font-size:.9em"
    )
    figures = (
        f'<figure style="{style}">{lone_board(board, shape)}'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
        for board, caption in captioned
        if len(board) == shape.cells
    )
    return f"<div>{''.join(figures)}</div>"


def result_as_html(result: Result) -> str:
    """Its path, and its tree if that fits on a page."""
    trace = result.trace
    if not result.solvable:
        return paragraph(why_unsolvable(trace.puzzle))
    parts = [paragraph(why_no_path(trace) if result.moves is None else result.headline())]
    captions = [
        f"{move}. {say(f'way.{letter}').render()}"
        for move, letter in enumerate(result.moves or "", 1)
    ]
    captioned = [*zip(result.boards, [say("start.title").render(), *captions], strict=False)]
    parts.append(boards_in_a_row(captioned[:_MOST_BOARDS], trace.puzzle.shape))
    if len(captioned) > _MOST_BOARDS:
        parts.append(paragraph(say("notebook.more", count=len(captioned) - _MOST_BOARDS)))
    parts.append(
        paragraph(say("notebook.counts", expanded=result.expanded, generated=result.generated))
    )
    if 0 < result.generated <= _MOST_NODES_DRAWN:
        # A search in rounds keeps no record unless it is asked to.
        timeline = Timeline(run(trace.puzzle, trace.settings) if trace.totals else trace)
        with suppress(TooLargeError):
            tree = "".join(svg(Excerpt(timeline, timeline.steps)))
            parts.append(f'<div style="overflow-x:auto">{tree}</div>')
    return "<div>" + "\n".join(parts) + "</div>"


def audit_as_html(audit: Audit, shape: Shape) -> str:
    parts = [
        paragraph(
            say("audit.mean", mean=round(audit.mean, 2), distance=round(audit.mean_distance, 2))
        )
    ]
    for verdict in (
        audit.admissible,
        audit.consistent,
        audit.zero_at_goal,
        *audit.dominates.values(),
    ):
        answer = say("audit.yes" if verdict.holds else "audit.no")
        parts.append(
            paragraph(
                say(
                    "notebook.verdict",
                    title=verdict.title,
                    answer=answer,
                    sentence=verdict.sentence,
                )
            )
        )
        captioned = [
            (board, say("audit.witness", h=h, distance=distance).render())
            for board, h, distance in verdict.example
        ]
        parts.append(boards_in_a_row(captioned, shape))
    return "<div>" + "\n".join(parts) + "</div>"
