"""Ways to write a function, each of which must mean the same when it is traced."""

import contextlib
import io
import pickle
import sys
from dataclasses import dataclass
from functools import cache


class Node:
    def __init__(self, value, left=None):
        self.value = value
        self.left = left

    def height(self):
        return 1 + (self.left.height() if self.left else 0)


class Noisy:
    def __init__(self, name):
        self.name = name

    def __repr__(self):
        print("formatting")
        return self.name


@dataclass
class Point:
    x: int


@cache
def paths(n):
    return 1 if n < 2 else paths(n - 1) + paths(n - 2)


def countdown(n):
    if n:
        yield n
        yield from countdown(n - 1)


def search(n):
    try:
        if n == 0:
            raise KeyError(n)
        search(n - 1)
    finally:
        print("leaving", n, end=" \x10\x02\r\n")


def take(first, *rest, key=None, **others):
    return len(rest)


factorial = lambda n: n * factorial(n - 1) if n else 1

print(Node(2, Node(1)).height(), [paths(n) for n in range(4)], list(countdown(2)), factorial(2))
with contextlib.suppress(KeyError):
    search(1)
ring = []
ring.append(ring)
print(take(Noisy("é"), ring, 10**5000, key=len, pair=(1,)), take({1: {2}}, "a\tb", set()))
with contextlib.redirect_stdout(io.StringIO()):
    print(take(pickle.loads(pickle.dumps(Point(1)))))
print(__name__, __doc__, sys.argv[1:], sorted(name for name in globals() if "hanoi" in name))
print("to standard error", file=sys.stderr)
print("no newline", end="")
sys.exit(3)
