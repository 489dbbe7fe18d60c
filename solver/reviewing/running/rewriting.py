"""Puts probes into a program. A probe is a call that looks at a value and gives it back.

The rewritten program calls the names that `Watcher.names` puts among the built-ins.
"""

import ast
from collections.abc import Callable
from types import CodeType
from typing import Any

from solver.reviewing.running.events import Place, Site, SiteKind

_POPS = {"pop", "popleft", "get", "get_nowait", "heappop", "heappushpop", "popitem", "dequeue"}
_PUSHES = {"append", "appendleft", "add", "put", "put_nowait", "heappush", "insert", "insort"}
_SCANS = {"min", "max", "sorted", "heapify"}
_NO_ARGUMENTS = ast.arguments([], [], None, [], [], None, [])
_DEEPEST_FORGIVEN = 3
"""Python allows only twenty blocks within each other."""

NumberSite = Callable[[Site, int], int]
"""From a site, and how many came before it on its line, to the number of its probe."""


class Compiler:
    """Between two trials only the start changes, so the other statements are rewritten once."""

    def __init__(self, number_site: NumberSite, skipped: frozenset[str]) -> None:
        self._number_site, self.skipped = number_site, skipped
        self._statements: dict[tuple[str, int, int, str], ast.stmt] = {}
        self._last: dict[str, tuple[str, CodeType]] = {}

    def compile(self, source: str, file: str, path: str) -> CodeType:
        if file not in self._last or self._last[file][0] != source:
            module = ast.parse(source, path)
            lines = source.split("\n")
            module.body = [self._rewritten(each, file, lines) for each in module.body]
            self._last[file] = source, compile(module, path, "exec", dont_inherit=True)
        return self._last[file][1]

    def _rewritten(self, statement: ast.stmt, file: str, lines: list[str]) -> ast.stmt:
        decorators = getattr(statement, "decorator_list", [])
        first = min(node.lineno for node in [statement, *decorators])
        text = "\n".join(lines[first - 1 : statement.end_lineno])
        key = file, first, statement.col_offset, text
        if key not in self._statements:
            rewritten = _Rewriter(file, self._number_site).visit(statement)
            if self.skipped:
                rewritten = with_skips(rewritten, self.skipped)
            self._statements[key] = ast.fix_missing_locations(rewritten)
        return self._statements[key]


def with_skips(statement: ast.stmt, skipped: frozenset[str], depth: int = 0) -> ast.stmt:
    """Makes the skipped functions return at once, and lets the program go on past a statement that
    fails for want of their results."""
    if isinstance(statement, ast.FunctionDef) and statement.name in skipped:
        statement.body = [ast.copy_location(ast.Return(_call("skips", statement)), statement)]
        return statement
    if isinstance(statement, ast.ClassDef) and statement.name in skipped:
        methods = (each.name for each in statement.body if isinstance(each, ast.FunctionDef))
        skipped |= {name for name in methods if not name.startswith("__")}
    is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
    for block in ("body", "orelse") if depth < _DEEPEST_FORGIVEN else ():
        if isinstance(inner := getattr(statement, block, None), list):
            deeper = 0 if is_definition else depth + 1
            inner[:] = [with_skips(each, skipped, deeper) for each in inner]
    if is_definition or isinstance(
        statement, ast.Import | ast.ImportFrom | ast.Global | ast.Nonlocal
    ):
        return statement
    forgive = _as_statement(_call("forgives", statement))
    handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [forgive])
    return ast.copy_location(ast.Try([statement], [handler], [], []), statement)


def _call(name: str, at: ast.AST, *arguments: ast.expr) -> ast.Call:
    function = ast.Name(f"_eightfold_{name}", ast.Load())
    return ast.copy_location(ast.Call(function, [*arguments], []), at)


def _as_statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def _together(values: list[ast.expr]) -> ast.expr:
    return ast.Tuple(values, ast.Load())


def _names_in(target: ast.expr) -> list[ast.expr]:
    """The variables that an assignment or a `for` sets, to be read back."""
    names = (node for node in ast.walk(target) if isinstance(node, ast.Name))
    return [ast.Name(name.id, ast.Load()) for name in names if isinstance(name.ctx, ast.Store)]


def _outer_boards(function: ast.FunctionDef) -> list[str]:
    """Some searches move and take back on one global board, so their functions are given none. It
    may be any outer variable whose items a function sets or, having no arguments, reads."""
    inside = [*ast.walk(function)]
    names = [each for each in inside if isinstance(each, ast.Name)]
    own = {each.arg for each in inside if isinstance(each, ast.arg)}
    own |= {name.id for name in names if not isinstance(name.ctx, ast.Load)}
    outer = set()
    for item in (each for each in inside if isinstance(each, ast.Subscript)):
        if isinstance(item.ctx, ast.Store) or not function.args.args:
            whole = item.value.value if isinstance(item.value, ast.Subscript) else item.value
            outer.add(getattr(whole, "id", ""))
    return sorted(outer - own - {""})


def _called_name(node: ast.expr) -> str:
    function = getattr(node, "func", None)
    return getattr(function, "attr", None) or getattr(function, "id", "")


