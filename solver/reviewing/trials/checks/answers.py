"""Checks of the path or the length that a program prints or writes."""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations

from solver.judging.verdicts import fault_in
from solver.messages import Message, quoted, say
from solver.puzzle.moves import LETTERS
from solver.reviewing.trials.answers import Answer, Source, calls_its_boards_a_path, path_by
from solver.reviewing.trials.checks.finding import Finding, frontier_line, spelt, where
from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.searches import Search, neighbours

_LEAST_TRIALS = 4
_NAMES_BY_COLUMNS = ("lrud", "rldu")
_COUNTS_MOVES = re.compile(r"move|步")
_OF_THE_PATH_ALONE = re.compile(r"length|level|depth|长度|深度")
"""Under such a label, one more than the moves is the number of boards, which is no fault."""


def other_goal(evidence: Evidence) -> Iterator[Finding]:
    given = evidence.brief.goal
    if given and given != evidence.goal and len(given) == len(evidence.goal):
        for search in evidence.solved:
            goal, got = spelt(given), spelt(evidence.goal)
            sentence = say("review.found.other-goal", start=spelt(search.start), goal=goal, got=got)
            yield Finding(
                "wrong-answer", search, sentence, search.start, goal, got, frontier_line(search)
            )


def wrong_path(evidence: Evidence) -> Iterator[Finding]:
    """Moves or boards that are a path in all but being right, where nothing like them is right."""
    lengths = evidence.lengths
    sound = {source.form for source in lengths.sound_paths if source.how != "returned"}
    for source, paths in lengths.paths.items():
        answers = lengths.at(source)
        if source.how == "returned" or source.form in sound or len(answers) < _LEAST_TRIALS:
            continue
        wrong = [search for search in answers if not paths[search]]
        if (
            source.form == "moves"
            and _is_as_long_as_the_path(answers, evidence)
            and _follows_the_path(answers, len(wrong), "boards" in sound)
        ):
            yield from (_wrong_moves(search, answers[search]) for search in wrong)
            return
        if source.form == "boards" and not sound and _is_meant_as_a_path(source, evidence):
            findings = [each for s in wrong if (each := _wrong_boards(s, answers[s]))]
            yield from findings
            if findings:
                return


def _found(search: Search, evidence: Evidence) -> int:
    """How many moves its path has, or else a best one."""
    length = evidence.lengths.of(search) if evidence.cost == "unit" else None
    return length.cost if length else evidence.distance(search)


def _is_as_long_as_the_path(answers: dict[Search, Answer], evidence: Evidence) -> bool:
    extras = {len(each.letters) - _found(search, evidence) for search, each in answers.items()}
    return extras in ({0}, {-1}) and len({len(each.letters) for each in answers.values()}) > 1


def _follows_the_path(answers: dict[Search, Answer], wrong: int, shows_rows: bool) -> bool:
    """Arrows between boards are as many as the moves too. So they must be right in many trials, or
    wrong in one way in all: renamed, reversed, or short of the first or the last."""
    if len(answers) - wrong >= len(answers) / 2:
        return True
    # A program may think of its lists as columns, unless it shows them as rows.
    names = ["".join(each) for each in permutations(LETTERS)]
    names = [each for each in names if shows_rows or each not in _NAMES_BY_COLUMNS]
    renamings = [str.maketrans(LETTERS, each) for each in names]

    def is_mended_by(renaming: dict[int, int], search: Search) -> bool:
        letters = answers[search].letters.translate(renaming)
        mended = [letters, *(letters + one for one in LETTERS), *(one + letters for one in LETTERS)]
        return any(path_by(each, search.trial.puzzle, may_be_backwards=True) for each in mended)

    return any(all(is_mended_by(renaming, search) for search in answers) for renaming in renamings)


def _wrong_moves(search: Search, answer: Answer) -> Finding:
    fault = fault_in(answer.letters, search.trial.puzzle, must_be_shortest=False)
    facts = {"start": spelt(search.start), "moves": quoted(answer.letters), "fault": fault}
    return _finding(search, answer, say("review.found.wrong-moves", **facts), "", answer.letters)


def _is_meant_as_a_path(source: Source, evidence: Evidence) -> bool:
    """It is one on the easiest starts, or it always runs from the start to the goal."""
    answers = evidence.lengths.at(source)
    have_both_ends = all(map(_has_both_ends, answers, answers.values()))
    do_lengths_vary = len({len(each.boards) for each in answers.values()}) > 2
    paths = sum(map(bool, evidence.lengths.paths[source].values()))
    return do_lengths_vary and (paths >= _LEAST_TRIALS - 1 or have_both_ends)


def _has_both_ends(search: Search, answer: Answer) -> bool:
    return {answer.boards[0], answer.boards[-1]} == {search.start, search.trial.puzzle.goal}


def _wrong_boards(search: Search, answer: Answer) -> Finding | None:
    _, goal, shape = search.trial.puzzle
    if len(answer.boards) >= len({*search.boards}) - 1 and not calls_its_boards_a_path(search):
        return None  # it lists all that it took, which is a log and no answer
    if len({*answer.boards} - {search.start, goal}) < 2:
        return None  # these may be headings
    headings = set() if _has_both_ends(search, answer) else {search.start, goal}
    for old, new in pairwise(answer.boards):
        if headings.isdisjoint({old, new}) and new not in (old, *neighbours(old, shape)):
            facts = {"start": spelt(search.start), "board": spelt(old), "other": spelt(new)}
            return _finding(
                search, answer, say("review.found.wrong-boards", **facts), "", spelt(new)
            )
    return None


def wrong_length(evidence: Evidence) -> Iterator[Finding]:
    """A number that is called the moves, where no number is that of the path that it found."""
    lengths = evidence.lengths
    if evidence.cost != "unit" or {*lengths.numbers} & {*lengths.sound_numbers}:
        return
    for source in lengths.numbers:
        if _is_miscounted(source, evidence):
            for search, answer in lengths.at(source).items():
                if answer.number != (found := _found(search, evidence)):
                    facts = {"start": spelt(search.start), "got": answer.number, "count": found}
                    sentence = say("review.found.wrong-length", label=quoted(source.label), **facts)
                    yield _finding(search, answer, sentence, found, answer.number)
            return


def _is_miscounted(source: Source, evidence: Evidence) -> bool:
    lengths, answers = evidence.lengths, evidence.lengths.at(source)
    if len(answers) < _LEAST_TRIALS or len({each.number for each in answers.values()}) < 3:
        return False  # a number that hardly changes is a heading
    extras = [each.number - _found(search, evidence) for search, each in answers.items()]
    # Where its path is unknown, a rare odd number may be our misreading.
    is_often_wrong = evidence.promises_best_path and sum(map(bool, extras)) >= len(extras) / 4
    if not (all(map(lengths.of, answers)) or is_often_wrong):
        return False
    if _OF_THE_PATH_ALONE.search(source.label):
        return not {*extras} <= {0, 1}
    # A number that strays far may count the search's own steps, and be no answer at all.
    shows_a_path = any(each.how != "returned" for each in lengths.sound_paths)
    is_its_only_answer = bool(_COUNTS_MOVES.search(source.label)) and not shows_a_path
    return is_its_only_answer or {*extras} in ({-1}, {1}, {2})


def _finding(
    search: Search, answer: Answer, sentence: Message, expected: str | int, got: str | int
) -> Finding:
    placed = say(sentence.key, place=where(answer.place), **sentence.values)
    return Finding("wrong-answer", search, placed, search.start, expected, got, answer.place)
