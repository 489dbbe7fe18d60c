"""Checks that a program finds as short a path as its algorithm promises, and why it does not."""

from collections.abc import Iterator

from solver.messages import say
from solver.reviewing.trials.checks.finding import Finding, frontier_line, spelt
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.searches import neighbours
from solver.reviewing.trials.traps import has_one_table
from solver.reviewing.verdict import Mistake


def too_long(evidence: Evidence) -> Iterator[Finding]:
    for search in evidence.solved if evidence.promises_best_path else ():
        length, least = evidence.lengths.of(search), evidence.least(search.start)
        kept = evidence.lengths.by_g(search) or length
        if length and kept and min(length.cost, kept.cost) > least:
            key = "review.found.longer" if evidence.cost == "unit" else "review.found.dearer"
            facts = {"start": spelt(search.start), "found": length.cost, "least": least}
            sentence = say(key, lead=say("review.is.too-long"), **facts)
            line = frontier_line(search)
            yield Finding("too-long", search, sentence, search.start, least, length.cost, line)


def keeps_first_path(evidence: Evidence) -> Iterator[Finding]:
    """It met a better path to a board, and yet its answer is as long as the first."""
    if evidence.algorithm in ("astar", "ucs") and evidence.algorithm in evidence.fits:
        for finding in too_long(evidence):
            last = evidence.turns[finding.search][-1]
            at_goal = dict([*last.added, (last.board, last.first_g)]).get(evidence.goal)
            had_better = any(each.finds_better_path for each in evidence.turns[finding.search])
            if at_goal == finding.got and had_better:
                yield _caused_by("keeps-first-path", finding)


def visited_with_limit(evidence: Evidence) -> Iterator[Finding]:
    """No round takes a board twice, so one that was first met too deep hides the short path."""
    if evidence.algorithm in ("iddfs", "idastar") and has_one_table(evidence):
        for finding in too_long(evidence):
            yield _caused_by("visited-with-limit", finding)


def early_goal_test(evidence: Evidence) -> Iterator[Finding]:
    """With costs, the first path that reaches the goal need not be the cheapest."""
    for finding in too_long(evidence) if evidence.cost != "unit" else ():
        last = finding.search.boards[-1]
        if last in neighbours(evidence.goal, evidence.shape):
            yield _caused_by("early-goal-test", finding)


def _caused_by(mistake: Mistake, finding: Finding) -> Finding:
    facts = finding.sentence.values | {"lead": say(f"review.is.{mistake}")}
    return finding._replace(mistake=mistake, sentence=say(finding.sentence.key, **facts))
