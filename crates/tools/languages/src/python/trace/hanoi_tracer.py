"""Traces the calls in one Python file. It writes the records that `hanoi-trace` reads.

Run it as `hanoi_tracer.py COPY FILE ARGS...`, where COPY holds FILE's text in UTF-8. Or import it,
and call `start` and `stop`.
"""

from __future__ import annotations

import builtins
import gc
import opcode
import os
import sys
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from io import TextIOWrapper
from itertools import count, islice
from operator import is_
from types import CodeType, FrameType, FunctionType, MemberDescriptorType, ModuleType
from weakref import WeakValueDictionary

TYPE_CHECKING = False  # The module `typing` is slow to import.
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

MARK = "\x10\x02hanoi:"
MAX_DEPTH = 200
MAX_EVENTS = 50_000
MAX_BYTES = 12 << 20
MAX_TEXT = 1000
MAX_ITEMS = 500
# Past either of these, lines and variables are no longer followed. A unit of work is one item.
MAX_WORK = 15_000_000
MAX_FOLLOWED_BYTES = 5 << 20
# From then on, this much of an argument or a result is enough for a label.
FEW_ITEMS, FEW_OBJECTS = 30, 10

# Flags of a code object. The module `inspect` has them, but is slow to import.
FUNCTION, VARARGS, VARKEYWORDS = 0x01, 0x04, 0x08
RESUMABLE = 0x20 | 0x80 | 0x200
# Functions that Python makes for its own use.
HIDDEN = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<generic", "__annotate__")
CONTROLS = dict.fromkeys(range(32), " ")

PLAIN = {int, float, bool, str, bytes, complex, range, slice, object, type(None), type(...)}
# The base of a class from one of these modules makes values that never change.
PLAIN_MODULES = {"enum", "fractions", "decimal", "datetime"}
# Code from these modules changes only what it is given.
PURE_MODULES = {
    *("builtins", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "math", "operator", "re", "string", "typing"),
}
IMPURE_BUILTINS = {"input", "open", "exec", "eval", "globals"}
SHAPES: dict[type, str] = {
    list: "list",
    deque: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    OrderedDict: "map",
    dict: "map",
}

Listener = Callable[[FrameType, str, object], object]


def flush(stream: object) -> None:
    try:
        # One of the program's own classes could do anything in `flush`.
        if type(stream) is TextIOWrapper:
            stream.flush()
    except (OSError, ValueError):
        pass


class Output:
    def __init__(self) -> None:
        # The program may redirect or close its standard output.
        self.file = os.dup(1)
        self.bytes = 0

    def record(self, *fields: object) -> None:
        flush(sys.__stdout__)
        if sys.stdout is not sys.__stdout__:
            flush(sys.stdout)
        line = (MARK + "\t".join(map(str, fields)) + "\n").encode(errors="replace")
        self.bytes += len(line)
        while line:
            line = line[os.write(self.file, line) :]


output = Output()
record = output.record


def text_of(value: object) -> str:
    """A value's `repr`, as one field."""
    if type(value) not in PLAIN:
        record("mute")  # The program's own `__repr__` may print.
    try:
        text = repr(value[:MAX_TEXT] if type(value) is str or type(value) is bytes else value)
    except Exception:  # Such as a `__repr__` that needs what `__init__` has yet to set.
        return "_"
    text = text if text.isprintable() else text.translate(CONTROLS)
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


def is_own(kind: type) -> bool:
    return kind.__module__ == tracer.module


@cache
def shape_of(kind: type) -> str:
    """One of `SHAPES`, or else "fields", "plain", "code", or "closed" if we cannot look inside."""
    if kind in PLAIN or any(it.__module__ in PLAIN_MODULES for it in kind.__mro__):
        return "plain"
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return "fields"
    for base in kind.__mro__:
        if base in SHAPES:
            return SHAPES[base]
    if is_own(kind) or kind.__name__ == "SimpleNamespace":
        return "plain" if issubclass(kind, (int, float, str, BaseException)) else "fields"
    is_code = kind is ModuleType or kind.__module__ in ("typing", "types", "__future__")
    return "code" if is_code or any("__call__" in vars(it) for it in kind.__mro__) else "closed"


