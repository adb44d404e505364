from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def solve(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Moves `disks` disks from `source` to `target`, with no recursion."""
    circle = [source, target, spare]
    # How many steps each disk has taken round the circle, disk 1 first.
    steps = [0] * disks
    for number in range(1, 2**disks):
        disk = (number & -number).bit_length()
        stride = 1
        place = steps[disk - 1]
        visit(disk, circle[place % 3], circle[(place + stride) % 3])
        steps[disk - 1] += stride


if __name__ == "__main__":
    solve(3, "A", "C", "B", print)
