"""Does in Pyodide what the command `python FILE ARGS...` does on a computer."""

from __future__ import annotations

import json
import os
import random
import shutil
import sys
import timeit
from contextlib import suppress
from pathlib import Path
from types import ModuleType

# The seconds that `fibonacci(24)` takes in CPython, on the machine for which the caps were chosen.
USUAL_TIME = 0.005
# These modules keep part of their state in JavaScript, which `worker.js` cannot put back.
BRIDGES = {"asyncio", "js", "pyodide", "pyodide_js"}

# The library comes uncompiled, so the usual modules are imported once, for all runs.
for name in ("dataclasses", "heapq", "math", "opcode", "threading", "typing", "weakref"):
    __import__(name)

sys.excepthook = sys.__excepthook__
vars(os).setdefault("register_at_fork", lambda **_: None)
# The real one would end the interpreter.
vars(os).update(_exit=sys.exit)


def bridges() -> list[str]:
    return [name for name in sys.modules if name.partition(".")[0] in BRIDGES]


# So that we see if a program imports one.
hidden = [sys.modules.pop(name) for name in bridges()]


def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def slowness() -> float:
    """How many times longer a program takes here."""
    # The best of many, because one pause of the browser's would let slow answers pass.
    return min(timeit.repeat(lambda: fibonacci(24), number=1, repeat=10)) / USUAL_TIME


def main(request: str) -> str:
    """Returns JSON: the exit code, and whether the program may have used JavaScript."""
    folder, files, args = json.loads(request)
    for path, text in files:
        Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, path).write_bytes(text.encode())
    os.chdir(folder)
    random.seed()
    streams = {
        name: open(number, mode, buffering, "utf-8", closefd=False)  # noqa: SIM115
        for number, (name, mode, buffering) in enumerate(
            [("stdin", "r", -1), ("stdout", "w", -1), ("stderr", "w", 1)]
        )
    }
    vars(sys).update(streams, **{f"__{name}__": it for name, it in streams.items()})
    status = run(args)
    for stream in (sys.stdout, *streams.values()):
        with suppress(Exception):
            stream.flush()
    # Files are kept outside the memory that is put back.
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    return json.dumps([status, bool(bridges())])


def run(args: list[str]) -> int:
    path = os.path.abspath(args[0])
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = path
    sys.argv, sys.path[0] = args, os.path.dirname(path)
    try:
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(program))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) % 256
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0