def fields_of(value: object) -> dict[str, object]:
    """This runs none of the program's own code."""
    if isinstance(value, tuple):
        return dict(zip(type(value)._fields, tuple.__iter__(value)))  # type: ignore[attr-defined]
    fields = {}
    for name, slot in slots_of(type(value)):  # type: ignore[arg-type]
        with suppress(AttributeError):
            fields[name] = slot.__get__(value)
    with suppress(AttributeError):
        fields.update(object.__getattribute__(value, "__dict__"))
    return fields


@cache
def slots_of(kind: type) -> list[tuple[str, MemberDescriptorType]]:
    members = (member for base in kind.__mro__ for member in vars(base).items())
    return [it for it in members if type(it[1]) is MemberDescriptorType and it[0] != "__dict__"]


def contents_of(value: object, shape: str, most: int) -> list[object]:
    """The first items. Where they have keys, all the keys come before all the values."""
    if shape == "fields":
        value, shape = fields_of(value), "map"
    # The methods of a subclass could do anything.
    base: Any = next(filter(SHAPES.__contains__, type(value).__mro__))
    if shape == "map":
        return [*islice(base.keys(value), most), *islice(base.values(value), most)]
    return list(islice(base.__iter__(value), most))


class Watched:
    """An object, and what it held when it was last recorded."""

    numbers = count()

    def __init__(self, value: object, shape: str) -> None:
        self.value, self.shape, self.number = value, shape, next(Watched.numbers)
        self.contents: list[object] | None = None
        self.inner: list[Watched] = []
        # Whether it has a part in which we would miss a change.
        self.is_partial = False


class Heap:
    """Records each object when it is first seen, and again whenever it has changed."""

    def __init__(self) -> None:
        # Only variables keep these alive, so that the program's objects end when they should.
        self.watched: WeakValueDictionary[int, Watched] = WeakValueDictionary()
        self.work = 0
        self.is_followed = True

    def field(self, value: object, found: list[Watched]) -> str:
        """A value as a record has it. If it is an object, that is added to `found`."""
        shape = shape_of(type(value))  # type: ignore[arg-type]
        if shape == "plain" or (type(value) is tuple and not value):
            return "'" + text_of(value)
        if shape == "code":
            name = str(getattr(value, "__name__", "")).translate(CONTROLS)
            is_function = callable(value) and not isinstance(value, type)
            return f"'<function {name}>" if is_function else "'" + text_of(value)
        if shape == "closed":
            return f"@at{id(value)}?{text_of(value)}"
        watched = self.watched.get(id(value))
        if watched is None:
            watched = self.watched[id(value)] = Watched(value, shape)
        found.append(watched)
        return f"#{watched.number}"

    def refresh(self, roots: list[Watched], afresh: Collection[Watched] = ()) -> bool:
        """Records what is new in `roots` and below. Returns whether a change could be missed."""
        if not roots:
            return False
        waiting = list(dict.fromkeys(roots))
        seen, records, is_partial = set(waiting), [], False
        most = MAX_ITEMS if self.is_followed else FEW_ITEMS
        for place, watched in enumerate(waiting):
            is_spent = self.work > MAX_WORK or not self.is_followed
            if is_spent and place >= len(roots) + FEW_OBJECTS:
                is_partial = True
                break
            old, new = watched.contents, contents_of(watched.value, watched.shape, most + 1)
            self.work += 40 + len(new)
            is_same = old is not None and len(old) == len(new) and all(map(is_, old, new))
            if not is_same or watched in afresh:
                records.append(self.describe(watched, new, most))
            is_partial |= watched.is_partial
            for inner in watched.inner:
                if inner not in seen:
                    seen.add(inner)
                    waiting.append(inner)
        for fields in reversed(records):
            record("object", *fields)
        return is_partial

    def describe(self, watched: Watched, contents: list[object], most: int) -> list[object]:
        self.work += 20 * len(contents)
        kind, half = type(watched.value), len(contents) // 2
        values = contents[half:] if watched.shape in ("map", "fields") else contents
        if watched.shape == "map":
            keys = [text_of(key) for key in contents[:half]]
        elif watched.shape == "fields":
            keys = [str(key).translate(CONTROLS) for key in contents[:half]]
        else:
            keys = [""] * len(values)
        inner: list[Watched] = []
        fields = [self.field(value, inner) for value in values[:most]]
        watched.contents, watched.inner = contents, inner
        watched.is_partial = len(values) > most or any(it[0] == "@" for it in fields)

        name = "" if kind in (list, tuple, set, dict) else kind.__name__
        own_text = "set()" if kind is set and not values else self.own_text(watched.value)
        size = "cut" if len(values) > most else "whole"
        items = (field for item in zip(keys, fields) for field in item)
        return [watched.number, watched.shape, name, own_text, size, *items]

    def own_text(self, value: object) -> str:
        """What the program's own `__repr__` says, if it has one."""
        if not has_own_repr(value):
            return ""
        text = text_of(value)
        self.work += 20 * len(text)
        return "" if text == "_" else text


