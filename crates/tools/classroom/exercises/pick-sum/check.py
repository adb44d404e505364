import kit


def check(case: kit.Case) -> None:
    kit.report(sorted(sorted(subset) for subset in case.run()))
