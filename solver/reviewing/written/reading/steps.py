"""Each way to find the steps of a search among a text's boards, the likeliest first."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby, pairwise
from typing import NamedTuple

from solver.judging.finding.runs import next_to
from solver.puzzle.board import Board
from solver.reviewing.written.reading.mentions import Mention
from solver.reviewing.written.reading.sheet import Sheet, lists_in


class Steps(NamedTuple):
    name: str
    """Of the reading."""
    taken: list[Mention]
    is_offered: bool = False
    """Whether it goes against the text, so that only the user can choose it."""
    is_marked: bool = False
    """Whether the text sets these boards apart from the rest."""
    has_an_order: bool = True
    """False if we cannot be sure that these were taken, and in this order."""


_BY_LAYOUT = ("steps", "lines", "words", "parents")
_WORDS_AND_MARKS = re.compile(r"[a-z]{3,}|[\u4e00-\u9fff√✓✔×✗*←]")
_USUAL_SHARE = 0.6


def readings_of(sheet: Sheet) -> Iterator[Steps]:
    labelled = {each.board for each in sheet.body if each.role == "taken"}
    if len({(each.role, each.group) for each in sheet.body}) == 1:
        labelled = set()  # one heading over all the boards says little about any of them
    seen: set[tuple[Board, ...]] = set()
    for name, read in _READERS.items():
        taken = read(sheet)
        boards = (*[each.board for each in taken],)
        if boards and boards not in seen and (steps := _weighed(name, taken, labelled, sheet)):
            seen.add(boards)
            yield steps


def _weighed(name: str, taken: list[Mention], labelled: set[Board], sheet: Sheet) -> Steps | None:
    """None if the reading leaves boards over that it cannot account for."""
    roles = {each.role for each in sheet.body[1:]}
    if name == "labels":
        is_marked = len(labelled) > 1
        return Steps(name, taken, False, is_marked, is_marked or _are_written_alike(sheet))
    if name == "made":
        is_called_so = roles == {"child"}
        tells_them_apart = len(labelled) > 1 and len(roles) > 1
        return None if tells_them_apart else Steps(name, taken, is_offered=not is_called_so)
    # Prose may label only some of its steps.
    adds_to_labels = {each.board for each in taken} >= labelled and (
        "child" in roles or len(labelled) == 2
    )
    is_offered = len(labelled) > 1 and not adds_to_labels
    if name in _BY_LAYOUT and _has_leaves(taken, sheet):
        return (
            Steps(name, taken, is_offered, is_marked=True)
            if _lists_children(taken, sheet)
            else None
        )
    if name == "tree":
        has_an_order = all(each.values for each in taken[1:])
    else:
        has_an_order = name not in ("all", *_BY_LAYOUT) or _are_written_alike(sheet)
    return Steps(name, taken, is_offered, name in ("numbers", "column", "closed"), has_an_order)


def _are_written_alike(sheet: Sheet) -> bool:
    """If some boards have words or marks that others lack, those may say which are the steps."""
    plain = {*_plain(sheet)}
    lines = [text for _, text, mentions in sheet.passages if not plain.isdisjoint(mentions)]
    return len({frozenset(_WORDS_AND_MARKS.findall(text)) for text in lines[1:-1]}) <= 1


def _has_leaves(taken: list[Mention], sheet: Sheet) -> bool:
    """Whether the text has boards that are no steps, and that it does not call anything."""
    boards = {each.board for each in taken}
    return any(each.board not in boards for each in _plain(sheet))


def _lists_children(taken: list[Mention], sheet: Sheet) -> bool:
    """If the other boards are each step's successors, most steps are among them."""
    steps = {*taken}
    others = {each.board for each in _plain(sheet) if each not in steps}
    later = [each.board for each in taken[1:]]
    return bool(later) and sum(board in others for board in later) >= _USUAL_SHARE * len(later)


def _by_labels(sheet: Sheet) -> list[Mention]:
    return _without_doubles([each for each in sheet.body if each.role == "taken"])


def _without_doubles(mentions: Sequence[Mention]) -> list[Mention]:
    """A step may name its board twice. It is taken twice only if a like line says so again."""
    kept = [*mentions[:1]]
    for before, each in pairwise(mentions):
        is_a_like_line = each.opens_line and before.opens_line and each.lead == before.lead
        is_said_alike = is_a_like_line and each.is_written_out == before.is_written_out
        begins_a_round = each.opens_step and each.board == kept[0].board and before.opens_step
        if each.board != before.board or is_said_alike or begins_a_round:
            kept.append(each)
    return kept


def _plain(sheet: Sheet) -> list[Mention]:
    return [each for each in sheet.body if each.role in (None, "taken")]


def _by_parent_column(sheet: Sheet) -> list[Mention]:
    """For a table of parents and their children."""
    parents = [each for each in sheet.body if each.role == "parent"]
    is_all = all(each.role in ("parent", "child") for each in sheet.body)
    return (
        [next(same) for _, same in groupby(parents, key=lambda each: each.board)] if is_all else []
    )


