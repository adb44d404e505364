def without(letter: str, word: str) -> str:
    """`word`, with every copy of `letter` left out."""
    raise NotImplementedError


if __name__ == "__main__":
    print(without("a", "banana"))
