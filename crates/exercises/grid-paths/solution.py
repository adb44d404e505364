def paths(right: int, down: int) -> int:
    """The number of paths to a corner that is `right` blocks right and `down` blocks down."""
    return paths_memo(right, down, {})


def paths_memo(right: int, down: int, memo: dict[tuple[int, int], int]) -> int:
    if right == 0 or down == 0:
        return 1
    if (right, down) in memo:
        return memo[(right, down)]
    answer = paths_memo(right - 1, down, memo) + paths_memo(right, down - 1, memo)
    memo[(right, down)] = answer
    return answer


if __name__ == "__main__":
    print(paths(2, 1))
