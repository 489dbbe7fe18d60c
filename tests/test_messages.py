import re
from pathlib import Path
from typing import get_args

import pytest

from solver.lessons import facts_for, lessons
from solver.messages import LANGUAGES, catalogue
from solver.reviewing.verdict import Mistake

ROOT = Path(__file__).parents[1]
PAGES = [
    (name, index) for name, lesson in lessons().items() for index in range(len(lesson["pages"]))
]


def slots(entry):
    return set(
        re.findall(r"\{(\w+)\}", entry if isinstance(entry, str) else " ".join(entry.values()))
    )


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_every_sentence_with_the_same_values(language):
    english, other = (
        {k: slots(v) for k, v in catalogue(name).items()} for name in ("en", language)
    )
    assert other == english


def test_every_key_that_the_code_names_has_a_sentence():
    sources = [*ROOT.glob("solver/**/*.py"), *ROOT.glob("web/**/*.js")]
    named = re.findall(
        r'\b(?:say|t|words)\(\s*"([^"]+)"', "".join(p.read_text("utf-8") for p in sources)
    )
    assert len(named) > 200
    assert set(named) <= {*catalogue("en"), *catalogue("commands")}


@pytest.mark.parametrize(("name", "index"), PAGES)
def test_a_lessons_numbers_are_computed(name, index):
    texts = lessons()[name]["pages"][index]["text"]
    facts = facts_for(name, index)
    assert tuple(texts) == LANGUAGES
    for text in texts.values():
        assert slots(text) == slots(texts["en"])
        assert all(facts[slot] is not None for slot in slots(text))
        # 0 stands for the blank, and the judges' problems have numbers for names.
        assert not re.search("[1-9]", re.sub("POJ 1077|HDU 1043", "", text))


def test_the_ladders_figures():
    ladder = facts_for("ladder", 8)
    assert ladder["bfs_expanded"] == ladder["cantor_expanded"] > ladder["both_expanded"]
    assert (ladder["table_expanded"], ladder["bfs_moves"]) == (181_440, 19)


def test_every_mistake_has_its_name_and_its_mend():
    keys = {f"review.{part}.{name}" for name in get_args(Mistake) for part in ("brief", "mend")}
    assert keys <= {*catalogue("en")}


def test_sentences_that_only_stored_work_has_are_kept():
    """Release 0.3.0 stored these keys, with these values."""
    stored = {
        "review.ending.endless": {"where"},
        "review.ending.flood": {"where", "limit"},
        "review.line.pops": {"place"},
        "review.line.given": {"place"},
        "review.line.printed": set(),
    }
    assert {key: slots(catalogue("en")[key]) for key in stored} == stored
