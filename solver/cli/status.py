"""Exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    UNSOLVABLE = WRONG_ANSWER = 1
    BAD_INPUT = 2
    LIMIT = 3
    INTERRUPTED = 130
