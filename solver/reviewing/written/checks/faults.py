"""What the checks of a written search are given, and what they find."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from solver.judging.finding.runs import next_to
from solver.messages import Message
from solver.puzzle.board import Board, Puzzle, spell_compactly
from solver.reviewing.verdict import Exhibit, Mistake, Witness
from solver.reviewing.written.reading.mentions import Mention


class Fault(NamedTuple):
    step: int
    sentence: Message
    is_sure: bool = True
    """False if the text may have been misread there."""
    exhibits: Sequence[Exhibit] = ()
    witness: Witness | None = None
    mistake: Mistake | None = None


class Search:
    """One reading of a text's steps, among all its boards."""

    def __init__(self, puzzle: Puzzle, taken: list[Mention], mentions: list[Mention]) -> None:
        self.puzzle, self.taken, self.mentions = puzzle, taken, mentions
        self.boards = [each.board for each in taken]

    def next_to(self, board: Board) -> list[Board]:
        return next_to(board, self.puzzle.shape)

    def leads_to(self, board: Board) -> bool:
        return board in self.made_at or board in self.puzzle[:2]

    def spelt(self, board: Board) -> str:
        return spell_compactly(board, self.puzzle.shape)

    @cached_property
    def steps(self) -> dict[Mention, int]:
        return {each: step for step, each in enumerate(self.taken, 1)}

    @cached_property
    def others(self) -> list[Mention]:
        return [each for each in self.mentions if each not in self.steps]

    @cached_property
    def with_values(self) -> list[Mention]:
        return [each for each in self.mentions if each.values and self.leads_to(each.board)]

    @cached_property
    def first_taken_at(self) -> dict[Board, int]:
        return {each.board: step for each, step in reversed(self.steps.items())}

    @cached_property
    def made_at(self) -> dict[Board, int]:
        """For each successor of a board that was taken, the first step that makes it."""
        made_at: dict[Board, int] = {}
        for board, step in reversed(self.first_taken_at.items()):
            for new in self.next_to(board):
                made_at[new] = min(step, made_at.get(new, step))
        return made_at

    @cached_property
    def steps_before(self) -> dict[Mention, int]:
        """How many steps the text has come to at each mention."""
        count, before = 0, {}
        for each in self.mentions:
            before[each] = count = max(count, self.steps.get(each, 0))
        return before

    def step_of(self, mention: Mention) -> int:
        """The step that takes it, lists it or makes it."""
        if mention in self.steps:
            return self.steps[mention]
        so_far = max(1, self.steps_before[mention])
        made_at = self.made_at.get(mention.board, so_far)
        is_listed_later = mention.role in ("open", "closed") and so_far > made_at + 1
        return so_far if is_listed_later else made_at
