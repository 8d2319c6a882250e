"""The kinds that pieces take from their names, or from the section rows above them."""

from setupgen.base import maxima
from setupgen.formats.spreadsheet.body import Body, RowHeading
from setupgen.formats.spreadsheet.header import Header
from setupgen.formats.spreadsheet.sheets import SheetReading, listed, quoted
from setupgen.text.messages import Message, Word, joined, printable, say
from setupgen.text.scenery_kinds import kind_in


def guessed_kinds(body: Body, header: Header, reading: SheetReading) -> dict[int, str]:
    """Return, by line, the kind of each piece that has none of its own."""
    kinds: dict[int, str] = {}
    names: dict[str, list[Message]] = {}
    for row, section in body.pieces:
        name = header.text(row, "name")[: maxima.TEXT]
        if not header.cell(row, "kind") and (kind := kind_in(name) or _kind_of(section)):
            kinds[row.line] = kind
            label = quoted(name) if name else say("row {line}", line=row.line)
            names.setdefault(kind, []).append(label)
    if sections := dict.fromkeys(it.section for it in body.pieces if it.section):
        note = say(
            "these rows have no size, so they are read as sections: {labels}",
            labels=_labels([*sections]),
        )
        reading.remark(None, note)
    if kinds:
        each = (
            say("{kind} for {listed}", kind=Word(kind), listed=listed(dict.fromkeys(labels)))
            for kind, labels in names.items()
        )
        groups = joined(each, "; ")
        note = say("kinds were taken from the names and the sections: {groups}", groups=groups)
        reading.remark(None, note)
    if body.remarks:
        unused = _labels(body.remarks)
        note = say("these rows have no size, and were not used: {labels}", labels=unused)
        reading.remark(None, note)
    return kinds


def _kind_of(section: RowHeading | None) -> str:
    text = printable(section.text[: maxima.TEXT] if section else "").strip(" :-–—=*_~>•")
    return kind_in(text) or text[: maxima.WORD].strip()


def _labels(labels: list[RowHeading]) -> Message:
    return listed(
        say("{quoted} (row {line})", quoted=quoted(it.text), line=it.line) for it in labels
    )
