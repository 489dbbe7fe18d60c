"""A search's result as `solve` prints it: for people, or for programs."""

from solver.messages import say
from solver.puzzle.board import rows_of, spell, spell_compactly
from solver.replay.endings import why_no_path
from solver.replay.result import Result
from solver.replay.unsolvable import best_swap, reachable_goal, why_unsolvable
from solver.search.algorithms import stated
from solver.search.choosing import way_on
from solver.search.settings import Settings

_LINE_WIDTH = 80
_SELDOM_SET = ("repeats", "visited")


def as_object(result: Result) -> dict[str, object]:
    start, goal, shape = result.trace.puzzle
    fields: tuple[str, ...] = (
        "solvable",
        "moves",
        "length",
        "expanded",
        "generated",
        "shortest",
        "outcome",
    )
    fields += ("taken", "largest_frontier", "deepest", "cost")
    return {
        "board": spell_compactly(start, shape),
        "goal": spell_compactly(goal, shape),
        **{name: getattr(result, name) for name in fields},
        "settings": stated(result.trace.settings),
    }


def in_words(result: Result) -> list[str]:
    puzzle = result.trace.puzzle
    start, goal, shape = puzzle
    fields = {"start": spell(start, shape), "goal": spell(goal, shape)}
    if not result.solvable:
        tile, other = best_swap(puzzle)
        fields["result"] = say("cli.unsolvable", why=why_unsolvable(puzzle)).render()
        fields["next"] = say("cli.try-swap", tile=tile, other=other).render()
        if reachable := reachable_goal(puzzle):
            fields["next"] += " " + say("cli.try-goal", goal=reachable).render()
        return _aligned(fields)
    fields["method"] = _method(result)
    fields["counts"] = (
        f"{result.expanded:,} expanded, {result.generated:,} generated, {result.taken:,} taken"
    )
    fields["memory"] = f"largest frontier {result.largest_frontier:,}, deepest {result.deepest:,}"
    if result.moves is not None:
        fields |= {"result": result.headline().render(), "moves": result.moves}
        if result.trace.settings.is_usual and not result.shortest:
            fields["note"] = say("cli.gave-up").render()
    else:
        fields["result"] = why_no_path(result.trace).render()
    if result.outcome == "stuck":
        fields["stuck"] = spell(result.trace.boards[result.trace.taken[-1]], shape)
    if result.outcome == "node-limit":
        method = way_on(result.trace.settings, shape) or {}
        flags = " ".join(f"--{name} {value}" for name, value in method.items())
        key = "cli.try-weight" if "weight" in method else "cli.try" if method else "cli.try-more"
        fields["next"] = say(key, flags=flags).render()
    return _aligned(fields)


def _aligned(fields: dict[str, str]) -> list[str]:
    return [f"{name:8}{text}".rstrip() for name, text in fields.items()]


def _method(result: Result) -> str:
    """The algorithm, with the conventions that its counts depend on."""
    (_, algorithm), *options = stated(result.trace.settings).items()
    shown = [(k, v) for k, v in options if k not in _SELDOM_SET or v != Settings().option(k)]
    return f"{algorithm} ({', '.join(f'{name} {value}' for name, value in shown)})"


def drawn_path(result: Result) -> list[str]:
    """The boards side by side, each under the move that made it."""
    shape = result.trace.puzzle.shape
    digits = len(str(shape.cells - 1))
    titles = [
        "start",
        *(f"{number}. {letter}" for number, letter in enumerate(result.moves or "", 1)),
    ]
    drawings = [
        [
            title,
            *(
                " ".join(f"{tile or 'x':>{digits}}" for tile in row)
                for row in rows_of(board, shape)
            ),
        ]
        for title, board in zip(titles, result.boards, strict=False)
    ]
    width = 3 + max((len(line) for drawing in drawings for line in drawing), default=0)
    abreast = max(1, _LINE_WIDTH // width)
    lines = []
    for first in range(0, len(drawings), abreast):
        rows = zip(*drawings[first : first + abreast], strict=True)
        lines += ["", *("".join(part.ljust(width) for part in row).rstrip() for row in rows)]
    return lines
