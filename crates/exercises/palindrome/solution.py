def is_palindrome(word: str) -> bool:
    """Whether `word` is the same backwards. It has only the letters a to z."""
    if len(word) < 2:
        return True
    if word[0] != word[-1]:
        return False
    return is_palindrome(word[1:-1])


if __name__ == "__main__":
    print(is_palindrome("level"))
