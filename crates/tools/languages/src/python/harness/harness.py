"""Runs a Python answer on the cases in standard input, and writes the judge's records.

Run it as `harness.py ANSWER [--small-stack]`, beside `kit.py` and `check.py`.
"""

from __future__ import annotations

import _ast as ast  # The reason is in `kit.py`.
import builtins
import io
import os
import sys
from types import ModuleType

import hanoi_trials
import kit

LAP = "\x1d"  # Tells `hanoi` to start its clock again, for the next case.
CHECK = os.path.join(os.path.dirname(__file__), "check.py")
MOST_PRINTED = 16 << 10
MOST_FRAMES = 3
# An endless recursion must reach this before it fills the memory.
MOST_CALLS = 200_000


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

    def statements(self, inputs: list[str]) -> list[ast.stmt]:
        """Those of the file that the cases need."""
        # An error such as a `return` outside a function shows only when the file is compiled.
        compile(self.source, self.path, "exec")
        functions = {text.partition("(")[0] for text in inputs}
        with open(CHECK, encoding="utf-8") as file:
            users = [compile(file.read(), CHECK, "exec")]
        users += [compile(text, "the input", "eval") for text in inputs]
        body = kit.parse(self.source, self.path, "exec").body
        return hanoi_trials.without_trials(body, functions, users)

    def load(self, statements: list[ast.stmt]) -> None:
        """Runs them one at a time, so that an error ends only its own statement."""
        self.module = sys.modules["answer"] = ModuleType("answer")
        self.module.__file__ = self.path
        sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115
        for statement in statements:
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
        lines = [f"check.py, line {number}" for number, _ in places(error, CHECK)[-1:]]
    kit.record(tag, "\n".join([*lines, f"{type(error).__name__}: {error}".removesuffix(": ")]))


def tell_syntax_error(error: SyntaxError, answer: Answer) -> None:
    number = error.lineno or 1
    line = answer.line(number)
    indent = len(line) - len(line.lstrip())
    caret = " " * min((error.offset or 0) - 1 - indent, len(line.strip())) + "^"
    place = f"{answer.path}, line {number}\n    {line.strip()}\n    {caret}"
    kit.record("#", f"{place}\n{type(error).__name__}: {error.msg}")


def limit_calls(is_fixed: bool, frames: int) -> None:
    """Bounds the answer's own `setrecursionlimit`. Each of its calls takes `frames` frames."""
    real = sys.setrecursionlimit

    def set_limit(calls: int) -> None:
        real(frames * (1000 if is_fixed else min(calls, MOST_CALLS)))

    vars(sys).update(setrecursionlimit=set_limit)
    set_limit(1000)


def try_cases(answer: Answer, inputs: list[str], observer: ModuleType | None) -> None:
    printer = Printer()
    # `exit` and `quit` come from the module `site`, which is left out for speed.
    vars(builtins).update(print=printer.print, exit=sys.exit, quit=sys.exit)
    if "multiprocessing" in answer.source or "ProcessPool" in answer.source:
        __import__("hanoi_semaphores").supply_if_forbidden()
    statements = answer.statements(inputs)
    if observer and hasattr(observer, "rewrite"):
        observer.rewrite(statements)
    for place, text in enumerate(inputs):
        # An observed case starts clean, or a memo from the last one would hide its calls.
        if place == 0 or observer:
            answer.load(statements)
        if place == 0:
            lap("-")
        check = __import__("check").check
        printer.printed = 0
        if observer:
            observer.start(answer.path)
        try:
            check(kit.Case(text, answer.module))
        finally:
            if observer:
                observer.stop()
        lap(".")


def lap(tag: str) -> None:
    kit.record(tag, LAP)
    kit.OUTPUT.flush()


def main(path: str, *flags: str) -> int:
    first, *inputs = sys.stdin.read().removesuffix("\n").split("\n")
    kit.secret, mode, *cut = first.split()
    kit.record("^", "")
    kit.OUTPUT.flush()
    tracer = __import__("hanoi_tracer") if mode == "trace" else None
    watch = __import__("hanoi_watch") if mode in ("watch", "cut") else None
    if watch and cut:
        watch.calls.cut_at, watch.calls.stand_in = int(cut[0]), cut[1] == "1" or None
    limit_calls("--small-stack" in flags, watch.FRAMES if watch else 1)
    answer = Answer(path)
    try:
        try_cases(answer, inputs, tracer or watch)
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
