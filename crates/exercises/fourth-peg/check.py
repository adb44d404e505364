import kit


def check(case: kit.Case) -> None:
    disks, source, target, spares = case.arguments
    case.answer.solve(list(range(disks, 0, -1)), source, target, spares, kit.visit)