def has_own_repr(value: object) -> bool:
    code = getattr(type(value).__repr__, "__code__", None)
    return code is not None and code.co_filename == tracer.path


class Scope:
    """The variables of one open call, or of the top level, as they were last recorded."""

    def __init__(self, depth: int, frame: FrameType | None) -> None:
        self.depth, self.frame = depth, frame
        self.values: dict[str, object] = {}
        self.objects: dict[str, list[Watched]] = {}
        # Those that hold something whose changes we cannot see.
        self.closed: set[str] = set()
        self.is_unseen = False
        # The name of the last exception in the call, and whether no line has run since.
        self.exception, self.is_raising = "", False

    def take(self, name: str, value: object) -> str:
        """Remembers a variable's new value, and returns its field."""
        self.values[name], self.objects[name] = value, []
        field = tracer.heap.field(value, self.objects[name])
        is_closed = field[0] == "@" or (type(value) is ModuleType and not is_pure(value))
        (self.closed.add if is_closed else self.closed.discard)(name)
        return field

    def changes(self, values: Mapping[str, object], is_all: bool) -> Iterator[tuple[object, ...]]:
        """The records that bring the variables up to date. Functions and modules are left out."""
        tracer.heap.work += 3 * len(values)
        for name in sorted(self.values.keys() - values.keys()) if is_all else ():
            del self.values[name], self.objects[name]
            self.closed.discard(name)
            yield "forget", self.depth, name
        for name, value in values.items():
            if name not in self.values or self.values[name] is not value:
                was_shown = name in self.values and is_data(self.values[name])
                field = self.take(name, value)
                if was_shown or is_data(value):
                    yield "set", self.depth, name, field


def is_data(value: object) -> bool:
    return shape_of(type(value)) != "code"  # type: ignore[arg-type]


def is_pure(code: object) -> bool:
    """Whether a module, a function or a class does nothing that we would not see."""
    if isinstance(code, FunctionType):
        if code.__code__.co_filename == tracer.path:
            return True
    elif isinstance(code, type) and is_own(code):
        return True
    home = getattr(code, "__name__" if isinstance(code, ModuleType) else "__module__", None)
    return str(home).lstrip("_") in PURE_MODULES


def names_in(code: CodeType) -> set[str]:
    """The globals and the attributes that `code` may use."""
    nested = (names_in(it) for it in code.co_consts if isinstance(it, CodeType))
    return set(code.co_names).union(*nested)


def parameters(code: CodeType) -> list[tuple[str, str]]:
    """Each name, and the mark for how it is passed, in the order of the `def`."""
    names = iter(code.co_varnames)
    by_place = [(name, "") for name in islice(names, code.co_argcount)]
    by_name = [(name, "=") for name in islice(names, code.co_kwonlyargcount)]
    as_list = [(next(names), "*")] if code.co_flags & VARARGS else []
    as_map = [(next(names), "**")] if code.co_flags & VARKEYWORDS else []
    return by_place + as_list + by_name + as_map


