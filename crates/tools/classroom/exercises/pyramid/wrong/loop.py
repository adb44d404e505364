def pyramid(layers: int) -> int:
    total = 0
    for side in range(1, layers + 1):
        total += side * side
    return total
