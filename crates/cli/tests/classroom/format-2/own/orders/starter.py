from __future__ import annotations


def turns(word: str, is_wanted: bool, most: int | None) -> list[str]:
    raise NotImplementedError
