"""Review, on searches that are right, and on searches with each known mistake planted."""

from random import Random

import pytest

from solver import InputError, review, solve
from solver.cli import main
from solver.puzzle.reading import read_puzzle
from solver.search.choosing import choose_settings
from solver.search.driver import run
from tests import oracle

GOAL = oracle.GOAL
NILSSON = [
    "283164705",
    "283104765",
    "283014765",
    "203184765",
    "023184765",
    "123084765",
    "123804765",
]


def neighbours(board):
    at = board.index(0)
    for to in (at - 3, at + 3, at - 1, at + 1):
        if 0 <= to < 9 and (to // 3 == at // 3 or to % 3 == at % 3):
            new = [*board]
            new[at], new[to] = new[to], 0
            yield tuple(new), board[to]


def manhattan(board, blank=False, weigh=lambda tile: 1):
    homes = ((cell, GOAL.index(tile), tile) for cell, tile in enumerate(board) if tile or blank)
    return sum(weigh(t) * (abs(a // 3 - b // 3) + abs(a % 3 - b % 3)) for a, b, t in homes)


def by_priority(start, priority, random, repeats="reopen", cost=lambda tile: 1, early=False):
    """The tests' own search, whose ties fall at random. Gives its boards and its path's cost."""
    frontier, best, taken = [(start, 0, None)], {start: 0}, []
    while True:
        lowest = min(priority(board, g) for board, g, _ in frontier)
        node = random.choice([n for n in frontier if priority(n[0], n[1]) == lowest])
        frontier.remove(node)
        board, g, parent = node
        was_expanded = board in taken
        taken.append(board)
        if board == GOAL:
            return taken, g
        for new, tile in [] if repeats == "on-take" and was_expanded else neighbours(board):
            more = g + cost(tile)
            if repeats == "reopen" and more < best.get(new, 1e9):
                frontier = [n for n in frontier if n[0] != new]
            elif {
                "reopen": True,
                "first": new in best,
                "copies": new in taken,
                "parent": new == parent,
                "on-take": False,
            }[repeats]:
                continue
            best[new] = more
            frontier.append((new, more, board))
            if early and new == GOAL:
                return [*taken, GOAL], more


def deepening(start, random, one_table=False, h=None):
    """Recursive, with its moves in a random order. With `h` it is IDA*."""
    taken, bound = [], h(start) if h else 0

    def visit(board, g, path, seen):
        if h and g + h(board) > bound:
            return None
        taken.append(board)
        seen.add(board)
        if board == GOAL:
            return g
        children = [new for new, _ in neighbours(board)] if h or g < bound else []
        for new in random.sample(children, len(children)):
            if new in (seen if one_table else path):
                continue
            if (found := visit(new, g + 1, [*path, new], seen)) is not None:
                return found
        return None

    while (length := visit(start, 0, [start], set())) is None:
        bound += 2 if h else 1
    return taken, length


FORMS = [
    lambda b: "".join(map(str, b)),
    lambda b: " ".join(str(t or "x") for t in b),
    lambda b: str([[*b[:3]], [*b[3:6]], [*b[6:]]]),
    lambda b: str(tuple(str(t or "*") for t in b)),
    lambda b: "\n" + "\n".join(" ".join(str(t or "_") for t in b[at : at + 3]) for at in (0, 3, 6)),
    lambda b: "\n" + "\n".join(" ".join(str(t or " ") for t in b[at : at + 3]) for at in (0, 3, 6)),
    lambda b: "".join(
        "\n+---+---+---+\n| " + " | ".join(str(t or " ") for t in b[at : at + 3]) + " |"
        for at in (0, 3, 6)
    ),
]
LINES = [
    "{board}",
    "Step {step}: {board}",
    "[12:0{digit}:15] expanding #{step} of job {digit} -> {board}\nqueue size {step}",
    "{step}. node {board}\n-----",
]


def among_noise(boards, random):
    form, line = random.choice(FORMS), random.choice(LINES)
    steps = [line.format(step=n, digit=n % 10, board=form(b)) for n, b in enumerate(boards, 1)]
    heading = random.choice(["", f"Start: {form(boards[0])}\nGoal: {form(GOAL)}\n"])
    return "8-puzzle solver v1.2\n" + heading + "\n".join(steps) + "\nTook 0.25 s, 812 KB\n"


def boards_at(distance, random, count=1):
    return random.sample([b for b, far in oracle.distances().items() if far == distance], count)


def a_star(board, g):
    return g + manhattan(board)


@pytest.mark.parametrize("seed", range(60))
def test_our_own_searches_are_right_under_any_conventions(seed):
    random = Random(seed)
    algorithm = random.choice(["bfs", "ucs", "greedy", "astar", "astar", "idastar", "iddfs", "dfs"])
    options = {"order": random.choice(["tile", "board", "".join(random.sample("udlr", 4))])}
    if algorithm in ("greedy", "astar", "idastar"):
        options["heuristic"] = random.choice(
            ["manhattan", "misplaced", "linear-conflict", "euclidean"]
        )
    if algorithm in ("ucs", "greedy", "astar"):
        options["ties"] = random.choice(["low-h", "low-g", "oldest", "newest", "board"])
    if algorithm in ("ucs", "astar"):
        options["cost"] = random.choice(["unit", "tile"])
    if algorithm in ("bfs", "ucs", "greedy", "astar"):
        options["repeats"] = random.choice(["reopen", "closed", "copies", "on-take", "parent"])
    if algorithm == "dfs":
        options["depth_limit"] = 8
    if algorithm in ("bfs", "greedy", "dfs"):
        options["goal_test"] = random.choice(["expand", "generate"])
    (start,) = boards_at(random.randint(5, 8), random)
    options = {name.replace("_", "-"): value for name, value in options.items()} | {
        "max-nodes": 3000
    }
    puzzle = read_puzzle(str(start))
    trace = run(puzzle, choose_settings(puzzle.shape, algorithm, options))
    text = among_noise([trace.boards[row] for row in trace.taken], random)
    verdict = review(text, algorithm=algorithm)
    assert (verdict.right, verdict.step, verdict.mistakes) == (True, None, []), str(verdict)
    assert options.get("heuristic") in [fit.get("heuristic") for fit in verdict.fits]
    assert review(text).right is not False


@pytest.mark.parametrize("seed", range(48))
def test_random_ties_are_never_blamed(seed):
    random = Random(seed)
    algorithm = ["astar", "bfs", "greedy", "ucs", "iddfs", "idastar"][seed % 6]
    is_informed = algorithm in ("astar", "greedy", "idastar")
    (start,) = boards_at(15 if is_informed else 6, random)
    repeats = random.choice(["reopen", "copies", "on-take", "parent"])
    boards, _ = {
        "astar": lambda: by_priority(start, a_star, random, repeats),
        "bfs": lambda: by_priority(start, lambda _, g: g, random, repeats),
        "greedy": lambda: by_priority(start, lambda b, _: manhattan(b), random, "first"),
        "ucs": lambda: by_priority(start, lambda _, g: g, random, repeats, lambda tile: tile),
        "iddfs": lambda: deepening(start, random),
        "idastar": lambda: deepening(start, random, h=manhattan),
    }[algorithm]()
    verdict = review(among_noise(boards, random), algorithm=algorithm)
    assert (verdict.right, verdict.step, verdict.mistakes) == (True, None, []), str(verdict)


PLANTED = {
    "counts-blank": (
        "astar",
        16,
        lambda s, r: by_priority(s, lambda b, g: g + manhattan(b, True), r),
    ),
    "no-g": ("astar", 12, lambda s, r: by_priority(s, lambda b, _: manhattan(b), r, "first")),
    "keeps-first-path": ("astar", 16, lambda s, r: by_priority(s, a_star, r, "first")),
    "visited-with-limit": ("iddfs", 10, lambda s, r: deepening(s, r, one_table=True)),
}


@pytest.mark.parametrize("mistake", PLANTED)
def test_a_planted_mistake_is_named_where_it_shows(mistake):
    algorithm, distance, search = PLANTED[mistake]
    random, shown = Random(mistake), 0
    for start in boards_at(distance, random, 280):
        boards, length = search(start, random)
        if len(boards) > 25 if mistake == "counts-blank" else length > distance:
            verdict = review(among_noise(boards, random), algorithm=algorithm)
            assert (verdict.right, verdict.mistakes) == (False, [mistake]), str(verdict)
            assert 1 < verdict.step <= len(boards)
            assert [each.role for each in verdict.exhibits][-1] == "example"
            if (shown := shown + 1) == 4:
                return
    pytest.fail("the mistake did not show on enough boards")


@pytest.mark.parametrize("shows_the_goal", [True, False])
def test_an_early_goal_test_with_costs_is_named(shows_the_goal):
    start = oracle.tiles("123086457")
    trace = solve(start, algorithm="ucs", cost="tile", goal_test="generate").trace
    boards = [trace.boards[row] for row in trace.taken] + [GOAL] * shows_the_goal
    verdict = review(among_noise(boards, Random(1)), algorithm="ucs")
    assert (verdict.right, verdict.mistakes) == (False, ["early-goal-test"])
    example = tuple(verdict.exhibits[-1].board)
    hasty, patient = (
        solve(example, algorithm="ucs", cost="tile", goal_test=when)
        for when in ("generate", "expand")
    )
    assert hasty.cost > patient.cost


def test_a_convention_that_the_course_names_is_no_mistake():
    trace = solve("618402735", "012345678", ties="oldest", repeats="first").trace
    boards = [[*trace.boards[row]] for row in trace.taken]
    assert review(boards, algorithm="astar", heuristic="manhattan").mistakes == ["keeps-first-path"]
    assert review(boards, algorithm="astar", repeats="first").right


@pytest.mark.parametrize("left_out", [None, "283014765"])
def test_nilssons_trace_is_right_with_either_tie(left_out):
    boards = [board for board in NILSSON if board != left_out]
    assert review(" ".join(boards), algorithm="astar", heuristic="misplaced").right


def test_greedy_steps_meant_as_a_star_go_wrong_at_step_8():
    trace = solve("413750826", algorithm="greedy").trace
    boards = [[*trace.boards[row]] for row in trace.taken]
    verdict = review(boards, algorithm="astar")
    assert (verdict.kind, verdict.step, verdict.mistakes) == ("trace", 8, ["no-g"])
    assert "with f = 11, while 410753826 waited with f = 9" in str(verdict)
    assert review(boards).right is None


@pytest.mark.parametrize("seed", range(10))
def test_a_board_out_of_turn_is_found_at_its_step(seed):
    random = Random(seed)
    boards, _ = by_priority(*boards_at(7, random), lambda _, g: g, random)
    at = random.randrange(2, 12)
    boards[at], boards[-2] = boards[-2], boards[at]
    verdict = review(among_noise(boards, random), algorithm="bfs")
    assert (verdict.right, verdict.step, verdict.mistakes) == (False, at + 1, [])


def test_a_short_trace_says_that_other_rules_fit():
    verdict = review("123405786 123450786 103425786 123485706", goal="blank-last", algorithm="bfs")
    assert "It stops before the goal" in str(verdict)
    assert "also fit" in " ".join(each.render() for each in review(" ".join(NILSSON)).details)


def test_successors_and_the_path_in_a_log_are_passed_over():
    random = Random(3)
    (start,) = boards_at(12, random)
    boards, _ = by_priority(start, a_star, random)
    lines = []
    for board in boards:
        lines += [f"Taking {board}", *(f"  child {new}" for new, _ in neighbours(board))]
    lines += ["Solution:", *(str([*board]) for board in solve(start).boards)]
    assert review("\n".join(lines), algorithm="astar").right


def test_a_goal_of_the_students_own_and_a_larger_board():
    for start, goal in [
        ("123456780", "413726580"),
        ("1,2,3,4/5,6,0,8/9,11,7,12/13,10,14,15", None),
    ]:
        trace = solve(start, goal, algorithm="astar", heuristic="misplaced", ties="oldest").trace
        verdict = review([[*trace.boards[row]] for row in trace.taken], algorithm="astar")
        assert (verdict.right, verdict.puzzle) == (True, trace.puzzle)


PATHS = [
    "DLUURDD",
    "D L U U R D D",
    "['Down', 'Left', 'Up', 'Up', 'Right', 'Down', 'Down']",
    "下 左 上 上 右 下 下",
    "Move 3 Up\nMove 6 Right\nMove 8 Down\nMove 5 Down\nMove 2 Left\nMove 3 Up\nMove 6 Up",
    "up right down down left up up",
    "\n".join(str([*board]) for board in solve("152480763").boards),
    "7",
]


@pytest.mark.parametrize("text", [*PATHS, "path_to_goal: d, l, u, u, r, d, d\nnodes_expanded: 10"])
def test_each_form_of_a_path(text):
    verdict = review(text, "152480763")
    assert (verdict.kind, verdict.right) == ("moves", True)
    assert ("tiles’" in str(verdict)) == text.startswith("up")


@pytest.mark.parametrize("text", PATHS)
def test_check_takes_any_form_only_when_asked(tmp_path, text):
    (boards := tmp_path / "in").write_text("152480763\n")
    (answer := tmp_path / "out").write_text(text + "\n", "utf-8")
    assert main(["check", str(boards), str(answer), "--any-form", "--shortest"]) == 0
    assert main(["check", str(boards), str(answer)]) == 1
    boards.write_text("123405786\n")
    assert main(["check", str(boards), str(answer), "--any-form"]) == 1


@pytest.mark.parametrize(
    ("text", "step", "words"),
    [
        ("dluurrd", 6, "move 6 (r) takes the blank off the board"),
        ("dluurd", None, "which is not the goal"),
        ("dluurddlr", None, "the shortest path has 7"),
        ("Move 3 Up\nMove 7 Right", 2, "tile 7 cannot go that way"),
        ("9 moves", None, "has 7 moves, not 9"),
    ],
)
def test_a_wrong_path_says_where(text, step, words):
    verdict = review(text, "152480763")
    assert (verdict.right, verdict.step) == (False, step)
    assert words in str(verdict)


def test_a_count_is_traced_to_its_conventions():
    verdict = review(696, "618402735", "012345678", algorithm="astar")
    assert (verdict.kind, verdict.right) == ("count", True)
    wanted = {"ties": "oldest", "repeats": "first", "counted": "expanded"}
    assert wanted.items() <= verdict.fits[0].items()
    for fit in verdict.fits[:4]:
        options = {name.replace("-", "_"): fit[name] for name in fit if name != "counted"}
        result = solve("618402735", "012345678", **options)
        assert fit["counted"] == "successors" or 696 in (
            result.expanded,
            result.taken,
            result.generated,
            result.generated - 1,
        )


@pytest.mark.parametrize(
    ("text", "kind", "right"),
    [
        ("91 nodes expanded", "count", True),
        ("155 nodes generated", "count", True),
        ("Nodes generated: 91", "count", None),  # that many are expanded
        ("生成 91", "count", None),
        ("5003 nodes generated", "count", None),  # only expansions have an upper bound
        ("5003 nodes expanded", "count", False),
        ("30 nodes generated", "count", False),
        ("20", "moves", True),
    ],
)
def test_a_number_is_held_to_its_label(text, kind, right):
    verdict = review(text, "724506831", algorithm="astar", heuristic="manhattan")
    assert (verdict.kind, verdict.right) == (kind, right)


def test_a_count_that_only_an_unnamed_heuristic_gives_is_not_called_right():
    count = solve("724506831", heuristic="linear-conflict").expanded
    assert review(f"{count} expanded", "724506831", algorithm="astar").right is None
    assert review(f"{count} expanded", "724506831", heuristic="linear-conflict").right


def test_the_plainest_rule_that_fits_is_named_first():
    boards = "413750826 413756820 413756802 413756082 413056782 013456782 103456782 153406782"
    verdict = review(boards)
    assert verdict.right is None
    assert {"algorithm": "greedy", "heuristic": "manhattan"}.items() <= verdict.fits[0].items()


@pytest.mark.parametrize("work", ["uuldr", "5 moves", "6 nodes"])
def test_work_for_another_goal_is_told_of_that_goal(work):
    assert "It can reach 123804765" in str(review(work, "283164705"))


def test_a_count_that_no_tie_rule_allows():
    verdict = review("30 nodes", "724506831", algorithm="astar", heuristic="manhattan")
    assert verdict.right is False
    assert "from 76 to 282" in str(verdict)


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("is this right?", "no path, count, trace or program"),
        ("udlr", "needs its start board"),
        ("#include <queue>\nint main() {}", "print each board"),
        ("import os\nos.abort()", "only with run=True"),
    ],
)
def test_what_cannot_be_judged_says_what_it_needs(text, needs):
    verdict = review(text)
    assert verdict.right is None
    assert needs in str(verdict)


def test_bad_options_are_refused():
    with pytest.raises(InputError, match="not a choice"):
        review("udlr", "123405786", colour="red")


def test_check_gives_each_output_a_row(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"in": "123405786\n123456870\n", "a": "2\n-1\n", "=b": "3\n-1\n"}.items():
        (tmp_path / name).write_text(text)
    assert main(["check", "in", "a", "=b", "gone", "--length", "--csv"]) == 1
    _, right, wrong, missing = capsys.readouterr().out.splitlines()
    assert right == "a,2,2,"
    assert wrong.startswith("'=b,1,2,")
    assert "the shortest path has 2" in wrong
    assert missing.startswith("gone,0,2,")


def test_columns_of_numbers_around_a_board():
    random = Random(5)
    boards, _ = by_priority(*boards_at(18, random), a_star, random)
    rows = [[step, *board, step % 9, 4] for step, board in enumerate(boards, 1)]
    assert review("\n".join(" ".join(map(str, row)) for row in rows), algorithm="astar").right


def test_successors_that_no_word_sets_apart():
    random = Random(6)
    boards, _ = by_priority(*boards_at(12, random), a_star, random)
    shown = [
        each for board in boards[:-1] for each in (board, *(new for new, _ in neighbours(board)))
    ]
    assert review([*shown, GOAL], algorithm="astar").right


@pytest.mark.parametrize(
    ("text", "right", "words"),
    [
        ("123456708 123406758 123456780 123456078 103426758 123046758 123460758", None, "goes on"),
        ("123405786 123450786 103425786\nNo solution", False, "can be solved"),
        (
            "123405786 123450786 103425786 123455780",
            False,
            "123455780, on line 1, has one tile twice",
        ),
        ("123456870: no solution", True, "There is no path"),
    ],
)
def test_what_a_log_says_besides_its_steps(text, right, words):
    verdict = review(text, goal="blank-last", algorithm="bfs")
    assert verdict.right is right
    assert words in str(verdict)


def test_a_few_steps_that_only_a_far_fetched_rule_fits_are_not_called_right():
    assert review("123405786 103425786", algorithm="astar").right is not True
