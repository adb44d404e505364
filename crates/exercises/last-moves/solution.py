from collections.abc import Iterator


def backwards(disks: int, source: str, target: str, spare: str) -> Iterator[tuple[int, str, str]]:
    """The moves that take `disks` disks from `source` to `target`, starting with the last."""
    if disks == 0:
        return
    yield from backwards(disks - 1, spare, target, source)
    yield disks, source, target
    yield from backwards(disks - 1, source, spare, target)


if __name__ == "__main__":
    print(list(backwards(2, "A", "C", "B")))
