"""The record of a deepening search."""

from solver.heuristics.estimate import Estimate
from solver.puzzle.moves import SWAP
from solver.search.lookup_moves import Slide
from solver.search.trace import Round, Trace


class Recorder:
    """Writes the rows of a search that needs none to run. Its stack mirrors the search's."""

    def __init__(self, trace: Trace, estimate: Estimate) -> None:
        self.trace = trace
        self.estimate = estimate
        self.stack: list[int] = []

    def begin_round(self, bound: float) -> None:
        trace = self.trace
        if trace.outran_record:
            trace.rounds.append(Round(bound, None))
        else:
            self.stack = [trace.add_root(trace.puzzle.start)]
            trace.estimates.append(self.estimate(trace.puzzle.start))
            trace.rounds.append(Round(bound, self.stack[0]))

    def step(self, expanded: Slide | None, kept: list[Slide]) -> None:
        """`expanded` made the node, if it was expanded; `kept` made its children within bound."""
        trace, row = self.trace, self.stack.pop()
        trace.taken.append(row)
        if trace.solution is not None:
            trace.finish(row)
        elif expanded is None:
            trace.unexpanded.add(row)
        else:
            board, top = trace.boards[row], len(self.stack)
            for slide in expanded.onward:
                move = slide.move
                child = board.translate(SWAP[board[move.cell]])
                child_row = trace.add(child, row, move)
                trace.estimates.append(self.estimate.after(move, child, trace.estimates[row]))
                if slide in kept:
                    self.stack.insert(top, child_row)
                else:
                    trace.cut_off.append(child_row)
