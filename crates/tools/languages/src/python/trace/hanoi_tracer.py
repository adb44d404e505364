"""Traces the calls in one Python file. It writes the records that `hanoi-trace` reads.

Run it as `hanoi_tracer.py COPY FILE ARGS...`, where COPY holds FILE's text in UTF-8. Or import it,
and call `start` and `stop`.
"""

from __future__ import annotations

import builtins
import opcode
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import TextIOWrapper
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType

MARK = "\x10\x02hanoi:"
MAX_DEPTH = 200
MAX_EVENTS = 50_000
MAX_VALUE = 80

# Flags of a code object. The module `inspect` has them, but is slow to import.
FUNCTION, VARARGS, VARKEYWORDS = 0x01, 0x04, 0x08
RESUMABLE = 0x20 | 0x80 | 0x200
# Functions that Python makes for its own use.
HIDDEN = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<generic", "__annotate__")
BRACKETS: dict[type, tuple[str, str]] = {list: ("[", "]"), tuple: ("(", ")"), set: ("{", "}")}
CONTROLS = dict.fromkeys(range(32), " ")

Listener = Callable[[FrameType, str, object], object]

# The program may redirect or close its standard output.
STDOUT = os.dup(1)


def record(*fields: object) -> None:
    for stream in (sys.__stdout__, sys.stdout):
        # One of the program's own classes could do anything in `flush`.
        if type(stream) is TextIOWrapper:
            with suppress(OSError, ValueError):
                stream.flush()
    line = MARK + "\t".join(str(field).translate(CONTROLS) for field in fields) + "\n"
    os.write(STDOUT, line.encode(errors="replace"))


def pieces(value: object) -> Iterator[str]:
    """A value's `repr`, a little at a time, so that a huge or circular one costs little."""
    kind = type(value)
    if kind in (int, float, bool, type(None)):
        yield repr(value)
    elif type(value) is str:
        yield repr(value[:MAX_VALUE])
    elif isinstance(value, (FunctionType, BuiltinFunctionType, MethodType)):
        yield f"<function {value.__name__}>"
    elif type(value) is dict:
        yield from joined("{", ((key, ": ", item) for key, item in value.items()), "}")
    elif kind in BRACKETS and isinstance(value, (list, tuple, set)) and value:
        opening, closing = BRACKETS[kind]
        comma = "," if kind is tuple and len(value) == 1 else ""
        yield from joined(opening, ((None, "", item) for item in value), comma + closing)
    elif kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
        # Its fields say more than its address.
        fields = ((None, f"{name}=", item) for name, item in vars(value).items())
        yield from joined(f"{kind.__name__}(", fields, ")")
    else:
        record("mute")  # The program's own `__repr__` may print.
        yield repr(value)


def joined(opening: str, items: Iterable[tuple[object, str, object]], end: str) -> Iterator[str]:
    yield opening
    for index, (key, link, item) in enumerate(items):
        yield ", " if index else ""
        if link == ": ":
            yield from pieces(key)
        yield link
        yield from pieces(item)
    yield end


def show(value: object) -> str:
    text = ""
    try:
        for piece in pieces(value):
            text += piece
            if len(text) > MAX_VALUE:
                return text[: MAX_VALUE - 1] + "…"
    except Exception:  # Such as a `__repr__` that needs what `__init__` has yet to set.
        return "_"
    return text


def arguments(frame: FrameType) -> Iterator[str]:
    """The name and the value of each argument, in the order of the `def`."""
    code = frame.f_code
    named = code.co_argcount + code.co_kwonlyargcount
    names = list(code.co_varnames[:named])
    starred = iter(code.co_varnames[named:])
    if code.co_flags & VARARGS:
        names.insert(code.co_argcount, next(starred))
    if code.co_flags & VARKEYWORDS:
        names.append(next(starred))
    for name in names:
        yield name
        yield show(frame.f_locals[name]) if name in frame.f_locals else "_"


def is_resumable(frame: FrameType) -> bool:
    return bool(frame.f_code.co_flags & RESUMABLE)


