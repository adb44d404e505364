def permute(chosen: list[int], rest: list[int]) -> None:
    if not rest:
        print(*chosen)
    for item in rest:
        permute([*chosen, item], [other for other in rest if other != item])


permute([], [1, 2, 3])
