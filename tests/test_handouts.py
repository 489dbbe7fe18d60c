import csv
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from solver import solve
from solver.cli import main
from solver.handouts import FORMATS
from solver.search.algorithms import ALGORITHMS
from tests import oracle

NILSSON = "283164705 --goal snail --heuristic misplaced --order lurd"


@pytest.fixture
def export(capsysbinary):
    def run(arguments, status=0):
        assert main(["export", *arguments.split()]) == status
        out, err = capsysbinary.readouterr()
        return (err if status else out).decode()

    return run


@pytest.mark.parametrize(
    ("form", "node", "number"),
    [
        ("svg", 'class="node"', r'fill="#FFF">(\d+)<'),
        ("graphviz", "fillcolor", r"<b>\((\d+)\)"),
        ("tikz", r"\node[board", r"north west\) \{(\d+)"),
    ],
)
def test_nilssons_tree_has_14_nodes_and_6_numbered_expansions(export, form, node, number):
    text = export(f"{NILSSON} --format {form}")
    assert text.count(node) == 14
    assert sorted(re.findall(number, text)) == [*"123456"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("form", FORMATS)
def test_each_states_its_conventions(export, form, language):
    assert "lurd" in export(f"{NILSSON} --format {form} --lang {language}")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_exports(export, algorithm):
    arguments = f"123408765 --algorithm {algorithm} --step 3 --format"
    nodes = json.loads(export(f"{arguments} json"))["nodes"]
    drawn = ElementTree.fromstring(export(f"{arguments} svg")).findall("*[@class='node']")
    assert len(drawn) == len(nodes) == export(f"{arguments} markdown").count("\n| S") - 1
    for node in nodes:
        if node["parent"] is not None:
            parent = oracle.tiles(nodes[node["parent"]]["board"])
            assert oracle.slide(parent, 3, node["move"]) == oracle.tiles(node["board"])


@pytest.mark.parametrize(
    ("algorithm", "words"),
    [
        ("greedy", "met again: Drop (first path stays)"),
        ("astar", "unless shorter"),
        ("iddfs", "S1 (bound 1)"),
        ("idastar", "never enters OPEN"),
    ],
)
def test_the_rules_stated_are_the_algorithms_own(export, algorithm, words):
    assert words in export(f"123405786 --algorithm {algorithm} --format markdown")


def test_open_and_closed(export):
    assert "| 2 | S2 | S4 (5), S5 (5), S6 (6), S1 (6), S3 (6) | S0, S2 |" in export(
        f"{NILSSON} --format markdown"
    )
    rows = csv.DictReader(export(f"{NILSSON} --format csv --step 1").splitlines())
    assert [(row["list"], row["node"], row["f"]) for row in rows if row["step"] == "1"] == [
        ("OPEN", "S2", "4"),
        ("OPEN", "S1", "6"),
        ("OPEN", "S3", "6"),
        ("CLOSED", "S0", "4"),
    ]


@pytest.mark.parametrize("form", ["tikz", "markdown"])
def test_too_large_a_search_offers_its_first_steps(export, form):
    arguments = f"234150768 --algorithm bfs --format {form}"
    step = int(re.search(r"Add --step (\d+)", export(arguments, status=3))[1])
    assert export(f"{arguments} --step {step}")
    assert export(f"{arguments} --step {step + 1}", status=3)


def starts_on(sheet):
    tables = re.findall(r'<table class="board">(.*?)</table>', sheet)[::2]
    return [
        tuple(int(tile or 0) for tile in re.findall(r"<td>(\d*)</td>", table)) for table in tables
    ]


def test_worksheet_variants_differ_but_are_equally_hard(export):
    arguments = "123408765 --variants 3 --seed 7 --format"
    sheet, key = export(f"{arguments} worksheet"), export(f"{arguments} key")
    results = [solve(start) for start in starts_on(sheet)]
    assert len(set(starts_on(sheet))) == 3
    assert starts_on(sheet)[0] == oracle.tiles("123408765")
    assert starts_on(sheet) == starts_on(key) != starts_on(export(f"{arguments} key --seed 8"))
    assert len({(result.length, result.expanded, result.generated) for result in results}) == 1
    assert all(result.moves in key and result.moves not in sheet for result in results)


def test_too_many_variants_are_refused(export):
    assert "Only 2 boards" in export("123456708 --format worksheet --variants 3", status=2)


def test_fewer_variants_than_usual_are_owned_up_to(capsys):
    assert main(["export", "123456708", "--format", "key"]) == 0
    assert "only 2 variants" in capsys.readouterr().err


def test_a_class_of_60_can_each_have_one(export):
    starts = starts_on(sheet := export("413750826 --format worksheet --variants 60 --seed 5"))
    assert len(set(starts)) == len(set(re.findall(r"variant (\w+)</h1><p>Seed 5", sheet))) == 60
    assert {oracle.distances()[start] for start in starts} == {9}


def test_a_sheet_defines_its_heuristic_or_is_refused(export):
    assert "h: Counts the moves needed" in export(
        "123408765 --format worksheet --heuristic gaschnig"
    )
    assert "by hand" in export("123408765 --format key --heuristic pattern-database", status=2)


@pytest.mark.parametrize("form", ["svg", "graphviz", "tikz"])
def test_edges_show_their_costs(export, form):
    text = export(f"123405786 --cost tile --format {form}")
    assert all(words in text for words in ("r +5", "d +6", "The path costs 11"))


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_renders(export):
    source = export(f"{NILSSON} --format graphviz")
    drawn = subprocess.run(
        ["dot", "-Tsvg"], input=source, text=True, capture_output=True, check=True
    )
    assert (drawn.stdout.count('class="node"'), drawn.stderr) == (14, "")
