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

    def step(self, kept: list[Slide], is_expanded: bool, is_goal: bool) -> None:
        trace, row = self.trace, self.stack.pop()
        trace.taken.append(row)
        if is_goal:
            trace.finish(row)
        elif not is_expanded:
            trace.unexpanded.add(row)
        else:
            board, top, passed = trace.boards[row], len(self.stack), [s.move for s in kept]
            for move in trace.moves[row].onward:
                child = board.translate(SWAP[board[move.cell]])
                child_row = trace.add(child, row, move)
                trace.estimates.append(self.estimate.after(move, child, trace.estimates[row]))
                if move in passed:
                    self.stack.insert(top, child_row)
                else:
                    trace.cut_off.append(child_row)
