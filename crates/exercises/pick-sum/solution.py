def picks(numbers: list[int], target: int) -> list[list[int]]:
    """Every subset of `numbers` that adds up to `target`."""
    found: list[list[int]] = []
    search(numbers, target, [], found)
    return found


def search(numbers: list[int], missing: int, chosen: list[int], found: list[list[int]]) -> None:
    """Adds to `found` each way to complete `chosen` with `numbers` that add up to `missing`."""
    if missing == 0:
        found.append(chosen.copy())
        return
    if not numbers:
        return
    first, rest = numbers[0], numbers[1:]
    search(rest, missing, chosen, found)
    if first <= missing:
        chosen.append(first)
        search(rest, missing - first, chosen, found)
        chosen.pop()


if __name__ == "__main__":
    print(picks([2, 3, 5, 7], 10))
