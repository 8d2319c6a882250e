"""Elements whose text is in every language and both units. The library escapes all of it."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from setupgen.draw.tape import typeset
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Message, capitalised


def element(tag: str, *children: Element | None, text: str = "", **attributes: str) -> Element:
    """`class_` stands for `class`, and `data_line` for `data-line`."""
    names = {key.rstrip("_").replace("_", "-"): it for key, it in attributes.items()}
    made = Element(tag, names)
    made.text = text
    made.extend(it for it in children if it is not None)
    return made


class Texts:
    """An element holds its text in the first language and units, and the number of the rest."""

    def __init__(self, languages: Sequence[str], units: Sequence[str]) -> None:
        self.languages, self.units = languages, units
        self._localizers = [Localizer(lang, it) for lang in languages for it in units]
        self._numbers: dict[tuple[str, ...], int] = {}

    @property
    def table(self) -> list[tuple[str, ...]]:
        return list(self._numbers)

    def number(self, wordings: Iterable[str]) -> str:
        return str(self._numbers.setdefault(tuple(wordings), len(self._numbers)))

    def worded(self, message: Message) -> list[str]:
        return [word(message) for word in self._localizers]

    def __call__(self, tag: str, message: Message, **attributes: str) -> Element:
        return self._element(tag, self.worded(message), attributes)

    def sentence(self, tag: str, message: Message, **attributes: str) -> Element:
        return self._element(tag, list(map(capitalised, self.worded(message))), attributes)

    def length(self, tag: str, message: Message) -> Element:
        return self._element(tag, list(map(typeset, self.worded(message))), {})

    def _element(self, tag: str, wordings: Sequence[str], attributes: dict[str, str]) -> Element:
        if len(set(wordings)) > 1:
            attributes["data_text"] = self.number(wordings)
        return element(tag, text=wordings[0], **attributes)
