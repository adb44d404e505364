from __future__ import annotations


def turns(word: str, is_wanted: bool, most: int | None) -> list[str]:
    return [word[at:] + word[:at] for at in range(len(word)) if is_wanted][:most]
