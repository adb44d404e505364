"""A list is its first item, and then a shorter list."""

import sys


def total(numbers: list[int]) -> int:
    if len(numbers) == 0:
        return 0
    return numbers[0] + total(numbers[1:])


def count(letter: str, text: str) -> int:
    if text == "":
        return 0
    in_rest = count(letter, text[1:])
    if text[0] == letter:
        return in_rest + 1
    return in_rest


def reverse(text: str) -> str:
    if text == "":
        return ""
    return reverse(text[1:]) + text[0]


def total_from(numbers: list[int], index: int) -> int:
    if index == len(numbers):
        return 0
    return numbers[index] + total_from(numbers, index + 1)


def total_by_loop(numbers: list[int]) -> int:
    so_far = 0
    index = 0
    while index < len(numbers):
        so_far += numbers[index]
        index += 1
    return so_far


if __name__ == "__main__":
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    numbers = []
    for n in range(1, size + 1):
        numbers.append(10 * n)
    print("By a loop:", total_by_loop(numbers))
    print("By an index:", total_from(numbers, 0))
    print("By first and rest:", total(numbers))
    print("Count of s:", count("s", "stressed"))
    print("Reversed:", reverse("stressed"))
