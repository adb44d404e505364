from collections.abc import Callable

Visit = Callable[[int, str, str], None]


def pull_out(disks: int, source: str, target: str, spare: str, visit: Visit) -> None:
    """Takes the largest disk from `source` to `target`, and leaves the others on `source`."""
    raise NotImplementedError


if __name__ == "__main__":
    pull_out(3, "A", "C", "B", print)
