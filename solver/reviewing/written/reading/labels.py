"""Which label holds for the next board."""

from itertools import count
from typing import NamedTuple

from solver.reviewing.written.reading.tokens import Role

_FOR_ONE_BOARD = ("start", "goal", "parent", "aside", "owner")


class Label(NamedTuple):
    role: Role | None = None
    group: int = 0


class Labels:
    """A label such as `OPEN` holds for a list of boards, and one such as `parent` for just one."""

    def __init__(self) -> None:
        self._groups = count(1)
        self.for_a_list = Label()
        self.for_one: list[Role] = []
        self.is_new_step = False

    def begin(self, role: Role | None) -> None:
        if role in _FOR_ONE_BOARD:
            self.for_one.append(role)
        else:
            self.for_a_list, self.for_one = Label(role, next(self._groups)), []

    def end(self) -> None:
        self.for_a_list, self.for_one = Label(), []

    def use(self) -> Label:
        if not self.for_one:
            return self.for_a_list
        if self.for_one[:2] == ["start", "goal"]:  # a heading over two boards
            role, self.for_one = self.for_one[0], self.for_one[1:]
        else:
            role, self.for_one = self.for_one[-1], []
        if role == "owner":  # `successors of A` says that A is taken
            return Label("taken", next(self._groups))
        if role in ("start", "goal") and self.for_a_list.role == "taken":
            return self.for_a_list
        return self.for_a_list._replace(role=role)
