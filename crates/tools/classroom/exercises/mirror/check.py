import kit


def check(case: kit.Case) -> None:
    def build(nested: object) -> object:
        return case.answer.Branch(*map(build, nested)) if isinstance(nested, list) else nested

    def written(tree: object) -> str:
        if isinstance(tree, case.answer.Branch):
            return f"[{written(tree.left)}, {written(tree.right)}]"
        return f"the list {tree}" if isinstance(tree, list) else repr(tree)

    kit.report(written(case.answer.mirror(build(*case.arguments))))
