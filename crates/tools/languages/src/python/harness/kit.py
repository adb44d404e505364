"""What a `check.py` can use: the case, and the way that results reach `hanoi`."""

from __future__ import annotations

# `ast` and `typing` would each add a quarter to the whole run. `_ast` has the same classes.
import _ast as ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The answer may point `sys.stdout` somewhere else.
OUTPUT = sys.stdout
ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
# `hanoi` reads no value with more levels than this, and a cycle has no end of them.
DEEPEST = 150
# The harness sets it. Every record starts with it, so that nothing that is printed counts as one.
secret = ""


class Case:
    """One input, such as `count(3, 1)`, and the answer to try it on."""

    def __init__(self, text: str, answer: Any) -> None:  # noqa: ANN401
        call = parse(text, "the input", "eval").body
        if not isinstance(call, ast.Call):
            raise ValueError(f"the input {text} is not a call, such as count(3)")
        self.call = call
        self.function = getattr(call.func, "id", "")
        self.answer = answer

    @property
    def arguments(self) -> list[Any]:
        """The values between the brackets."""
        return [self.value(argument, {}) for argument in self.call.args]

    def run(self, *more: object, **names: object) -> Any:  # noqa: ANN401
        """Makes the call, with `more` after its arguments. It can use `names` and the answer's."""
        arguments = [self.value(argument, names) for argument in self.call.args]
        keywords = {str(it.arg): self.value(it.value, names) for it in self.call.keywords}
        return self.value(self.call.func, names)(*arguments, *more, **keywords)

    def value(self, part: ast.expr, names: dict[str, object]) -> Any:  # noqa: ANN401
        code = compile(ast.Expression(part), "the input", "eval")
        return eval(code, {**vars(self.answer), **names})


def parse(text: str, name: str, mode: str) -> Any:  # noqa: ANN401
    """The syntax tree of `text`, as `ast.parse` gives it."""
    return compile(text, name, mode, ast.PyCF_ONLY_AST, dont_inherit=True)


def report(result: object) -> None:
    """Gives one line of a case's result."""
    record("=", result if isinstance(result, str) else written(result))


def visit(disk: int, source: str, target: str) -> None:
    """Gives one move."""
    record("=", f"Move disk {disk} from {source} to {target}")


def written(value: object) -> str:
    """Like `repr`, but with double quotes, as `exercise.toml` has them."""
    if isinstance(value, str):
        return f'"{value.translate(ESCAPES)}"'
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, tuple) and len(value) > 1:
        return f"({', '.join(map(written, value))})"
    return repr(value)


def give(value: object) -> None:
    """Gives a result that a signature describes."""
    record("=", spelled(value, 0))


def keep(value: object) -> None:
    """Shows an argument that the call had to leave alone."""
    record("k", spelled(value, 0))


def spelled(value: Any, depth: int) -> str:  # noqa: ANN401
    """`value` as a case would write it. What a case cannot write goes between < and >."""
    if value is None or isinstance(value, (int, float, str)):
        return written(value)
    if depth > DEEPEST:
        raise ValueError(f"the result holds itself, or has more than {DEEPEST} levels")
    if hasattr(value, "__next__") or isinstance(value, (list, range)):
        opening, items, closing = "[", value, "]"
    elif type(value).__module__ == "answer":
        names = getattr(value, "_fields", None) or getattr(value, "__slots__", None) or vars(value)
        items = [getattr(value, name) for name in names]
        opening, closing = f"{type(value).__name__}(", ")"
    elif isinstance(value, tuple):
        opening, items, closing = "(", value, ")"
    elif isinstance(value, (set, frozenset)):
        opening, items, closing = "[", sorted(value), "]"
    else:
        return f"<{value!r}>"
    return opening + ", ".join([spelled(item, depth + 1) for item in items]) + closing


def record(tag: str, text: object) -> None:
    """Sets a message to `hanoi` between two control characters, apart from any other prints."""
    OUTPUT.write(f"\x1e{secret}{tag}{text}\x1f")
