from collections.abc import Callable


def ruler(height: int, visit: Callable[[int], None]) -> None:
    marks: list[int] = []
    for middle in range(1, height + 1):
        marks = [*marks, middle, *marks]
    for mark in marks:
        visit(mark)
