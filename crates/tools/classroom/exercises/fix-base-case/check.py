import kit


def check(case: kit.Case) -> None:
    for move in case.run():
        kit.visit(*move)