class Function:
    """What we know of one function before it runs."""

    def __init__(self, frame: FrameType) -> None:
        self.code, namespace = frame.f_code, frame.f_globals
        self.parameters = parameters(self.code)
        self.names = names_in(self.code)
        used = (namespace[name] for name in self.names if name in namespace)
        is_impure = any(not is_data(value) and not is_pure(value) for value in used)
        self.globals = sorted(name for name in self.names if not name.startswith("__"))
        self.is_unseen = is_impure or any(name in IMPURE_BUILTINS for name in self.names)
        self.defaults: list[Watched] | None = None

    def has_default(self, watched: Watched) -> bool:
        if self.defaults is None:
            # A frame knows its code, but not its function.
            self.defaults = []
            for it in gc.get_referrers(self.code):
                if isinstance(it, FunctionType):
                    for value in (*(it.__defaults__ or ()), *(it.__kwdefaults__ or {}).values()):
                        tracer.heap.field(value, self.defaults)
        return watched in self.defaults


def instructions(frame: FrameType) -> tuple[str, str]:
    """The names of the instruction that `frame` is at, and of the next."""
    code = frame.f_code.co_code
    names = (opcode.opname[code[at]] for at in range(max(frame.f_lasti, 0), len(code), 2))
    return next(names, ""), next((name for name in names if name != "CACHE"), "")


def is_type_alias(code: CodeType) -> bool:
    """Since Python 3.12, `type Tree = ...` makes a function, which never runs a line of its own."""
    if sys.version_info < (3, 12) or (code.co_argcount and code.co_varnames[0] != ".format"):
        return False
    return f"type {code.co_name}" in __import__("linecache").getline(
        code.co_filename, code.co_firstlineno
    )


