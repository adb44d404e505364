def quicksort(items: list[int], low: int, high: int) -> None:
    if low >= high:
        return
    wall = low
    for index in range(low, high + 1):
        if items[index] <= items[high]:
            items[wall], items[index] = items[index], items[wall]
            wall += 1
            print(f"items={items} wall={wall} index={index} low={low} high={high}")
    quicksort(items, low, wall - 2)
    quicksort(items, wall, high)


numbers = [5, 2, 7, 1, 6, 4]
quicksort(numbers, 0, len(numbers) - 1)
print(f"numbers={numbers}")
