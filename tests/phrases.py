"""Finds the English templates in the source, for the catalogue tests."""

import ast
import json
import re
from pathlib import Path

import setupgen
from setupgen.app.starters import starter
from setupgen.base.options import STARTERS
from setupgen.cli import main
from setupgen.cli.help import translated

PACKAGE = Path(setupgen.__file__).parent


_PROSE = re.compile(r"^[Aa]n? [a-z{]|[A-Za-z}]{2,}[,;:]? [a-z\"]|[a-z]{2,} [{\"]")
_OPTIONS = {"option", "output_option", "_players_option", "choice"}  # `templates` finds their help.
# The words that readers look for, and text that is code or a file's format.
_NOT_SHOWN = {
    "_EDGES", "_EXAMPLE_RULES", "_FONTS", "YAML_SEAL", "comment", "_SECTIONAL",
    "_SOURCE", "_UNITS",
    "_WALLS", "_WORDS", "_output_help", "PDF_FONT", "_PAGE_RULE", "_PROLOGUE", "_SOURCES",
    "_POLICY",
}  # fmt: skip
# What click may say to a user of the commands.
CLICKS_PHRASES = (
    "Usage:",
    "Options",
    "Commands",
    "required",
    "default: {default}",
    "Show this message and exit.",
    "Aborted!",
    "Error: {message}",
    "Try '{command} {option}' for help.",
    "No such command {name!r}.",
    "No such option {name!r}.",
    "Did you mean {possibility}?",
    "(Did you mean one of: {possibilities}?)",
    "Missing command.",
    "Missing argument",
    "Missing option",
    "Choose from:\n\t{choices}",
    "Got unexpected extra argument ({args})",
    "Got unexpected extra arguments ({args})",
    "Option {name!r} does not take a value.",
    "Option {name!r} requires an argument.",
    "Invalid value for {param_hint}: {message}",
    "{value!r} is not one of {choices}.",
    "{value!r} is not a valid {number_type}.",
    "{value} is not in the range {range}.",
)


def templates():
    """Return each template, with the first file that has it."""
    found = dict.fromkeys(CLICKS_PHRASES, "cli")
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
    for path in sorted(PACKAGE.rglob("*.js")):
        for call in re.finditer(r'(?<!function )\bsay\(\s*("[^"]*")?', path.read_text("utf-8")):
            assert call[1], f"{path}: a template must be spelt out"
            found.setdefault(json.loads(call[1]), path.relative_to(PACKAGE).as_posix())
    translated(main, lambda text: found.setdefault(text, "cli") and text)
    for kind in STARTERS:
        starter(kind, lambda text: found.setdefault(text, "cli") and text)
    return found


def untranslatable():
    """Yield each string in the source that reads like English, and that no catalogue can reach."""
    for path in sorted(PACKAGE.rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        passed = {
            id(inner)
            for node in ast.walk(tree)
            for it in _exempt(node, path)
            for inner in ast.walk(it)
        }
        for node in ast.walk(tree):
            if id(node) not in passed and isinstance(node, ast.Constant | ast.JoinedStr):
                parts = getattr(node, "values", [node])
                text = "".join(
                    str(it.value) if isinstance(it, ast.Constant) else "{}" for it in parts
                )
                if isinstance(getattr(node, "value", ""), str) and _PROSE.search(text):
                    yield f"{path.relative_to(PACKAGE)}:{node.lineno}: {text}"


def untranslatable_on_the_page():
    for path in sorted(PACKAGE.rglob("*.js")):
        code = re.sub(r'(?s)/\*.*?\*/|// [^\n]*|\bsay\(\s*"[^"]*"', "", path.read_text("utf-8"))
        for text in re.findall(r'"([^"\n]*)"', code):
            if re.match(r"[A-Z][a-z]+ [a-z]", text):
                yield f"{path.relative_to(PACKAGE)}: {text}"


def _exempt(node, path):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        yield node  # A docstring.
    elif isinstance(node, ast.keyword) and node.arg == "class_":
        yield node
    elif isinstance(node, ast.Compare):
        yield node  # It is looked for, not shown.
    elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in _NOT_SHOWN:
        yield node
    elif isinstance(node, ast.Call):
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        if name in ("say", "counted"):
            yield from node.args[:3]
        elif name in ("spellings", "_split", "AttributeError") or (
            path.parent.name == "cli" and name in _OPTIONS
        ):
            yield node
