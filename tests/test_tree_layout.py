"""Where the page puts a tree's nodes. The layout module runs under node, on seeded trees."""

import json
import subprocess
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

LAYOUT = Path(__file__).resolve().parents[1] / "web/screens/search/tree/layout.js"
NO_PARENT = -1
ROUNDING = 1e-6

# Each tree becomes a trace of one step, which adds all of its nodes.
SCRIPT = """
import { readFileSync } from "node:fs";
const { layoutAt } = await import(process.argv[1]);
const layouts = JSON.parse(readFileSync(0, "utf8")).map(({ parent, depth, side, frontier }) => {
  const trace = {
    parent: Int32Array.from(parent), depth: Int32Array.from(depth), side: Uint8Array.from(side),
    frontier, steps: 1, singleSteps: 1,
    rows: [1, parent.length], added: [0], focus: [0, 0], rounds: [],
  };
  const work = layoutAt(trace, 1);
  let pass = work.next();
  while (!pass.done) pass = work.next();
  return { x: Array.from(pass.value.x), y: Array.from(pass.value.y) };
});
console.log(JSON.stringify(layouts));
"""


def grown(seed, size, kind, roots):
    """A tree in the order that a search would add its nodes, some of which have no children."""
    random = Random(seed)
    parent, depth, side = [NO_PARENT] * roots, [0] * roots, list(range(roots))
    frontier = list(range(roots))
    while len(parent) < size:
        node = frontier.pop(-1 if kind == "stack" else 0)
        for _ in range(random.randint(0 if len(frontier) > 8 else 1, 3)):
            frontier.append(len(parent))
            parent.append(node)
            depth.append(depth[node] + 1)
            side.append(side[node])
    return {"parent": parent, "depth": depth, "side": side if roots == 2 else [], "frontier": kind}


KINDS = {
    "tidy": (300, "queue", 1),
    "tidy, from both ends": (300, "two-queues", 2),
    "by leaves": (3000, "queue", 1),
    "by leaves, from both ends": (3000, "two-queues", 2),
    "by levels": (3000, "stack", 1),
}


@pytest.fixture(scope="module")
def laid_out():
    """Five trees of each kind, with their nodes' x and y."""
    trees = {kind: [grown(seed, *how) for seed in range(5)] for kind, how in KINDS.items()}
    every = [tree for some in trees.values() for tree in some]
    command = ["node", "--input-type=module", "--eval", SCRIPT, LAYOUT.as_uri()]
    printed = subprocess.check_output(command, input=json.dumps(every), text=True)
    for tree, layout in zip(every, json.loads(printed), strict=True):
        tree.update(layout)
    return trees


def xs_by(tree, column):
    """The x of the nodes that share each value of a column, in the order they were added."""
    groups = defaultdict(list)
    for key, x in zip(tree[column], tree["x"], strict=True):
        groups[key].append(x)
    return groups


def families(tree):
    children = xs_by(tree, "parent")
    return [(tree["x"][node], xs) for node, xs in children.items() if node != NO_PARENT]


@pytest.mark.parametrize("kind", KINDS)
def test_nodes_on_a_level_never_overlap(laid_out, kind):
    for tree in laid_out[kind]:
        for xs in xs_by(tree, "y").values():
            assert all(right - left > 1 - ROUNDING for left, right in pairwise(sorted(xs)))


@pytest.mark.parametrize("kind", KINDS)
def test_children_stand_in_the_order_they_were_added(laid_out, kind):
    for tree in laid_out[kind]:
        assert all(xs == sorted(xs) for _, xs in families(tree))


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "by levels"])
def test_a_parent_stands_over_its_children(laid_out, kind):
    for tree in laid_out[kind]:
        for x, xs in families(tree):
            assert min(xs) < x < max(xs) if len(xs) > 1 else abs(x - xs[0]) < ROUNDING


def test_in_a_deep_tree_a_child_stands_under_its_parent_or_as_near_as_there_is_room(laid_out):
    for tree in laid_out["by levels"]:
        x, y = tree["x"], tree["y"]
        places = set(zip(x, y, strict=True))
        for node, parent in enumerate(tree["parent"][1:], 1):
            is_pushed_aside = x[node] > x[parent] and (x[node] - 1, y[node]) in places
            assert x[node] == x[parent] or is_pushed_aside


@pytest.mark.parametrize("kind", KINDS)
def test_the_starts_tree_grows_downwards_and_the_goals_upwards_from_below_it(laid_out, kind):
    for tree in laid_out[kind]:
        y = tree["y"]
        sides = tree["side"] or [0] * len(y)
        levels = [[], []]
        for node, (parent, side) in enumerate(zip(tree["parent"], sides, strict=True)):
            levels[side].append(y[node])
            assert parent == NO_PARENT or y[node] - y[parent] == (-1 if side else 1)
        assert not levels[1] or max(levels[0]) < min(levels[1])
