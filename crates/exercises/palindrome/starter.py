def is_palindrome(word: str) -> bool:
    """Whether `word` is the same backwards. It has only the letters a to z."""
    raise NotImplementedError


if __name__ == "__main__":
    print(is_palindrome("level"))
