"""Runs a Python answer on the cases in standard input. `judge/transcript.rs` reads its records.

Run it as `harness.py ANSWER [--trace] [--small-stack]`, beside `kit.py` and `check.py`.
"""

from __future__ import annotations

import _ast as ast  # The reason is in `kit.py`.
import builtins
import io
import os
import sys
from types import ModuleType

import kit

LAP = "\x1d"  # Tells `hanoi` to start its clock again, for the next case.
MOST_PRINTED = 16 << 10
MOST_FRAMES = 3


class Printer:
    """Stands in for `print`. Far more than anyone would read shrinks to a dot for each call, so
    that debug prints are too cheap to fail a right answer."""

    def __init__(self) -> None:
        self.real = print
        self.printed = 0

    def print(
        self,
        *values: object,
        sep: str | None = " ",
        end: str | None = "\n",
        file: io.TextIOBase | None = None,
        flush: bool = False,
    ) -> None:
        if (file or sys.stdout) is not kit.OUTPUT:
            self.real(*values, sep=sep, end=end, file=file, flush=flush)
        elif self.printed > MOST_PRINTED:
            kit.OUTPUT.write(".")
        else:
            text = io.StringIO()
            self.real(*values, sep=sep, end=end, file=text)
            self.printed += kit.OUTPUT.write(text.getvalue()[: MOST_PRINTED + 1])
            kit.OUTPUT.flush()


class Answer:
    """The student's file."""

    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8") as file:
            self.source = file.read()
        self.path = path
        # For each name that is not defined because its statement failed, the reason.
        self.lost: dict[str, BaseException] = {}

    def load(self, functions: set[str]) -> None:
        """Runs the file a statement at a time, so that the student's own trials do no harm: one
        that calls any of `functions` is left out, and an error ends only its own statement."""
        # An error such as a `return` outside a function shows only when the file is compiled.
        compile(self.source, self.path, "exec")
        self.module = sys.modules["answer"] = ModuleType("answer")
        self.module.__file__ = self.path
        sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115
        for statement in kit.parse(self.source, self.path, "exec").body:
            if calls(statement, functions):
                continue
            # It inherits this file's `__future__` import, so `int | None` suits Python 3.9 too.
            code = compile(ast.Module([statement], []), self.path, "exec")
            try:
                exec(code, vars(self.module))
            except BaseException as error:
                missing = set(code.co_names) - {*vars(self.module), *vars(builtins), *self.lost}
                self.lost.update(dict.fromkeys(missing, error))
        sys.stdout = sys.stderr = kit.OUTPUT

    def first_cause(self, error: BaseException) -> BaseException:
        """If `error` is about a name whose statement failed, the error of that statement."""
        is_about_a_name = isinstance(error, (NameError, AttributeError))
        lost = (cause for name, cause in self.lost.items() if f"'{name}'" in str(error))
        return next(lost, error) if is_about_a_name else error

    def line(self, number: int) -> str:
        return "".join(self.source.split("\n")[number - 1 : number])


def calls(code: object, functions: set[str]) -> bool:
    """Whether running `code`, a part of a syntax tree, would call one of `functions` by name."""
    if isinstance(code, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
        return False
    if isinstance(code, ast.Call) and getattr(code.func, "id", None) in functions:
        return True
    parts = list(vars(code).values()) if isinstance(code, ast.AST) else code
    return isinstance(parts, list) and any(calls(part, functions) for part in parts)


def places(error: BaseException, path: str) -> list[tuple[int, str]]:
    """The last few different lines of the traceback that are in `path`, with their functions."""
    found: list[tuple[int, str]] = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename == path and (step.tb_lineno, code.co_name) not in found[-1:]:
            found.append((step.tb_lineno, code.co_name))
        step = step.tb_next
    return found[-MOST_FRAMES:]


def tell_error(error: BaseException, answer: Answer) -> None:
    """Gives the traceback without our own frames. With none of the answer's, the check failed."""
    lines = []
    for number, function in places(error, answer.path):
        lines += [f"{answer.path}, line {number}, in {function}"]
        lines += [f"    {answer.line(number).strip()}"]
    tag = "!" if lines else "?"
    if not lines:
        check = os.path.join(os.path.dirname(__file__), "check.py")
        lines = [f"check.py, line {number}" for number, _ in places(error, check)[-1:]]
    kit.record(tag, "\n".join([*lines, f"{type(error).__name__}: {error}".removesuffix(": ")]))


def tell_syntax_error(error: SyntaxError, answer: Answer) -> None:
    number = error.lineno or 1
    line = answer.line(number)
    indent = len(line) - len(line.lstrip())
    caret = " " * min((error.offset or 0) - 1 - indent, len(line.strip())) + "^"
    place = f"{answer.path}, line {number}\n    {line.strip()}\n    {caret}"
    kit.record("#", f"{place}\n{type(error).__name__}: {error.msg}")


def try_cases(answer: Answer, inputs: list[str], tracer: ModuleType | None) -> None:
    printer = Printer()
    # `exit` and `quit` come from the module `site`, which is left out for speed.
    vars(builtins).update(print=printer.print, exit=sys.exit, quit=sys.exit)
    functions = {text.partition("(")[0] for text in inputs}
    for place, text in enumerate(inputs):
        # A traced case starts clean, or a memo from the last one would hide its calls.
        if place == 0 or tracer:
            answer.load(functions)
        check = __import__("check").check
        printer.printed = 0
        if tracer:
            tracer.start(answer.path)
        try:
            check(kit.Case(text, answer.module))
        finally:
            if tracer:
                tracer.stop()
        kit.record(".", LAP)
        kit.OUTPUT.flush()


def main(path: str, *flags: str) -> int:
    tracer = __import__("hanoi_tracer") if "--trace" in flags else None
    if "--small-stack" in flags:
        vars(sys).update(setrecursionlimit=lambda _limit: None)
    answer = Answer(path)
    kit.record("^", "")
    kit.OUTPUT.flush()
    try:
        try_cases(answer, sys.stdin.read().splitlines(), tracer)
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        cause = answer.first_cause(error)
        if tracer:
            tracer.fail(cause)  # After a record of ours, its calls would seem to have ended.
        elif isinstance(cause, SyntaxError) and cause.filename == path:
            tell_syntax_error(cause, answer)
        else:
            tell_error(cause, answer)
        return 1
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit(f"This is Python {sys.version}")
    status = main(*sys.argv[1:])
    kit.OUTPUT.flush()
    os._exit(status)  # Python would wait for any thread that the answer left behind.
