def picks(numbers: list[int], target: int) -> list[list[int]]:
    subsets: list[list[int]] = [[]]
    for number in numbers:
        subsets += [[*subset, number] for subset in subsets]
    return [subset for subset in subsets if sum(subset) == target]