def _is_pop(node: ast.expr) -> bool:
    """A dictionary has a `get` too, but that is given a key."""
    if not isinstance(node, ast.Call) or _called_name(node) not in _POPS:
        return False
    return _called_name(node) != "get" or not node.args or isinstance(node.args[0], ast.Constant)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: str, number_site: NumberSite) -> None:
        self._file, self._number_site = file, number_site
        self._sites: list[Site] = []
        self._function = ""
        self._parameters: list[str] = []
        self._outer: list[str] = []
        self._has_a_loop = False

    def _place(self, node: Any) -> Place:
        return Place(self._file, node.lineno, self._function)

    def _probe(self, kind: SiteKind, at: ast.AST, value: ast.expr) -> ast.expr:
        site = Site(self._place(at), kind)
        number = self._number_site(site, self._sites.count(site))
        self._sites.append(site)
        probes = ast.Name("_eightfold_probes", ast.Load())
        probe = ast.Subscript(probes, ast.Constant(number), ast.Load())
        return ast.copy_location(ast.Call(probe, [value], []), at)

    def _noted(self, name: str, at: ast.AST, value: ast.expr) -> ast.expr:
        return _call(name, at, ast.Constant(tuple(self._place(at))), value)  # type: ignore[arg-type]

    def _read_inputs(self, at: ast.AST) -> list[ast.expr]:
        """The function's arguments, and any global board, which may not be set yet."""
        outer = (ast.Lambda(_NO_ARGUMENTS, ast.Name(name, ast.Load())) for name in self._outer)
        arguments = (ast.Name(name, ast.Load()) for name in self._parameters)
        return [*arguments, *(_call("peeks", at, each) for each in outer)]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        around = self._function, self._parameters, self._outer, self._has_a_loop
        inside = [*ast.walk(node)]
        names = (each for each in inside if isinstance(each, ast.Name))
        deleted = {name.id for name in names if isinstance(name.ctx, ast.Del)}
        self._function, self._outer = node.name, _outer_boards(node)
        self._parameters = [each.arg for each in node.args.args if each.arg not in deleted]
        self._has_a_loop = any(isinstance(each, ast.While | ast.For) for each in inside)
        if node.name.startswith("__") and node.name != "__init__":
            self._parameters = []  # comparisons are called in an order that means nothing
        self.generic_visit(node)
        opening: list[ast.expr] = [_call("tick", node)]
        if self._parameters or self._outer:
            opening.append(self._probe("given", node, _together(self._read_inputs(node))))
            # A function that returns nothing may have stored its result in one of them.
            closing = self._probe("returned", node, _together(self._read_inputs(node)))
            node.body.append(_as_statement(closing))
        after_docstring = int(ast.get_docstring(node) is not None)
        node.body[after_docstring:after_docstring] = map(_as_statement, opening)
        self._function, self._parameters, self._outer, self._has_a_loop = around
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if node.value and (self._parameters or self._outer):
            # With its arguments beside it, a number shows which board it is for.
            values = self._probe(
                "returned", node, _together([node.value, *self._read_inputs(node)])
            )
            node.value = ast.Subscript(values, ast.Constant(0), ast.Load())
        if node.value and self._has_a_loop:
            node.value = self._noted("answers", node, node.value)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if node.value:
            node.value = self._probe("assigned", node, node.value)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_call("tick", node), node.body])
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, _as_statement(_call("tick", node)))
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        opening: list[ast.expr] = [_call("tick", node)]
        if _called_name(node.iter) != "range":
            opening.append(self._probe("looped", node, _together(_names_in(node.target))))
        node.body[:0] = map(_as_statement, opening)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _call("tick", node.iter))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        may_be_a_board = isinstance(node.value, ast.Call | ast.Subscript | ast.Attribute | ast.Name)
        is_watched_already = _is_pop(node.value)
        self.generic_visit(node)
        target = node.targets[0]
        if isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Name):
            # `table[board] = value` is how a dictionary is pushed to.
            pair = _together([node.value, ast.Name(target.slice.id, ast.Load())])
            probe = self._probe("pushed", node, pair)
            node.value = ast.Subscript(probe, ast.Constant(0), ast.Load())
        elif may_be_a_board and not is_watched_already and not isinstance(target, ast.Subscript):
            node.value = self._probe("assigned", node, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = _called_name(node)
        if _is_pop(node):
            return self._probe("popped", node, node)
        if name == "sort" and isinstance(node.func, ast.Attribute):
            node.func.value = self._noted("scans", node, node.func.value)
        if not node.args or any(isinstance(each, ast.Starred) for each in node.args):
            return node
        if name == "remove":
            node.args[-1] = self._probe("popped", node, node.args[-1])
        elif name in _PUSHES:
            node.args[-1] = self._probe("pushed", node, node.args[-1])
        elif name in _SCANS and len(node.args) == 1:
            node.args[0] = self._noted("scans", node, node.args[0])
        elif name == "deepcopy":
            node.args[0] = self._noted("copies", node, node.args[0])
        elif getattr(getattr(node.func, "value", None), "id", "") in ("np", "numpy"):
            node.args[0] = self._noted("uses_numpy", node, node.args[0])
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = self._noted("scans", node, node.comparators[-1])
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """A bare `except:` would swallow the signal to stop."""
        self.generic_visit(node)
        node.body.insert(0, _as_statement(_call("stop_if_due", node)))
        return node
