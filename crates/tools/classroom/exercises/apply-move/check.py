import kit


def check(case: kit.Case) -> None:
    pegs, source, target = case.arguments
    moved = case.answer.apply(pegs, source, target)
    kit.report(f"{moved!r}, leaving {pegs}")
