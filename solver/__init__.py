"""Eightfold's solver: search on sliding-tile puzzles, in pure Python."""

from solver.doors.library import check_heuristic, rank, solve, unrank
from solver.messages import InputError
from solver.search.result import Result

__all__ = ["InputError", "Result", "check_heuristic", "rank", "solve", "unrank"]
