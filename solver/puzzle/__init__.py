"""The rules of the puzzle: boards, moves, parity, and how people write boards down."""
