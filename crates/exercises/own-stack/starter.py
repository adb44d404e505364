from __future__ import annotations

# ("tower", disks, source, target), or ("disk", disk, source, target).
Task = tuple[str, int, str, str]


def next_move(stack: list[Task]) -> tuple[int, str, str] | None:
    """Works through `stack` as far as the next move, or returns None when no task is left."""
    raise NotImplementedError


if __name__ == "__main__":
    tasks = [("tower", 2, "A", "C")]
    print(next_move(tasks), tasks)
