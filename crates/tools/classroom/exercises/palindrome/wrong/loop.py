def is_palindrome(word: str) -> bool:
    return word == word[::-1]
