"""The file that an SVG page carries inside it."""

from xml.parsers import expat

from setupgen.base.errors import InputError
from setupgen.formats.tree import Node, parse
from setupgen.text.messages import say

NAMESPACE = "urn:setupgen:1"
ELEMENT = "file"


def parse_any(text: str, file: str) -> Node:
    """Parse a YAML or JSON file, or the one inside an SVG page. Lines are those of the page."""
    if not file.lower().endswith(".svg") and not text.lstrip().startswith(("<?xml", "<svg")):
        return parse(text, file)
    parser = expat.ParserCreate(encoding="utf-8", namespace_separator=" ")
    parser.buffer_text = True
    found: list[str] = []
    lines: list[int] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if name == f"{NAMESPACE} {ELEMENT}":
            lines.append(parser.CurrentLineNumber)
            parser.CharacterDataHandler = found.append
            parser.EndElementHandler = end

    def end(name: str) -> None:
        parser.CharacterDataHandler = parser.EndElementHandler = None

    def entity(*declaration: object) -> None:
        cause = say("this SVG file declares entities, which setupgen's own maps never do")
        raise InputError.in_file(cause, file, parser.CurrentLineNumber)

    parser.StartElementHandler, parser.EntityDeclHandler = start, entity
    try:
        parser.Parse(text.encode(), True)
    except expat.ExpatError as error:
        cause = say(
            "this SVG file is damaged ({errorstring})", errorstring=expat.ErrorString(error.code)
        )
        raise InputError.in_file(cause, file, error.lineno) from None
    if len(lines) != 1:
        cause = say(
            "this picture has no set-up inside it; only setupgen's own maps can be reopened, "
            "and a ghost deal's only if it was drawn with --key"
        )
        if lines:
            cause = say("this picture holds more than one set-up; open each original map instead")
        raise InputError.in_file(cause, file, lines[1] if lines else 1)
    return parse("".join(found), file, lines[0])
