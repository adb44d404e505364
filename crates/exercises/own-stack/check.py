from collections.abc import Iterator
from itertools import islice

import kit


def check(case: kit.Case) -> None:
    def moves(disks: int, source: str, target: str) -> Iterator[tuple[int, str, str]]:
        stack = [("tower", disks, source, target)]
        while move := case.answer.next_move(stack):
            yield move

    for move in case.run(moves=moves, islice=islice):
        kit.visit(*move)
