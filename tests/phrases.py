"""Finds the English templates in the source, for the catalogue tests."""

import ast
from pathlib import Path

import setupgen

PACKAGE = Path(setupgen.__file__).parent


def templates():
    """Return each template, with the first file that has it."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in ("say", "counted"):
                for argument in call.args[:1] if name == "say" else call.args[1:3]:
                    choices = [argument]
                    if isinstance(argument, ast.IfExp):
                        choices = [argument.body, argument.orelse]
                    for choice in choices:
                        assert isinstance(choice, ast.Constant), f"{path}:{call.lineno}"
                        found.setdefault(choice.value, path.relative_to(PACKAGE).as_posix())
    return found
