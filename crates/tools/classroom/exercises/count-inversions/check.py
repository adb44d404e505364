import kit


def check(case: kit.Case) -> None:
    kit.report(case.run(falling=falling))


def falling(length: int) -> list[int]:
    return list(range(length, 0, -1))
