"""The shape of web/: imports point one way, and importing a module starts nothing."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

WEB = Path(__file__).resolve().parents[1] / "web"
LAYERS = ["app", "python", "ui", "puzzle", "method", "screens", "shell", "main.js"]
SOURCES = {path: path.read_text("utf-8") for path in WEB.rglob("*.js")}
STATEMENT = r'^(?:import|export)\b[^;(]*?"(\.[^"]+)";'
IN_A_TYPE = r'\bimport\("(\.[^"]+)"\)'


def imported_by(path, pattern):
    names = re.findall(pattern, SOURCES[path], re.MULTILINE)
    targets = [(path.parent / name).resolve() for name in names]
    return [target for target in targets if target.is_relative_to(WEB)]


IMPORTS = [
    (path.relative_to(WEB), target.relative_to(WEB))
    for path in SOURCES
    for target in imported_by(path, STATEMENT) + imported_by(path, IN_A_TYPE)
]


def test_imports_point_one_way_between_folders():
    assert {source.parts[0] for source, _ in IMPORTS} == set(LAYERS)
    upwards = [
        (source, target)
        for source, target in IMPORTS
        if LAYERS.index(target.parts[0]) > LAYERS.index(source.parts[0])
    ]
    assert upwards == []


def test_only_the_list_of_screens_imports_a_screen():
    importers = {
        source.as_posix()
        for source, target in IMPORTS
        if target.parts[0] == "screens" and source.parts[:2] != target.parts[:2]
    }
    assert importers == {"shell/screens.js"}


def test_no_modules_import_each_other():
    TopologicalSorter({path: imported_by(path, STATEMENT) for path in SOURCES}).prepare()


def test_importing_a_module_starts_nothing():
    """At the margin, that is, outside any function. A canvas starts listeners of its own."""
    starters = "effect|watch|followLatest|addEventListener|createCanvas"
    at_import = re.compile(rf"^(?:(?:export )?(?:const|let) [^=]+= )?(?:{starters})\(", re.M)
    assert [path for path, source in SOURCES.items() if at_import.search(source)] == []
