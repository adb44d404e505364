from __future__ import annotations

# ("tower", disks, source, target), or ("disk", disk, source, target).
Task = tuple[str, int, str, str]


def next_move(stack: list[Task]) -> tuple[int, str, str] | None:
    """Works through `stack` as far as the next move, or returns None when no task is left."""
    while stack:
        kind, size, source, target = stack.pop()
        if kind == "disk":
            return size, source, target
        if size > 0:
            # The step that is pushed last is the first to be done.
            stack.append(("tower", size - 1, source, target))
            stack.append(("disk", size, "B", target))
            stack.append(("tower", size - 1, target, source))
            stack.append(("disk", size, source, "B"))
            stack.append(("tower", size - 1, source, target))
    return None


if __name__ == "__main__":
    tasks = [("tower", 2, "A", "C")]
    print(next_move(tasks), tasks)
