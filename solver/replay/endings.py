"""How a search ended, in words."""

from solver.heuristics import estimate_for
from solver.messages import Message, say
from solver.replay.timeline import Timeline
from solver.search.driver import node_limit
from solver.search.trace import Trace


def closing(timeline: Timeline) -> list[Message]:
    trace = timeline.trace
    if trace.solution is None:
        return [why_no_path(trace), *_lesson_of_the_limit(trace)]
    took_it = trace.not_expanded.get(trace.ends[0]) == "goal"
    key = "end.solved" if not took_it else "end.start" if trace.is_backward else "end.goal"
    costs = [say("end.cost", cost=trace.cost)] * (trace.settings.cost != "unit")
    return [say(key, count=len(trace.solution)), *costs]


def why_no_path(trace: Trace) -> Message:
    if trace.outcome == "stuck":
        return say(f"end.stuck.{trace.settings.algorithm}", h=trace.h[trace.taken[-1]])
    if trace.outcome == "depth-limit":
        # A board that was first met too deep is never looked at again, if it is in a table.
        is_sure = trace.not_added == "on-path" or trace.settings.repeats in ("parent", "none")
        return say(
            "end.depth-limit" if is_sure else "end.depth-limit-unsure",
            limit=trace.settings.depth_limit,
        )
    return say(f"end.{trace.outcome}", count=trace.generated, limit=node_limit(trace.settings))


def _lesson_of_the_limit(trace: Trace) -> list[Message]:
    """How far out of reach the goal was, for a search that goes level by level."""
    start, goal, shape = trace.puzzle
    if trace.outcome != "node-limit" or trace.frontier.kind != "queue" or trace.summaries:
        return []
    depths = trace.depths
    depth, least = depths[-1] - 1, estimate_for("manhattan", goal, shape)(start)
    if depth < 3 or least <= depth + 1:
        return []
    growth = round((depths.count(depth) / depths.count(depth - 2)) ** 0.5, 1)
    return [say("end.out-of-reach", depth=depth, growth=growth, least=least, more=least - depth)]
