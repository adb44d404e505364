import kit


def check(case: kit.Case) -> None:
    marks: list[int] = []
    case.run(marks.append)
    kit.report(marks)
