"""Sees how an answer's calls nest, and can cut the inner ones short."""

from __future__ import annotations

import _ast as ast
import builtins
from types import CodeType, GeneratorType

import kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

FRAMES = 3  # For each of the answer's calls.
WRAPPER = "__hanoi_watched__"


class Calls:
    def __init__(self) -> None:
        # A function that is open this many times returns `stand_in` at once.
        self.cut_at: int | None = None
        self.stand_in: object = None
        self.reset()

    def reset(self) -> None:
        # For each function, how many calls of it each of its open calls has led to.
        self.open: dict[CodeType, list[int]] = {}
        self.nesting = self.depth = self.most_open = self.branches = 0
        self.has_cut = False

    def inside(self, code: CodeType, is_new: bool, work: Any, arguments: Any, names: Any) -> Any:  # noqa: ANN401
        """Does `work` as a call of `code`, or as the next part of one that is a generator."""
        calls = self.open.setdefault(code, [])
        self.nesting += 1
        if calls:
            calls[-1] += is_new
            self.depth, self.branches = max(self.depth, self.nesting), max(self.branches, calls[-1])
        calls.append(0)
        self.most_open = max(self.most_open, len(calls))
        try:
            return work(*arguments, **names)
        finally:
            calls.pop()
            self.nesting -= 1


calls = Calls()


def watched(function: Callable[..., object]) -> Callable[..., object]:
    code = function.__code__

    def call(*arguments: object, **names: object) -> object:
        if len(calls.open.get(code, ())) == calls.cut_at:
            calls.has_cut = True
            return calls.stand_in
        try:
            result = calls.inside(code, True, function, arguments, names)
        except Exception:
            # Or `1 + None` would make even a recursion whose result is thrown away seem needed.
            if calls.has_cut:
                return calls.stand_in
            raise
        return resumed(code, result) if isinstance(result, GeneratorType) else result

    call.__name__, call.__doc__ = function.__name__, function.__doc__
    vars(call).update(__wrapped__=function)
    return call


def resumed(code: CodeType, generator: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    sent = None
    while True:
        try:
            item = calls.inside(code, False, generator.send, [sent], {})
        except StopIteration as end:
            return end.value
        except Exception:
            if calls.has_cut:
                return None
            raise
        sent = yield item


def rewrite(part: Any) -> Any:  # noqa: ANN401
    """Puts `watched` round every function in a syntax tree, inside any other decorator."""
    if isinstance(part, list):
        part[:] = map(rewrite, part)
    elif isinstance(part, ast.AST):
        vars(part).update({name: rewrite(inner) for name, inner in vars(part).items()})
    if isinstance(part, (ast.FunctionDef, ast.Lambda)):
        place: Any = {"lineno": part.lineno, "col_offset": 0}
        wrapper = ast.Name(WRAPPER, ast.Load(), **place)
        if isinstance(part, ast.Lambda):
            return ast.Call(wrapper, [part], [], **place)
        part.decorator_list.append(wrapper)
    return part


def start(_path: str) -> None:
    calls.reset()


def stop() -> None:
    kit.record("w", f"{calls.depth} {calls.most_open} {calls.branches}")


vars(builtins)[WRAPPER] = watched
