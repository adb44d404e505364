from collections.abc import Iterator


def backwards(disks: int, source: str, target: str, spare: str) -> Iterator[tuple[int, str, str]]:
    """The moves that take `disks` disks from `source` to `target`, starting with the last."""
    if disks == 0:
        return iter([])
    moves = list(backwards(disks - 1, spare, target, source))
    moves.append((disks, source, target))
    moves.extend(backwards(disks - 1, source, spare, target))
    return iter(moves)
