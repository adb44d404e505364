"""Fills a trace: all of its events, at nearly its greatest depth."""


def fibonacci(n: int) -> int:
    if n < 2:
        print(n)
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


def descend(levels: int) -> int:
    return descend(levels - 1) if levels else fibonacci(25)


descend(174)
