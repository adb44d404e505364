def without(letter: str, word: str) -> str:
    """`word`, with every copy of `letter` left out."""
    if word == "":
        return ""
    rest = without(letter, word[1:])
    if word[0] == letter:
        return rest
    return word[0] + rest


if __name__ == "__main__":
    print(without("a", "banana"))