class Tracer:
    def __init__(self) -> None:
        self.path = self.module = ""
        self.events = self.lines = 0
        self.is_cut = False
        self.heap = Heap()
        self.functions: dict[CodeType, Function] = {}
        self.top = Scope(0, None)
        self.stack: list[Scope] = []
        # The program's classes and functions, whose attributes count as globals.
        self.holders: list[tuple[str, object]] = []
        # The last result, until its caller has had the chance to keep it.
        self.result: list[Watched] = []
        # One thread is traced at a time: the one with a call open.
        self.thread = 0
        self.told_of_threads = False

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Listener | None:
        code = frame.f_code
        if self.is_cut or code.co_filename != self.path or code.co_name.startswith(HIDDEN):
            return None
        self.module = frame.f_globals.get("__name__", "")
        if not code.co_flags & FUNCTION:
            return self.at_top_level
        if self.is_taken():
            if not self.told_of_threads:
                self.told_of_threads = True
                record("threads")
            return None
        if is_type_alias(code):
            return None
        self.look(frame)
        if len(self.stack) == MAX_DEPTH:
            self.cut("too-deep")
        elif self.take_room():
            self.enter(frame)
        return None if self.is_cut else self.in_function

    def enter(self, frame: FrameType) -> None:
        code, values = frame.f_code, frame.f_locals
        function = self.functions.get(code) or self.functions.setdefault(code, Function(frame))
        scope = Scope(len(self.stack) + 1, frame)
        arguments = []
        for name, mark in function.parameters:
            field = scope.take(name, values[name]) if name in values else "'_"
            is_default = any(map(function.has_default, scope.objects.get(name, ())))
            arguments += [name, mark + "d" * is_default, field]
        self.describe([it for objects in scope.objects.values() for it in objects])
        self.thread = threading.get_ident()
        self.stack.append(scope)
        # A generator that we have met before still has its listener.
        record("resume" if frame.f_trace else "call", code.co_firstlineno, code.co_name, *arguments)
        if function.is_unseen:
            self.miss(scope)
        if frame.f_trace:
            self.line(frame)

    def at_top_level(self, frame: FrameType, event: str, _value: object) -> Listener:
        if self.is_cut or self.is_taken():
            pass
        elif event == "line":
            self.line(frame)
        else:
            self.look(frame)
        return self.at_top_level

    def in_function(self, frame: FrameType, event: str, value: object) -> Listener:
        if self.is_cut or self.is_taken() or not self.stack:
            return self.in_function  # A generator of ours may be resumed on another thread.
        scope = self.stack[-1]
        if event == "line":
            scope.is_raising = False
            self.line(frame)
        elif event == "return":
            self.look(frame)
            if self.take_room():
                self.leave(frame, value)
        elif isinstance(value, tuple):
            self.look(frame)
            # That is how a generator hears that the one which it waits for has ended.
            if not (frame.f_code.co_flags & RESUMABLE and value[0] is StopIteration):
                scope.exception, scope.is_raising = value[0].__name__, True
        return self.in_function

    def leave(self, frame: FrameType, value: object) -> None:
        """Python reports a return, a yield and an exception alike. The last instruction differs."""
        scope, (last, following) = self.stack.pop(), instructions(frame)
        is_at_yield = last in ("YIELD_VALUE", "RESUME") or following == "YIELD_FROM"
        is_thrown_in = value is None and (scope.is_raising or scope.exception == "GeneratorExit")
        if not last.startswith("RETURN") and (is_thrown_in or not is_at_yield):
            record("raise", "'" + (scope.exception or "an exception"))
            return
        self.result = []
        field = self.heap.field(value, self.result)
        self.describe(self.result)
        kind = "return" if last.startswith("RETURN") else "yield"
        record(kind, field, *["nothing"] * (value is None))
        caller = frame.f_back
        is_resumable = frame.f_code.co_flags & RESUMABLE
        if caller and not is_resumable and instructions(caller)[1] == "POP_TOP":
            record("dropped", frame.f_code.co_name)

    def describe(self, objects: list[Watched]) -> None:
        """Before a label. An object's own text goes stale when something deep inside it changes."""
        self.heap.refresh(objects, [it for it in objects if has_own_repr(it.value)])

    def line(self, frame: FrameType) -> None:
        self.look(frame)
        self.lines += 1
        if self.heap.is_followed:
            record("line", frame.f_lineno)
        else:
            frame.f_trace_lines = False

    def look(self, frame: FrameType) -> None:
        """Records what has changed in all that the running code can reach."""
        if not self.heap.is_followed:
            return
        roots: list[Watched] = []
        changes: list[tuple[object, ...]] = []
        is_partial = False
        for scope, values, is_all in self.in_reach(frame.f_globals):
            changes += scope.changes(values, is_all)
            for name in values:
                roots += scope.objects[name]
            is_partial |= not scope.closed.isdisjoint(values)
        is_partial |= self.heap.refresh(roots)
        for change in changes:
            record(*change)
        self.result = []
        if is_partial and self.stack:
            self.miss(self.stack[-1])
        has_written_much = output.bytes > MAX_FOLLOWED_BYTES
        if self.lines >= MAX_EVENTS or self.heap.work > MAX_WORK or has_written_much:
            record("no-more-lines")
            self.heap.is_followed = False
            self.top = Scope(0, None)

    def in_reach(self, namespace: dict[str, Any]) -> Iterator[tuple[Scope, dict[str, Any], bool]]:
        """Each scope with its variables that the running code may use, and whether that is all."""
        if not self.stack:
            values = {name: it for name, it in namespace.items() if not name.startswith("__")}
            self.holders = [it for it in values.items() if self.may_hold_data(it[1])]
            yield self.top, {**values, **self.attributes(None)}, True
            return
        scope = self.stack[-1]
        assert scope.frame
        code = scope.frame.f_code
        function = self.functions[code]
        values = {name: namespace[name] for name in function.globals if name in namespace}
        values.update(self.attributes(function.names))
        yield self.top, values, False
        if not code.co_freevars:
            yield scope, scope.frame.f_locals, True
            return

        free = set(code.co_freevars)
        for outer in reversed(self.stack[:-1]):
            if outer.frame and not free.isdisjoint(outer.frame.f_code.co_cellvars):
                free.difference_update(outer.frame.f_code.co_cellvars)
                yield outer, self.locals_of(outer), True
        # No open call owns these, so nothing would show that a change outlives this call.
        if any(is_data(scope.frame.f_locals.get(name)) for name in free):
            self.miss(scope)
        yield scope, self.locals_of(scope), True

    def locals_of(self, scope: Scope) -> dict[str, object]:
        """Without those that it shares with an open call around it, which shows them."""
        assert scope.frame
        values = dict(scope.frame.f_locals)
        for name in scope.frame.f_code.co_freevars:
            outer = (it.frame for it in self.stack[: scope.depth - 1])
            if any(frame and name in frame.f_code.co_cellvars for frame in outer):
                values.pop(name, None)
        return values

    def may_hold_data(self, value: object) -> bool:
        if type(value) is FunctionType:
            return value.__code__.co_filename == self.path
        # An enum or a named tuple has only constants.
        return isinstance(value, type) and is_own(value) and not hasattr(value, "__members__")

    def attributes(self, used: set[str] | None) -> dict[str, object]:
        """Such as `Node.count`. The defaults of a dataclass's fields are left out."""
        return {
            f"{owner}.{name}": value
            for owner, holder in self.holders
            for name, value in vars(holder).items()
            if (used is None or name in used)
            and not name.startswith(("__", "_abc_", "_field"))
            and not hasattr(type(value), "__get__")
            and name not in getattr(holder, "__dataclass_fields__", ())
        }

    def miss(self, scope: Scope) -> None:
        """Says, once, that this call may do something that we cannot follow."""
        if not scope.is_unseen:
            scope.is_unseen = True
            record("unseen")

    def is_taken(self) -> bool:
        return bool(self.stack) and self.thread != threading.get_ident()

    def take_room(self) -> bool:
        """Counts a call or a return, unless the recording has to end."""
        if self.events == MAX_EVENTS or output.bytes > MAX_BYTES:
            self.cut("too-long")
        self.events += 1
        return not self.is_cut

    def cut(self, reason: str) -> None:
        """The program goes on at its full speed."""
        record(reason)
        self.is_cut = True
        stop()


