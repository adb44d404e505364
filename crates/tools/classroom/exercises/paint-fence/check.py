import kit


def check(case: kit.Case) -> None:
    kit.report(sorted(case.run()))
