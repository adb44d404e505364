"""Fills a trace with the largest things: long lines, and a long list that keeps changing."""


def scribble(cells: list[int], depth: int) -> None:
    cells[depth * 7 % len(cells)] += 1
    print(f"<{sum(cells)}>" * 40)
    if depth < 15:
        scribble(cells, depth + 1)
        scribble(cells, depth + 1)


scribble(list(range(200)), 0)