tracer = Tracer()


def start(path: str) -> None:
    """Traces the functions whose code comes from `path`, unless a limit has ended the recording."""
    if not tracer.path and sys.platform != "win32":
        os.register_at_fork(after_in_child=stop)
    tracer.path = path
    if not tracer.is_cut:
        threading.settrace(tracer.on_call)  # type: ignore[arg-type]
        sys.settrace(tracer.on_call)  # type: ignore[arg-type]


def stop() -> None:
    sys.settrace(None)
    # Or we would keep the program's objects alive.
    tracer.top, tracer.result, tracer.holders = Scope(0, None), [], []
    if tracer.is_cut:
        tracer.stack = []


def fail(error: BaseException) -> None:
    """Records the exception that ends the program, and its last line in the traced file."""
    line: object = ""
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == tracer.path:
            line = step.tb_lineno
        step = step.tb_next
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    record("error", line, text.translate(CONTROLS))


def report(error: BaseException) -> None:
    """Prints the traceback as Python would, without the frames of this file."""
    # Python needs many seconds for a million frames, and then prints only the last thousand.
    steps: deque[TracebackType] = deque(maxlen=1000)
    step = error.__traceback__ and error.__traceback__.tb_next
    while step:
        steps.append(step)
        if step.tb_next and step.tb_next.tb_frame.f_globals is globals():
            step.tb_next = None
        step = step.tb_next
    first = steps[0] if steps else None
    sys.excepthook(type(error), error.with_traceback(first), first)


def main(copy: str, path: str, *args: str) -> int:
    with open(copy, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        text = f"{type(error).__name__}: {error.msg}"
        record("not-compiled", error.lineno or "", text.translate(CONTROLS))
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
