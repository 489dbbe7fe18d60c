"""Eightfold's solver: search on sliding-tile puzzles, in pure Python."""

from solver.doors.library import rank, solve, unrank
from solver.messages import InputError
from solver.search.result import Result

__all__ = ["InputError", "Result", "rank", "solve", "unrank"]
