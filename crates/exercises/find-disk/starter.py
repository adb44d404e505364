def peg_of(disk: int, disks: int, moves: int) -> str:
    """Where `disk` is after the first `moves` moves that take `disks` disks from A to C."""
    raise NotImplementedError


if __name__ == "__main__":
    print(peg_of(2, 3, 5))
