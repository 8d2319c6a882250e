"""Elements whose text is in every language and both units. The library escapes all of it."""

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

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
        self.units = units
        self._localizers = [Localizer(lang, it) for lang in languages for it in units]
        self.table: dict[tuple[str, ...], int] = {}  # Each text's wordings, and its number.

    def __call__(
        self, tag: str, message: Message, finish: Callable[[str], str] = str, /, **attributes: str
    ) -> Element:
        wordings = tuple(finish(word(message)) for word in self._localizers)
        if len(set(wordings)) > 1:
            attributes["data_text"] = str(self.table.setdefault(wordings, len(self.table)))
        return element(tag, text=wordings[0], **attributes)

    def sentence(self, tag: str, message: Message, **attributes: str) -> Element:
        return self(tag, message, capitalised, **attributes)
