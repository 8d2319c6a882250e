"""The commands' help, and click's own messages, in another language."""

import gettext
import inspect
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import TypeVar

import click

from setupgen.text.localizer import Localizer

AnyCommand = TypeVar("AnyCommand", bound=click.Command)
Translate = Callable[[str], str]


@contextmanager
def click_speaking(lang: str) -> Iterator[None]:
    """click asks gettext, which knows only the system's language, and has no catalogue for it."""
    translate, usual = Localizer(lang).translated, gettext.translation

    class Catalogue(gettext.NullTranslations):
        def gettext(self, message: str) -> str:
            return translate(message)

        def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
            return translate(msgid1 if n == 1 else msgid2)

    vars(gettext)["translation"] = lambda *_, **__: Catalogue()
    try:
        yield
    finally:
        gettext.translation = usual


def translated(command: AnyCommand, translate: Translate) -> AnyCommand:
    """Return a copy of a command, and of all under it, with its help translated."""
    result = copy(command)
    paragraphs = inspect.cleandoc(command.help or "").split("\n\n")
    result.help = "\n\n".join(_paragraph(it, translate) for it in paragraphs)
    result.params = [copy(param) for param in command.params]
    for param in result.params:
        param.metavar = param.metavar and _placeholders(param.metavar, translate)
        if isinstance(param, click.Option) and param.help:
            param.help = _unbroken(translate(param.help))
    if isinstance(result, click.Group):
        result.commands = {name: translated(it, translate) for name, it in result.commands.items()}
        result.subcommand_metavar = _placeholders(result.subcommand_metavar, translate)
    return result


def _paragraph(text: str, translate: Translate) -> str:
    if not text.startswith("\b"):
        return _unbroken(translate(" ".join(text.split())))
    # Examples keep their lines. A command stays as it is, and what follows it is translated.
    return re.sub(r"(?m)(^|\S  +)(\w.*)", lambda it: it[1] + translate(it[2]), text)


def _unbroken(text: str) -> str:
    """French puts a space before some signs, and a line must not break there."""
    return re.sub(" (?=[;:?!»])|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def _placeholders(metavar: str, translate: Translate) -> str:
    return re.sub("[A-Z]{3,}", lambda word: translate(word[0]), metavar)
