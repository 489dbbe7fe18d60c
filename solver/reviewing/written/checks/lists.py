"""The boards that are written beside the steps: children, parents, OPEN and CLOSED.

Courses differ on repeats, and on whether a list is shown before its step or after. So a list is
wrong only if no such habit gives it.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solver.judging.finding.runs import is_whole
from solver.messages import say
from solver.puzzle.board import Board
from solver.reviewing.verdict import Exhibit, Witness
from solver.reviewing.written.checks.faults import Fault, Search
from solver.reviewing.written.reading.mentions import Mention

_MOST_CELLS_MISCOPIED = 3


def miscopies(search: Search) -> Iterator[Fault]:
    """Boards that repeat a tile, or that no step makes."""
    start, goal, shape = search.puzzle
    broken = [each for each in search.mentions if not is_whole(each.board, shape)]
    strays = [
        each
        for each in search.others
        if each.board not in search.made_at and each.board not in (start, goal, *search.boards[:1])
    ]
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
    for _, on_a_line in groupby(search.mentions, key=lambda each: each.line):
        mentions = [*on_a_line]
        parents = [each for each in mentions if each.role == "parent"]
        near = {new for each in mentions for new in search.next_to(each.board)}
        if len(parents) == 1 and len(mentions) == 2 and parents[0].board not in near:
            child = next(each for each in mentions if each.role != "parent")
            boards = {"board": search.spelt(child.board), "parent": search.spelt(parents[0].board)}
            if child.board != parents[0].board:
                step = search.step_of(child)
                yield Fault(step, say("review.wrong-parent", step=step, line=child.line, **boards))
                return


def missing_children(search: Search) -> Iterator[Fault]:
    """For work that lists each step's successors: one that it has nowhere."""
    listed = {each.board for each in search.others if each.role in (None, "child")}
    written = {each.board for each in search.mentions} | {search.puzzle.start}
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


def wrong_open(search: Search, lists: Sequence[Sequence[Mention]]) -> Iterator[Fault]:
    """It must have each board that was made and not yet taken. It may have one that was made again."""
    if all(_has_only_children(search, each) for each in lists[1:]):
        return
    found = [(each, _open_fault(search, each)) for each in lists]
    short = [each for each, fault in found if fault and fault[0] == "lacks"]
    is_only_the_head = len(short) > 1 and {*map(len, short)} == {max(map(len, lists))}
    for mentions, fault in found:
        is_cut_short = is_only_the_head or any(each.is_cut_short for each in mentions)
        if fault and not (fault[0] == "lacks" and is_cut_short):
            yield _list_fault(search, mentions, "open", *fault)
            return


def _has_only_children(search: Search, mentions: Sequence[Mention]) -> bool:
    step = search.steps_before[mentions[0]]
    return {each.board for each in mentions} <= {*search.next_to(search.boards[max(0, step - 1)])}


def _moments(search: Search, mentions: Sequence[Mention]) -> list[int]:
    """How many steps a list may come after, the likeliest first."""
    step = search.steps_before[mentions[0]]
    return [each for each in (step, step - 1, step + 1) if 0 <= each <= len(search.taken)]


def _open_fault(search: Search, mentions: Sequence[Mention]) -> tuple[str, Board, int] | None:
    listed = dict.fromkeys(each.board for each in mentions)
    start, goal, _ = search.puzzle
    faults = []
    for taken in _moments(search, mentions):
        done = {*search.boards[:taken]}
        for expanded in {taken, max(0, taken - 1)}:
            made = [new for board in search.boards[:expanded] for new in search.next_to(board)]
            last = search.next_to(search.boards[expanded - 1]) if expanded else []
            due = [each for each in [start, *made] if each not in done]
            # A search may stop half way through the step that makes the goal.
            excused = last if goal in last else ()
            lacks = [each for each in due if each not in listed and each not in excused]
            has = [b for b in listed if b not in due and made.count(b) < (1 if b == start else 2)]
            wrong = [("lacks", b, taken) for b in lacks] + [("has", b, taken) for b in has]
            faults.append(wrong)
    fewest = min(faults, key=len)
    return fewest[0] if fewest else None


def wrong_closed(search: Search, lists: Sequence[Sequence[Mention]]) -> Iterator[Fault]:
    """It may have all that was taken, only the newest of those, or all that was reached."""
    if all(len(each) == 1 for each in lists):
        return
    for mentions in lists:
        listed = dict.fromkeys(each.board for each in mentions)
        faults = []
        for taken in _moments(search, mentions):
            done = search.boards[:taken]
            reached = [*done, *(new for board in done for new in search.next_to(board))]
            for due in (done, reached):
                lacks = [b for b in due if b not in listed and b != search.puzzle.goal]
                has = [b for b in listed if b not in due and b != search.puzzle.goal]
                if any(each.is_cut_short for each in mentions):
                    lacks = []
                faults.append(
                    [("lacks", b, taken) for b in lacks] + [("has", b, taken) for b in has]
                )
        if fewest := min(faults, key=len):
            yield _list_fault(search, mentions, "closed", *fewest[0])
            return


def _list_fault(
    search: Search, mentions: Sequence[Mention], name: str, how: str, board: Board, step: int
) -> Fault:
    step = max(1, step)
    facts = {"step": step, "line": mentions[0].line, "board": search.spelt(board)}
    exhibits = [Exhibit("waiting", board, say(f"review.shown.{how}", list=say(f"sheet.{name}")))]
    return Fault(step, say(f"review.{name}.{how}", **facts), exhibits=exhibits)
