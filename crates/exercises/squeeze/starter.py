def squeeze(word: str) -> str:
    """`word`, with only one letter wherever the same letter comes several times in a row."""
    raise NotImplementedError


if __name__ == "__main__":
    print(squeeze("balloon"))
