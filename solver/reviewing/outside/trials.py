"""Tries a subject on many starts, for the easiest one that it fails."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from math import inf
from random import Random
from time import monotonic

from solver.judging.answers import UNSOLVABLE
from solver.messages import Message, quoted, say
from solver.messages.work import Work
from solver.puzzle.board import BLANK, NAMED_GOALS, Board, Puzzle, spell_compactly, swap_tiles
from solver.reviewing.outside.answers import JUDGES_ANSWER, Failure, Reply, failure_in, sources_in
from solver.reviewing.outside.attempts import CannotRunError, Subject, Way
from solver.reviewing.trials.answers import Source
from solver.reviewing.trials.starts import Distances
from solver.reviewing.verdict import Brief, Exhibit, Verdict, Witness, undecided
from solver.reviewing.written import review_text
from solver.reviewing.written.checks.paths import any_path_will_do

SECONDS = 20
"""No trial is begun after this long."""
_FARTHEST = 31
_ALL_UP_TO = 7
_MORE_AT_A_DISTANCE = 5
_TO_LEARN_FROM = 4
_MOST_GOALS_TRIED = 4
_FEWEST_STARTS, _FAR_ENOUGH = 5, 10
_LONGEST_LOG = 200_000


def review_from_outside(subject: Subject, brief: Brief) -> Work[Verdict]:
    first = None
    try:
        yield say("review.finding-goal")
        for way in subject.ways():
            every = [_Trials(way, goal, brief) for goal in _goals(subject, way, brief)]
            first = first or every[0]
            for trials in every:
                if (yield from trials.learn()):
                    return (yield from trials.run())
            if every[0].is_for_a_judge:  # it has the form of an answer, though none is right
                return (yield from every[0].run())
    except CannotRunError as error:
        return Verdict("program", None, [error.sentence])
    if not first:
        return undecided("program", "outside.no-start")
    attempt = first.replies[0].attempt
    if attempt.ending == "crashed":
        sentences = [say("review.ending.raised", where="", detail=attempt.detail)]
        return Verdict(
            "program", None, [*sentences, say("review.did-not-run")], printed=attempt.text[:2000]
        )
    if len({each.attempt.text for each in first.replies}) < len(first.replies):
        return undecided("program", "outside.same-output")
    sentence = say("outside.no-answer", start=spell_compactly(attempt.start, first.way.shape))
    return Verdict("program", None, [sentence], printed=attempt.text[:2000])


def _goals(subject: Subject, way: Way, brief: Brief) -> list[Board]:
    if brief.goal:
        return [brief.goal]
    usual = [goal(way.shape) for goal in NAMED_GOALS.values()]
    written = [goal for goal in subject.goals() if len(goal) == way.shape.cells]
    likeliest = [*(goal for goal in written if goal in usual), *usual, *written[:1]]
    return [*dict.fromkeys(likeliest)][:_MOST_GOALS_TRIED]


class _Trials:
    def __init__(self, way: Way, goal: Board, brief: Brief) -> None:
        self.way, self._brief, self._distances = way, brief, Distances(goal, way.shape)
        self.replies: list[Reply] = []
        self._sources: list[Source] = []
        self._must_be_shortest = not any_path_will_do(brief) if "algorithm" in brief.named else None

    @property
    def is_for_a_judge(self) -> bool:
        said = [each for each in self.replies if each.attempt.text.strip()]
        return (
            self.way.is_for_a_judge
            and bool(said)
            and all(each.is_in_the_judges_form for each in said)
        )

    def learn(self) -> Work[bool]:
        """Whether some part of its output is an answer for this goal."""
        nearest = chain.from_iterable(self._starts_at(distance)[:1] for distance in range(2, 12))
        for start in islice(nearest, _TO_LEARN_FROM):
            self.replies.append((yield from self._reply_to(start)))
            is_hopeless = not any(
                r.is_right_by(source) for r in self.replies for source in r.answers
            )
            if is_hopeless and (
                len(self.replies) > 1 or self.replies[0].attempt.ending == "stopped"
            ):
                return False
        self._sources = sources_in(self.replies)
        return bool(self._sources)

    def _starts_at(self, distance: int) -> list[Board]:
        """They are the same on every run."""
        layer = self._distances.layer(distance)
        fitting = [each for each in layer if self.way.blank in (None, each.index(BLANK))]
        most = len(fitting) if distance <= _ALL_UP_TO else 1 + _MORE_AT_A_DISTANCE
        return Random(distance).sample(fitting, min(most, len(fitting)))

    def _reply_to(self, start: Board) -> Work[Reply]:
        yield say("review.trying", count=len(self.replies) + 1)
        puzzle = Puzzle(start, self._distances.goal, self.way.shape)
        return Reply(self.way.attempt(start), puzzle, self._distances.of(start) or 0)

    def _given_starts(self) -> list[Board]:
        return [
            start
            for start in self._brief.starts
            if len(start) == self.way.shape.cells and self.way.blank in (None, start.index(BLANK))
            if self._distances.of(start)
        ]

    def _starts(self) -> Iterator[Board]:
        """One at each distance, and then more at each, from the easiest again."""
        yield from self._given_starts()
        for part in (slice(1), slice(1, None)):
            for distance in range(1, _FARTHEST + 1):
                yield from self._starts_at(distance)[part]

    def run(self) -> Work[Verdict]:
        if self.is_for_a_judge:
            self._sources = [JUDGES_ANSWER]
        deadline, learnt = (
            monotonic() + SECONDS,
            {each.attempt.start: each for each in self.replies},
        )
        given, self.replies = self._given_starts(), []
        passed: list[Reply] = []
        failed: tuple[Reply, Failure] | None = None
        too_slow_from = inf
        for start in dict.fromkeys(self._starts()):
            distance = self._distances.of(start) or 0
            is_worth_it = distance < (failed[0].distance if failed else too_slow_from)
            if not is_worth_it or (monotonic() > deadline and start not in given):
                continue
            reply = learnt.get(start) or (yield from self._reply_to(start))
            failure = failure_in(reply, self._sources, self._must_be_shortest)
            if failure and failure.mistake == "loops" and self._may_be_slow(distance):
                too_slow_from = distance
                continue
            self.replies.append(reply)
            if failure:
                failed = reply, failure
            else:
                passed.append(reply)
        failed = failed or (yield from self._on_an_unsolvable_start())
        verdict = (
            self._wrong(*failed) if failed else (yield from self._unfaulted(passed, too_slow_from))
        )
        tried = {each.attempt.start for each in self.replies}
        for start in self._brief.starts if not failed else ():
            if start not in tried:
                verdict.sentences.append(
                    say("review.untried", start=spell_compactly(start, self.way.shape))
                )
        return replace(verdict, tried=len(self.replies), passed=len(passed))

    def _may_be_slow(self, distance: int) -> bool:
        """A judge has a time limit. Elsewhere slowness is no mistake."""
        is_hard = distance > _FAR_ENOUGH or self._must_be_shortest is not True
        return is_hard and not self.is_for_a_judge

    def _on_an_unsolvable_start(self) -> Work[tuple[Reply, Failure] | None]:
        if self._sources != [JUDGES_ANSWER]:
            return None
        reply = yield from self._reply_to(swap_tiles(self._distances.goal, 7, 8))
        if (said := reply.attempt.text.strip()) == UNSOLVABLE:
            return None
        self.replies.append(reply)
        start = spell_compactly(reply.attempt.start, self.way.shape)
        key = "outside.found.unsolvable" if said else "outside.found.unsolvable.silent"
        return reply, Failure(
            "wrong-answer", say(key, start=start, said=quoted(said)), UNSOLVABLE, quoted(said)
        )

    def _wrong(self, reply: Reply, failure: Failure) -> Verdict:
        start, _, shape = reply.puzzle
        verdict = Verdict(
            "program", None, [], puzzle=reply.puzzle, printed=reply.attempt.text[:2000]
        )
        if not failure.is_sure:
            return replace(
                verdict, sentences=[say("outside.unsure", start=spell_compactly(start, shape))]
            )
        sentences = [failure.sentence]
        if self._sources == [JUDGES_ANSWER]:
            sentences.append(
                say("outside.input", line=" ".join(str(tile or "x") for tile in start))
            )
        return replace(
            verdict,
            right=False,
            sentences=sentences,
            mistakes=[failure.mistake],
            exhibits=[Exhibit("example", start, say("review.shown.start"))],
            witness=Witness(
                spell_compactly(start, shape), failure.expected, failure.got, None, None
            ),
        )

    def _unfaulted(self, passed: list[Reply], too_slow_from: float) -> Work[Verdict]:
        hardest = max(passed, key=lambda each: each.distance, default=None)
        facts = {"count": len(passed), "hardest": hardest.distance if hardest else 0}
        if not hardest or len(passed) < _FEWEST_STARTS or hardest.distance < _FAR_ENOUGH:
            return undecided("program", "review.too-few", **facts)
        log = yield from self._review_logs(passed)
        if log and not log.right:
            return log
        are_shortest = all(
            each.length_by(each.plainest(self._sources)[0]) == each.distance for each in passed
        )
        sentences: list[Message] = [
            say("outside.passed", **facts),
            say("outside.shortest" if are_shortest else "outside.legal"),
            *(log.sentences if log else [say("outside.only-answers")]),
        ]
        if too_slow_from < inf:
            sentences.append(say("outside.slow", count=int(too_slow_from)))
        return Verdict("program", True, sentences, puzzle=hardest.puzzle)

    def _review_logs(self, passed: list[Reply]) -> Work[Verdict | None]:
        """A log convicts only if it could be read, and was right, from an easier start."""
        is_readable = False
        by_distance = {
            each.distance: each for each in passed if len(each.attempt.text) < _LONGEST_LOG
        }
        for distance in sorted(by_distance)[1:14:2] if "algorithm" in self._brief.named else ():
            attempt, puzzle = by_distance[distance].attempt, by_distance[distance].puzzle
            brief = Brief(*puzzle, self._brief.named)
            verdict = yield from review_text(attempt.text, brief)
            is_readable = is_readable or (bool(verdict.right) and len(verdict.steps) > 1)
            if is_readable and verdict.kind == "trace" and verdict.right is False and verdict.step:
                start = spell_compactly(puzzle.start, puzzle.shape)
                sentences = [say("outside.log.wrong", start=start), *verdict.sentences]
                witness = verdict.witness or Witness(start, "", "", None, None)
                return replace(
                    verdict,
                    kind="program",
                    sentences=sentences,
                    witness=witness._replace(board=start),
                )
        return Verdict("program", True, [say("outside.log.right")]) if is_readable else None
