def quilt(depth: int, first: str, second: str) -> list[str]:
    """The rows of a quilt whose top left square has the colour `first`."""
    if depth == 0:
        return [first]
    plain = quilt(depth - 1, first, second)
    swapped = quilt(depth - 1, second, first)
    rows = []
    for row in plain:
        rows.append(row + row)
    for index in range(len(plain)):
        rows.append(plain[index] + swapped[index])
    return rows


if __name__ == "__main__":
    for line in quilt(2, "#", "."):
        print(line)
