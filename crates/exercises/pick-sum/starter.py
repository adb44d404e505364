def picks(numbers: list[int], target: int) -> list[list[int]]:
    """Every subset of `numbers` that adds up to `target`."""
    found: list[list[int]] = []
    search(numbers, target, [], found)
    return found


def search(numbers: list[int], missing: int, chosen: list[int], found: list[list[int]]) -> None:
    """Adds to `found` each way to complete `chosen` with `numbers` that add up to `missing`."""
    raise NotImplementedError


if __name__ == "__main__":
    print(picks([2, 3, 5, 7], 10))
