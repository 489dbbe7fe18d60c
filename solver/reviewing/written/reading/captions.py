"""Names and numbers on a line of their own, which go with the boards above or else below."""

from solver.reviewing.written.reading.mentions import Mention, Value


class Captions:
    def __init__(self) -> None:
        self.above: list[Mention] = []
        """The mentions of the last line that had any, until a gap or a new step."""
        self._names: list[Mention] = []
        self._values: list[list[Value]] = []
        """These two wait for boards below."""
        self._in_use: set[str] = set()

    def note(self, mentions: list[Mention], values: list[Value], has_a_label: bool) -> None:
        """For each line in turn. A line with a label looks forward."""
        if mentions and all(each.board for each in mentions):
            self._boards(mentions, has_a_label)
        elif mentions:
            self._line_of_names(mentions, has_a_label)
        elif values:
            self._line_of_values(values, has_a_label)
        else:
            self._names = []
        self._in_use.update(each.name for each in mentions if each.board)

    def _boards(self, mentions: list[Mention], has_a_label: bool) -> None:
        if len(self._values) == len(mentions):
            for mention, values in zip(mentions, self._values, strict=True):
                mention.add(values)
        if not has_a_label:
            self._give_names(self._names, mentions)
        self.above, self._names, self._values = mentions, [], []

    def _line_of_names(self, names: list[Mention], has_a_label: bool) -> None:
        if has_a_label or not self._give_names(names, self.above):
            self.above, self._names, self._values = names, names, []

    def _give_names(self, names: list[Mention], boards: list[Mention]) -> bool:
        are_new = self._in_use.isdisjoint(each.name for each in names)
        if len(names) != len(boards) or not are_new or any(each.name for each in boards):
            return False
        for name, board in zip(names, boards, strict=True):
            board.name, name.role = name.name, name.role or "aside"
            self._in_use.add(name.name)
        return True

    def _line_of_values(self, values: list[Value], has_a_label: bool) -> None:
        shares = _shared_out(values)
        filled = {value.slot for each in self.above for value in each.values}
        is_free = filled.isdisjoint(value.slot for value in values)
        if len(shares) == len(self.above) and is_free and not has_a_label:
            for mention, share in zip(self.above, shares, strict=True):
                mention.add(share)
        else:
            self._values = shares


def _shared_out(values: list[Value]) -> list[list[Value]]:
    """`g=1 h=4  g=1 h=6` is for two boards."""
    shares: list[list[Value]] = []
    for value in values:
        if not shares or any(value.slot == other.slot for other in shares[-1]):
            shares.append([])
        shares[-1].append(value)
    return shares
