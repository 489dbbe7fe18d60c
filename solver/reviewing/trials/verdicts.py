"""The verdict on a program: what the trials came to, in a few sentences."""

import re
from collections import Counter
from dataclasses import replace

from solver.messages import Message, say
from solver.puzzle.board import Board, Puzzle
from solver.puzzle.parity import is_solvable
from solver.reviewing.running.events import Place, Program, Run
from solver.reviewing.trials.budget import EASY_RUN
from solver.reviewing.trials.checks.endings import stops_at_own_limit
from solver.reviewing.trials.checks.finding import Finding, spelt, where
from solver.reviewing.trials.checks.heuristics import name_of
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.excerpts import excerpt_of
from solver.reviewing.trials.tree import showing_of
from solver.reviewing.trials.trying import Outcome
from solver.reviewing.verdict import Exhibit, Verdict, Witness, undecided

_BOARDS_WITHOUT_A_SEARCH = 4
_LEAST_STARTS, _LEAST_STARTS_FOR_DFS = 4, 6
_FAR_ENOUGH = {"astar": 10, "idastar": 8, "iddfs": 7, "greedy": 7}
"""In moves. On nearer starts some known mistake of that algorithm cannot show."""
_FAR_ENOUGH_WITHOUT_A_FIT = 20
_SLOW_BELOW = 18


def verdict_without_trials(program: Program, run: Run) -> Verdict:
    if len({each.board for each in run.sightings}) > _BOARDS_WITHOUT_A_SEARCH:
        return undecided("program", "review.start-is-fixed")
    if cause := _ending(program, run):
        sentences = [*cause, say("review.did-not-run")]
        return Verdict("program", None, sentences, excerpt=excerpt_of(program, run.place))
    return undecided("program", "review.no-search")


def _ending(program: Program, run: Run) -> list[Message]:
    if run.ending in ("finished", "waits"):
        return []
    at = say("review.at-line", place=where(run.place)) if run.place else ""
    sentences = [say(f"review.ending.{run.ending}", where=at, detail=run.detail)]
    reads_arguments = re.search("argv|argparse", program.files[program.main])
    if reads_arguments and not program.words and run.ending in ("raised", "exited"):
        sentences.append(say("review.arguments"))
    return sentences


def verdict_on(outcome: Outcome, program: Program) -> Verdict:
    if outcome.findings:
        verdict = _wrong(*outcome.findings[0], program, outcome.course.arrivals > 0)
    elif not outcome.course.arrivals:
        run = outcome.course.trials[0].run
        start = spelt(outcome.course.trials[0].puzzle.start)
        cause = _ending(program, run) if run.ending != "stopped" else []
        return Verdict("program", None, [*cause, say("review.no-goal", start=start)])
    elif not any(evidence.begun for evidence in outcome.judged):
        return Verdict("program", None, [say("review.which-search", count=outcome.searches)])
    else:
        verdicts = [_unfaulted(evidence, outcome.doubt) for evidence in outcome.judged]
        verdict = next((each for each in verdicts if not each.right), verdicts[-1])
    return replace(verdict, sentences=verdict.sentences + _remarks(outcome))


def _remarks(outcome: Outcome) -> list[Message]:
    mover, distances, _, arrivals, _ = outcome.course
    remarks = [say("review.untried", start=spelt(start)) for start in outcome.untried]
    own_start = mover.own_start
    if arrivals and own_start and not is_solvable(Puzzle(own_start, distances.goal, mover.shape)):
        remarks.append(
            say("review.own-unsolvable", start=spelt(own_start), goal=spelt(distances.goal))
        )
    if outcome.searches > len(outcome.judged):
        remarks.append(say("review.other-searches", count=outcome.searches - len(outcome.judged)))
    if outcome.skipped:
        remarks.append(say("review.skipped", names=[*outcome.skipped]))
    return remarks


def _wrong(
    evidence: Evidence, findings: list[Finding], program: Program, has_goal: bool
) -> Verdict:
    first_of_each = {finding.mistake: finding for finding in reversed(findings)}
    mistakes = [*dict.fromkeys(finding.mistake for finding in findings)]
    sentences = []
    for mistake in mistakes:
        sentences += [first_of_each[mistake].sentence, say(f"review.mend.{mistake}")]
    first, failed = findings[0], {finding.search for finding in findings}
    file, line, _ = first.place or (None, None, None)
    start_to_try = Exhibit("example", first.board, say("review.shown.start"))
    return Verdict(
        "program",
        False,
        sentences,
        step=first.step,
        fits=_fits(evidence),
        mistakes=mistakes,
        puzzle=first.search.trial.puzzle,
        exhibits=[*first.exhibits] or [start_to_try],
        showing=showing_of(first.search, evidence, first.step),
        details=_details(evidence, has_goal=has_goal),
        tried=len(evidence.searches),
        passed=len({*evidence.solved} - failed),
        witness=Witness(spelt(first.board), first.expected, first.got, file, line or None),
        excerpt=excerpt_of(program, first.place),
    )


