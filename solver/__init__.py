"""Eightfold's solver: search on sliding-tile puzzles, in pure Python."""

from solver.interface import check_heuristic, rank, review, solve, unrank
from solver.messages import InputError
from solver.replay.result import Result

__all__ = ["InputError", "Result", "check_heuristic", "rank", "review", "solve", "unrank"]
