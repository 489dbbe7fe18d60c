"""The sum that most heuristics are made of, worked out for thousands of small boards at once."""

from array import array
from codecs import charmap_decode
from collections.abc import Sequence
from sys import byteorder

from solver.puzzle.board import Board


def cell_sums(weights: Sequence[Sequence[float]], boards: Sequence[Board]) -> Sequence[int]:
    """For each board, the sum of `weights[cell][tile]`, which are whole numbers under 50,000.

    A cell's weights on all the boards are the 16-bit digits of one huge number, so that adding two
    such numbers adds for every board. Decoding is Python's quick way from bytes to wider digits.
    """
    joined, total = b"".join(boards), 0
    for cell, by_tile in enumerate(weights):
        letters = "".join([chr(int(weight)) for weight in by_tile])
        digits, _ = charmap_decode(joined[cell :: len(weights)], "strict", letters)
        total += int.from_bytes(digits.encode("utf-16")[2:], byteorder)  # less its byte-order mark
    return array("H", total.to_bytes(2 * len(boards), byteorder))