def _by_closed(sheet: Sheet) -> list[Mention]:
    """Each list has one board more than the last, unless a new round has begun."""
    taken: list[Mention] = []
    before: Counter[Board] = Counter()
    for group in lists_in(sheet, "closed"):
        if len(group) == 1 and taken and group[0].board == taken[0].board:
            before.clear()
        listed: Counter[Board] = Counter()
        for each in group:
            listed[each.board] += 1
            if listed[each.board] > before[each.board]:
                taken.append(each)
        before |= listed
    return taken


def _by_open(sheet: Sheet) -> list[Mention]:
    """What one list has and the next has not."""
    lists = lists_in(sheet, "open")
    taken = []
    for earlier, later in pairwise(lists):
        left = {each.board for each in later}
        taken += [each for each in earlier if each.board not in left]
    return taken or [group[0] for group in lists[:1] if len(group) == 1]


def _by_numbers(sheet: Sheet) -> list[Mention]:
    """Some boards have 1, 2, 3 and so on beside them, and others have none."""
    slots: dict[str, list[tuple[float, Mention]]] = defaultdict(list)
    for each in sheet.body:
        for value in each.values:
            if value.slot == "order" or not value.slot.isalpha():
                slots[value.slot.rstrip("0123456789")].append((value.number, each))
    for numbered in slots.values():
        numbered.sort(key=lambda pair: pair[0])
        if len(numbered) > 1 and [n for n, _ in numbered] == [*range(1, len(numbered) + 1)]:
            return [each for _, each in numbered]
    return []


def _by_steps(sheet: Sheet) -> list[Mention]:
    """The first board after each step's number."""
    return [each for each in _plain(sheet) if each.opens_step]


def _by_lines(sheet: Sheet) -> list[Mention]:
    """The first board of each line that is not indented. The others are their successors."""
    firsts = [each for each in _plain(sheet) if each.opens_line]
    least = min((each.indent for each in firsts), default=0)
    return _without_doubles([each for each in firsts if each.indent == least])


def _by_first_word(sheet: Sheet) -> list[Mention]:
    """For a log in words that we do not know: the lines that begin as the start's does."""
    firsts = [each for each in _plain(sheet) if each.opens_line]
    leads = [each.lead for each in firsts[:2] if each.board == firsts[0].board]
    return [each for each in firsts if each.lead == leads[-1]]


def _all(sheet: Sheet) -> list[Mention]:
    return _without_doubles([each for each in _plain(sheet) if each.is_written_out])


def _before_their_successors(sheet: Sheet) -> list[Mention]:
    """Each board is followed by its successors, with no word to tell them by."""
    parents: list[Mention] = []
    awaited: set[Board] = set()
    for each in _plain(sheet):
        if each.board in awaited:
            awaited.remove(each.board)
        else:
            parents.append(each)
            awaited = {*next_to(each.board, sheet.shape)}
    return parents


def _by_tree(sheet: Sheet) -> list[Mention]:
    """The nodes that have others indented under them, in the order of their own values."""
    nodes = [each for each in [sheet.start, *sheet.body] if each and each.opens_line]
    children: dict[Mention, list[Mention]] = defaultdict(list)
    above: list[Mention] = []
    for each in dict.fromkeys(nodes):
        while above and above[-1].indent >= each.indent:
            above.pop()
        if above:
            children[above[-1]].append(each)
        elif children:
            return []  # it has several roots
        above.append(each)
    roots = [*children][:1]
    waiting = [(0.0, 0, root.line, root) for root in roots]
    taken = []
    while waiting:
        _, depth, _, node = heappop(waiting)
        taken.append(node)
        for child in children[node]:
            if children.get(child):
                heappush(waiting, (_priority(child), depth + 1, child.line, child))
    return taken


def _priority(node: Mention) -> float:
    values = {value.slot: value.number for value in node.values}
    terms = values.get("first", values.get("g", 0)) + values.get("second", values.get("h", 0))
    return values.get("f", terms or max(values.values(), default=0))


def _by_what_was_made(sheet: Sheet) -> list[Mention]:
    """For boards that are shown as they are generated: their parents are the steps."""
    known: dict[Board, Mention] = {}
    parents: dict[Board, Mention] = {}
    made = [each for each in [sheet.start, *sheet.body] if each and each.role != "parent"]
    for each in made:
        if each.board not in known:
            near = [known[b] for b in next_to(each.board, sheet.shape) if b in known]
            if near and next(reversed(parents), None) not in [parent.board for parent in near]:
                if near[0].board in parents:
                    return []  # a board's successors are made together
                parents[near[0].board] = near[0]
            known[each.board] = each
    expanded = [*parents][:-1]  # the last may have stopped at the goal
    is_whole = all(new in known for board in expanded for new in next_to(board, sheet.shape))
    return [*parents.values()] if is_whole else []


_READERS: dict[str, Callable[[Sheet], list[Mention]]] = {
    "labels": _by_labels,
    "numbers": _by_numbers,
    "column": _by_parent_column,
    "closed": _by_closed,
    "open": _by_open,
    "steps": _by_steps,
    "lines": _by_lines,
    "words": _by_first_word,
    "all": _all,
    "parents": _before_their_successors,
    "tree": _by_tree,
    "made": _by_what_was_made,
}
