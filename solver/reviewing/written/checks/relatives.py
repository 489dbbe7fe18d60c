"""The boards that are written beside the steps, as their children or their parents."""

from collections.abc import Iterator
from itertools import groupby

from solver.judging.finding.runs import is_whole
from solver.messages import say
from solver.puzzle.board import Board
from solver.reviewing.verdict import Exhibit, Witness
from solver.reviewing.written.checks.faults import Fault, Search

_MOST_CELLS_MISCOPIED = 3
_FEWEST_LEAVES = 4


def miscopies(search: Search) -> Iterator[Fault]:
    """Boards that repeat a tile, or that no step makes."""
    start, _, shape = search.puzzle
    broken = [each for each in search.mentions if not is_whole(each.board, shape)]
    strays = [each for each in search.others if not search.leads_to(each.board)]
    is_read_well = len({each.board for each in strays}) <= max(2, len(search.others) // 5)
    for mention in [*broken[:1], *strays[:1]]:
        board, step = mention.board, search.step_of(mention)
        meant = min([start, *search.made_at], key=lambda other: _differences(board, other))
        is_near = _differences(board, meant) <= _MOST_CELLS_MISCOPIED
        facts = {"step": step, "line": mention.line, "board": search.spelt(board)}
        if not is_whole(board, shape):
            is_sure = is_near and len(board) == shape.cells
            key = "review.broken" if is_sure else "review.broken.doubt"
        else:
            is_sure = is_read_well and (is_near or mention.role in ("child", "open"))
            key = "review.stray" if is_sure else "review.stray.doubt"
        exhibits = (
            [Exhibit("taken", board, say("review.shown.written"))]
            if len(board) == shape.cells
            else []
        )
        witness = Witness(
            search.spelt(board), search.spelt(meant), search.spelt(board), None, mention.line
        )
        yield Fault(step, say(key, **facts), is_sure, exhibits, witness if is_near else None)


def _differences(board: Board, other: Board) -> int:
    return sum(a != b for a, b in zip(board, other, strict=False))


def wrong_parents(search: Search) -> Iterator[Fault]:
    """On a line with one board and its parent."""
    lines = {each.line for each in search.others if each.role == "parent"}
    with_a_parent = (each for each in search.mentions if each.line in lines)
    for line, on_it in groupby(with_a_parent, key=lambda each: each.line):
        child, *parents = sorted(on_it, key=lambda each: each.role == "parent")
        if len(parents) == 1 and parents[0].board not in (
            child.board,
            *search.next_to(child.board),
        ):
            step, board, parent = search.step_of(child), child.board, parents[0].board
            boards = {"board": search.spelt(board), "parent": search.spelt(parent)}
            yield Fault(step, say("review.wrong-parent", step=step, line=line, **boards))
            return


def missing_children(search: Search) -> Iterator[Fault]:
    """For work that lists each step's successors: one that it has nowhere."""
    listed = {each.board for each in search.others if each.role in (None, "taken", "child")}
    written = {each.board for each in search.mentions} | {search.puzzle.start}
    if len(listed - {*search.boards}) >= _FEWEST_LEAVES:
        listed = written  # in a tree, a child that is expanded is written only once
    lacking, whole = [], 0
    for board, step in reversed(search.first_taken_at.items()):
        new = [each for each in search.next_to(board) if search.made_at[each] == step]
        if search.puzzle.goal not in (board, *new) and listed.intersection(new):
            missing = [each for each in new if each not in written]
            lacking += [(step, board, each) for each in missing[:1]]
            whole += not missing
    is_its_habit = len(lacking) > max(1, whole // 2) or not whole
    if lacking and not is_its_habit and not any(each.is_cut_short for each in search.mentions):
        step, board, child = min(lacking)
        sentence = say(
            "review.missing-child", step=step, board=search.spelt(board), child=search.spelt(child)
        )
        exhibits = [
            Exhibit("taken", board, say("review.shown.parent")),
            Exhibit("made", child, say("review.shown.left-out")),
        ]
        yield Fault(step, sentence, exhibits=exhibits)