class Tracer:
    def __init__(self, path: str) -> None:
        self.path = path
        self.events = self.lines = 0
        # For each open call, the name of the last exception in it, or "".
        self.stack: list[str] = []
        # One thread is traced at a time: the one with a call open.
        self.thread = 0
        self.told_of_threads = False

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Listener | None:
        code = frame.f_code
        if code.co_filename != self.path or code.co_name.startswith(HIDDEN):
            return None
        if not code.co_flags & FUNCTION:
            return self.at_top_level
        if self.is_taken():
            if not self.told_of_threads:
                self.told_of_threads = True
                record("threads")
            return None
        if len(self.stack) == MAX_DEPTH:
            self.cut("too-deep")
        self.thread = threading.get_ident()
        self.stack.append("")
        # A generator that we have met before still has its listener.
        kind = "resume" if frame.f_trace else "call"
        self.event(kind, code.co_firstlineno, code.co_name, *arguments(frame))
        return self.in_function

    def at_top_level(self, frame: FrameType, event: str, _value: object) -> Listener:
        if event == "line" and not self.is_taken():
            self.line(frame)
        return self.at_top_level

    def in_function(self, frame: FrameType, event: str, value: object) -> Listener:
        if self.is_taken() or not self.stack:
            pass  # A generator of ours has been resumed on another thread.
        elif event == "line":
            self.line(frame)
        elif event == "return":
            self.leave(frame, value)
        elif isinstance(value, tuple) and not (is_resumable(frame) and value[0] is StopIteration):
            self.stack[-1] = value[0].__name__
        return self.in_function

    def leave(self, frame: FrameType, value: object) -> None:
        """Python reports a return, a yield and an exception alike. The last instruction differs."""
        instruction = opcode.opname[frame.f_code.co_code[frame.f_lasti]]
        exception = self.stack[-1]
        shown = [] if value is None else [show(value)]
        if instruction.startswith("RETURN"):
            self.event("return", *shown)
        elif is_resumable(frame) and (shown or not exception):
            self.event("yield", *shown)
        else:
            self.event("raise", exception or "an exception")
        self.stack.pop()

    def is_taken(self) -> bool:
        return bool(self.stack) and self.thread != threading.get_ident()

    def line(self, frame: FrameType) -> None:
        self.lines += 1
        if self.lines <= MAX_EVENTS:
            record("line", frame.f_lineno)
        else:
            frame.f_trace_lines = False
            if self.lines == MAX_EVENTS + 1:
                record("no-more-lines")

    def event(self, *fields: object) -> None:
        if self.events == MAX_EVENTS:
            self.cut("too-long")
        self.events += 1
        record(*fields)

    def cut(self, reason: str) -> None:
        record(reason)
        os._exit(1)  # The program could catch an exception.


tracer = Tracer("")


def start(path: str) -> None:
    """Traces the functions whose code comes from `path`."""
    tracer.path = path
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=stop)
    threading.settrace(tracer.on_call)  # type: ignore[arg-type]
    sys.settrace(tracer.on_call)  # type: ignore[arg-type]


def stop() -> None:
    sys.settrace(None)


def fail(error: BaseException) -> None:
    """Records the exception that ends the program, and its last line in the traced file."""
    line: object = ""
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == tracer.path:
            line = step.tb_lineno
        step = step.tb_next
    record("error", line, f"{type(error).__name__}: {error}".removesuffix(": "))


def report(error: BaseException) -> None:
    """Prints the traceback as Python would, without the frames of this file."""
    first = step = error.__traceback__ and error.__traceback__.tb_next
    while step and step.tb_next:
        if step.tb_next.tb_frame.f_globals is globals():
            step.tb_next = None
        step = step.tb_next
    sys.excepthook(type(error), error.with_traceback(first), first)


def main(copy: str, path: str, *args: str) -> int:
    with open(copy, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        record("not-compiled", error.lineno or "", f"{type(error).__name__}: {error.msg}")
        report(error)
        return 1

    program = ModuleType("__main__")
    vars(program).update(__file__=os.path.abspath(path), __builtins__=builtins)
    sys.modules["__main__"] = program
    sys.argv = [path, *args]
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    start(path)
    try:
        exec(code, vars(program))
    except Exception as error:
        stop()
        fail(error)
        report(error)
        return 1
    finally:
        stop()
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