def _is_right(evidence: Evidence, doubt: Message | None) -> tuple[bool | None, Message]:
    """No check failed. It is right only if the trials would have shown a mistake."""
    solved, algorithm = evidence.solved, evidence.settings.algorithm
    hardest = evidence.distance(solved[-1]) if solved else 0
    facts = {"count": len(solved), "hardest": hardest, "method": _method(evidence)}
    least_starts = _LEAST_STARTS_FOR_DFS if algorithm == "dfs" else _LEAST_STARTS
    if len(solved) < least_starts or hardest < _FAR_ENOUGH.get(algorithm, _LEAST_STARTS):
        return None, say("review.too-few", **facts)
    if doubt := doubt or _unexplained_failure(evidence):
        return None, say("review.doubt", doubt=doubt, **facts)
    are_lengths_checked = evidence.promises_best_path and all(map(evidence.lengths.of, solved))
    is_h_checked = not evidence.settings.heuristic or bool(evidence.h and evidence.h.column)
    needs_no_fit = are_lengths_checked and is_h_checked and hardest >= _FAR_ENOUGH_WITHOUT_A_FIT
    if evidence.algorithm in evidence.fits or needs_no_fit:
        return True, say("review.passed", **facts)
    return None, say("review.no-fit" if evidence.algorithm else "review.no-method", **facts)


def _unexplained_failure(evidence: Evidence) -> Message | None:
    for search in evidence.searches:
        is_explained = search.is_cut_short or stops_at_own_limit(search, evidence)
        if not search.is_solved and not is_explained:
            return say("review.doubt.unseen", start=spelt(search.start))
    return None


def _unfaulted(evidence: Evidence, doubt: Message | None) -> Verdict:
    (right, headline), solved = _is_right(evidence, doubt), evidence.solved
    shown = next((each for each in solved if each.start == evidence.brief.start), None)
    shown = shown or (solved or evidence.begun)[len(solved) // 2]
    return Verdict(
        "program",
        right,
        [headline, *_what_was_checked(evidence), *_limits(evidence)],
        fits=_fits(evidence),
        puzzle=shown.trial.puzzle,
        showing=showing_of(shown, evidence, None),
        details=_details(evidence, has_goal=True),
        tried=sum(not search.is_cut_short for search in evidence.searches),
        passed=len(solved),
    )


def _method(evidence: Evidence) -> Message:
    method, h = say(f"algorithm.{evidence.settings.algorithm}"), evidence.h
    if not evidence.settings.heuristic or not h:
        return method
    name = f"heuristic.{h.formula.name}" if h.formula and h.formula.is_exact else "review.own-h"
    return say("review.with", method=method, part=say(name))


def _what_was_checked(evidence: Evidence) -> list[Message]:
    lengths = evidence.lengths
    answers = [*lengths.sound_paths, *lengths.sound_numbers]
    if not answers:
        return [say("review.answer.none")]
    form = "length" if answers[0].form == "number" else "path"
    promise = "best" if evidence.promises_best_path else "any"
    sentences = [say(f"review.answer.{form}.{promise}", how=say(f"review.how.{answers[0].how}"))]
    if evidence.algorithm == "greedy" and "algorithm" not in evidence.named:
        sentences.append(say("review.is-greedy"))
    return sentences


def _limits(evidence: Evidence) -> list[Message]:
    for search in evidence.searches:
        if stops_at_own_limit(search, evidence):
            facts = {"start": spelt(search.start), "count": evidence.distance(search)}
            return [say("review.own-limit", steps=len(search.boards), **facts)]
    work = sum((search.trial.run.work for search in evidence.searches), Counter[Place]())
    hardest = max(map(evidence.distance, evidence.solved), default=0)
    is_informed = bool(evidence.settings.heuristic)
    if is_informed and hardest < _SLOW_BELOW and work.total() > EASY_RUN:
        return [say("review.slow", place=where(work.most_common(1)[0][0]))]
    return []


def _fits(evidence: Evidence) -> list[dict[str, object]]:
    formula = evidence.h and evidence.h.formula
    heuristic = formula.name if formula and formula.is_exact else "own"
    fits: list[dict[str, object]] = []
    for algorithm in sorted(evidence.fits, key=lambda each: each != evidence.algorithm):
        fits.append({"algorithm": algorithm})
        if algorithm in ("greedy", "astar", "idastar"):
            fits[-1]["heuristic"] = heuristic
        if evidence.cost != "unit":
            fits[-1]["cost"] = evidence.cost
    return fits


def _details(evidence: Evidence, *, has_goal: bool) -> list[Message]:
    """What was read from the program, for a reader who wants to be sure of it."""
    details = [say("review.goal-found", goal=spelt(evidence.goal))] if has_goal else []
    if evidence.site:
        details.append(say("review.takes-at", place=where(evidence.site.place)))
    if evidence.settings.heuristic and evidence.h and evidence.h.column:
        details.append(say("review.h-is", h=name_of(evidence.h), count=len(evidence.h.values)))
    elif evidence.settings.heuristic:
        details.append(say("review.h-unseen"))
    if evidence.fits:
        methods = [say(f"algorithm.{name}") for name in evidence.fits]
        details.append(say("review.order-fits", methods=methods))
    else:
        details.append(say("review.order-unfit"))
    starts: list[Board] = [search.start for search in evidence.searches]
    return [*details, say("review.starts-tried", starts=[*map(spelt, starts)])]
