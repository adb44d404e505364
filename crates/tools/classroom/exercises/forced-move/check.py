import kit


def check(case: kit.Case) -> None:
    move = case.run()
    if move is None:
        kit.report(None)
    else:
        kit.visit(*move)
