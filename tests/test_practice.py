import pytest

from solver import solve
from solver.replay.practice import judge_pick, judge_values, question_after
from solver.replay.timeline import Timeline
from solver.search.algorithms import ALGORITHMS
from tests.test_timeline import recorded

NILSSON = Timeline(solve("283164705", "snail", heuristic="misplaced", order="lurd").trace)


def said(feedback):
    return feedback.mark, " ".join(reason.render() for reason in feedback.reasons)


@pytest.mark.parametrize(
    ("row", "mark", "words"),
    [
        (4, "right", "Right"),
        (
            5,
            "tie",
            "lowest f, 5, but so does another board. The tie goes to the one that was added first",
        ),
        (1, "wrong", "f = 6, and another has only f = 5"),
        (0, "wrong", "not in the frontier"),
    ],
)
def test_predicting_the_next_node(row, mark, words):
    verdict = said(judge_pick(NILSSON, 2, row))
    assert verdict[0] == mark
    assert words in verdict[1]


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "table"])
def test_exactly_one_pick_is_right_and_every_other_has_a_reason(algorithm):
    timeline = Timeline(recorded("123867405", algorithm=algorithm, max_nodes=60))
    for step, taken in enumerate(timeline.trace.taken):
        verdicts = {
            row: said(judge_pick(timeline, step, row)) for row in range(timeline.rows[step])
        }
        assert [row for row, (mark, _) in verdicts.items() if mark == "right"] == [taken]
        assert all(words for _, words in verdicts.values())


@pytest.mark.parametrize(
    ("answers", "mark", "words"),
    [
        ({"g": "1", "h": " ５", "f": "6.0"}, "right", "Right"),
        ({"g": "0", "h": "5", "f": "6"}, "wrong", "one more than the parent’s 0"),
        (
            {"g": "1", "h": "6", "f": "7"},
            "wrong",
            "counts the blank, which is not a tile. Your f follows",
        ),
        (
            {"g": "1", "h": "3", "f": "6"},
            "wrong",
            "1 for tile 1, 1 for tile 2, 1 for tile 6, 1 for tile 7",
        ),
        ({"g": "1", "h": "5", "f": "5"}, "wrong", "f is g + h"),
        ({"g": "", "h": "1/0", "f": "9e999"}, "unfinished", "Give a number for g, h, f"),
    ],
)
def test_working_out_a_successor(answers, mark, words):
    verdict = said(judge_values(NILSSON, 1, answers))
    assert verdict[0] == mark
    assert words in verdict[1]


def test_questions_run_out_with_the_expansions():
    steps = [getattr(question_after(NILSSON, step), "step", None) for step in range(8)]
    assert steps == [1, 2, 3, 4, 5, 6, None, None]
