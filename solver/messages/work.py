"""Long work is a generator: at each pause it says how far it is, and at the end it returns."""

from collections.abc import Callable, Generator
from typing import Any

from solver.messages import Message

type Work[T] = Generator[Message, Any, T]


def finish[T](work: Work[T], on_progress: Callable[[Message], None] | None = None) -> T:
    while True:
        try:
            news = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        if on_progress:
            on_progress(news)


def retold[T](work: Work[T], retell: Callable[[Message], Message]) -> Work[T]:
    """Part of a larger work, with its progress told in the words of the whole."""
    while True:
        try:
            news = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield retell(news)
