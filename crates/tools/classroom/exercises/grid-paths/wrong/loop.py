def paths(right: int, down: int) -> int:
    row = [1] * (right + 1)
    for _ in range(down):
        for place in range(1, len(row)):
            row[place] += row[place - 1]
    return row[right]
