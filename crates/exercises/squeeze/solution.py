def squeeze(word: str) -> str:
    """`word`, with only one letter wherever the same letter comes several times in a row."""
    if len(word) < 2:
        return word
    rest = squeeze(word[1:])
    if word[0] == word[1]:
        return rest
    return word[0] + rest


if __name__ == "__main__":
    print(squeeze("balloon"))
