"""The contest problem: the reference answer to a board, and a verdict on someone else's."""
