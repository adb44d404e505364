from itertools import islice

import kit


def check(case: kit.Case) -> None:
    for move in case.run(islice=islice):
        kit.visit(*move)
