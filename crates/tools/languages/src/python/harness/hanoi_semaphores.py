"""Locks for `multiprocessing`, whose own are files in a folder that a confined answer cannot use.

That folder, /dev/shm, holds other programs' memory. Even a `ThreadPool` makes such a lock.
"""

from __future__ import annotations

import _multiprocessing  # type: ignore[import-not-found,unused-ignore]
import os
import select
import threading

REENTRANT = 0  # The `kind` of an `RLock`.


class Semaphore:
    """A pipe that holds a byte for each free place, so that it also works across a fork."""

    SEM_VALUE_MAX = 4096

    def __init__(self, kind: int, value: int, maxvalue: int, _name: str, _unlink: bool) -> None:
        self.kind, self.maxvalue, self.name = kind, maxvalue, None
        self.handle, self.writer = os.pipe()
        os.set_blocking(self.handle, False)
        os.write(self.writer, b"." * min(value, self.SEM_VALUE_MAX))
        self._after_fork()

    def _after_fork(self) -> None:
        self.count = self.owner = 0

    def _count(self) -> int:
        return self.count

    def _is_mine(self) -> bool:
        return self.count > 0 and self.owner == threading.get_ident()

    def _is_zero(self) -> bool:
        return not select.select([self.handle], [], [], 0)[0]

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        while not (self.kind == REENTRANT and self._is_mine()):
            if not select.select([self.handle], [], [], timeout if block else 0)[0]:
                return False
            try:
                os.read(self.handle, 1)
                break
            except BlockingIOError:  # Somebody else was quicker.
                continue
        self.count, self.owner = self.count + 1, threading.get_ident()
        return True

    def release(self) -> None:
        self.count -= 1
        if self.kind != REENTRANT or self.count == 0:
            os.write(self.writer, b".")

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_error: object) -> None:
        self.release()


def supply_if_forbidden() -> None:
    try:
        vars(_multiprocessing)["SemLock"](REENTRANT, 1, 1, f"/hanoi-{os.getpid()}", True)
    except PermissionError:
        vars(_multiprocessing)["SemLock"] = Semaphore
