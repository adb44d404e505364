"""Tells a student's own trials from what their functions need.

Imports and definitions are run, also inside `if` or `try`. So is a line that sets up a variable
that the functions use, unless it calls the exercise's function or `input`. The rest is not.
"""

from __future__ import annotations

import _ast as ast
from types import CodeType

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def without_trials(
    body: list[ast.stmt], functions: set[str], users: list[CodeType]
) -> list[ast.stmt]:
    """What is left of `body`, for code, `users`, that tests `functions`."""
    return File(body, functions, {name for code in users for name in names_in(code)}).prune(body)


class File:
    def __init__(self, body: list[ast.stmt], functions: set[str], wanted: set[str]) -> None:
        parts = walk(body)
        self.definitions = {it.name: uses(it) for it in parts if isinstance(it, DEFINITIONS)}
        imports = [it.asname or it.name for it in parts if isinstance(it, ast.alias)]
        self.imported = {name.partition(".")[0] for name in imports}
        self.variables = changes(parts, with_methods=False)
        self.forbidden = functions | {"input"}
        self.needed = self.reach(wanted)
        self.workers = self.needed & set(self.definitions)

    def reach(self, names: set[str]) -> set[str]:
        """`names`, and all that the definitions among them use."""
        found: set[str] = set()
        while names := names - found:
            found |= names
            names = {used for name in names for used in self.definitions.get(name, ())}
        return found

    def prune(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """Goes backwards, as a line that is kept may need earlier ones."""
        return [statement for statement in body[::-1] if self.keeps(statement)][::-1]

    def keeps(self, statement: ast.stmt) -> bool:
        if isinstance(statement, (ast.Import, ast.ImportFrom, *DEFINITIONS)):
            return True
        if isinstance(statement, (ast.If, ast.Try)) and not self.prune_inside(statement):
            return False
        parts = walk(statement)
        calls = {getattr(it.func, "id", "") for it in parts if isinstance(it, ast.Call)}
        if self.reach(calls) & self.forbidden:
            return False
        if isinstance(statement, (ast.If, ast.Try)) or self.sets_up(statement, calls):
            self.needed |= self.reach(uses(statement))
            return True
        return False

    def sets_up(self, statement: ast.stmt, calls: set[str]) -> bool:
        needed = self.needed - self.imported
        if is_setting(statement) or changes(walk(statement), with_methods=True) & needed:
            return True
        # A function such as `fill_table()` is there only to set things up.
        is_apart = calls & set(self.definitions) and not calls & (self.workers | {"print"})
        return bool(is_apart and self.reach(uses(statement)) & self.variables & needed)

    def prune_inside(self, statement: ast.If | ast.Try) -> bool:
        """Prunes each of its blocks, and says whether anything is left."""
        blocks = [it.body for it in getattr(statement, "handlers", [])]
        blocks = [statement.body, *blocks, statement.orelse, getattr(statement, "finalbody", [])]
        is_left = False
        for block in filter(None, blocks[::-1]):
            kept = self.prune(block)
            is_left |= bool(kept)
            block[:] = kept or [ast.Pass(lineno=block[0].lineno, col_offset=0)]
        return is_left


def is_setting(statement: ast.stmt) -> bool:
    """Whether it is like `sys.setrecursionlimit(5000)` or `getcontext().prec = 50`."""
    if isinstance(statement, ast.Assign):
        return isinstance(getattr(statement.targets[0], "value", None), ast.Call)
    return isinstance(statement, ast.Expr) and "setrecursionlimit" in uses(statement)


def walk(part: object) -> list[ast.AST]:
    """All the parts of a syntax tree, but for the insides of definitions."""
    if isinstance(part, list):
        return [inner for item in part for inner in walk(item)]
    if not isinstance(part, ast.AST):
        return []
    is_closed = isinstance(part, (ast.Lambda, *DEFINITIONS))
    return [part] if is_closed else [part, *walk(list(vars(part).values()))]


def changes(parts: list[ast.AST], with_methods: bool) -> set[str]:
    """The `name` in each `name = …` or `name[…] = …`, and perhaps in each `name.method(…)`."""
    targets = [it for it in parts if isinstance(getattr(it, "ctx", None), ast.Store)]
    if with_methods:
        calls = [it.func for it in parts if isinstance(it, ast.Call)]
        targets += [it for it in calls if isinstance(it, ast.Attribute)]
    names = set()
    for target in targets:
        while isinstance(target, (ast.Attribute, ast.Subscript)):
            target = target.value
        names.add(getattr(target, "id", ""))
    return names


def uses(statement: ast.stmt) -> set[str]:
    return names_in(compile(ast.Module([statement], []), "the answer", "exec"))


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that `code` mentions, without its own local variables."""
    inner = [names_in(it) for it in code.co_consts if isinstance(it, CodeType)]
    return set(code.co_names).union(*inner)
