"""Exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    BAD_INPUT = 2
    INTERRUPTED = 130
