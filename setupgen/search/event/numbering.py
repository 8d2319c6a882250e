"""Telling which of an event's tables is which of those that its folder knows."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from setupgen.base.errors import InputError, closest
from setupgen.model.event import Event, EventTable
from setupgen.model.event_record import EventRecord, TableRecord
from setupgen.text.messages import printable, say, spellings


def numbered(event: Event, record: EventRecord) -> EventRecord:
    """Return the record with one entry for each of the event's tables, in their order.

    A table with a name is known by it, and any other by its place. An entry keeps the name that it
    was saved under, so that a renaming can be seen.
    """
    found = _matched(event, record.tables)
    tables, number = [], record.next_number
    for place, table in enumerate(event.tables):
        if place not in found:
            found[place] = TableRecord(number, str(table.name) if table.name else None)
            number += 1
        tables.append(replace(found[place], entry=_entry(table)))
    return replace(record, tables=tuple(tables), next_number=number)


def _matched(event: Event, known: Sequence[TableRecord]) -> dict[int, TableRecord]:
    tables, left = event.tables, dict(enumerate(known))
    found: dict[int, TableRecord] = {}
    for place, table in enumerate(tables):
        same = (old for old, it in left.items() if table.name and _same_name(it.name, table.name))
        if (old := next(same, None)) is not None:
            found[place] = left.pop(old)
    for place, table in enumerate(tables):
        if place in found or place not in left:
            continue
        differs = left[place].name or left[place].entry != _entry(table)
        unnamed_follows = any(old > place and not it.name for old, it in left.items())
        if not table.name and differs and unnamed_follows and len(tables) < len(known):
            raise _would_shift(event, left[place])
        found[place] = left.pop(place)
    moved = [place for place, it in enumerate(tables) if place not in found and not it.name]
    unnamed = [it for it in left.values() if not it.name]
    if moved and unnamed and len(left) > min(len(moved), len(unnamed)):
        raise _would_shift(event, next(iter(left.values())))
    return found | dict(zip(moved, unnamed, strict=False))


def _same_name(recorded: str | None, name: str) -> bool:
    return (recorded or "").casefold() in map(str.casefold, spellings(name))


def _entry(table: EventTable) -> str:
    files = (it.file for it in (table.scenery, table.layout) if it)
    return " ".join(PurePath(file or "").name for file in files)


def _would_shift(event: Event, removed: TableRecord) -> InputError:
    cause = say(
        "taking a table out here would give a later one, which has no name, "
        "another's place; put it back, and write closed: [{number}]",
        number=removed.number,
    )
    return InputError.in_file(cause, event.file, event.lines.get("tables"))


def find_table(wanted: str, event: Event, record: EventRecord, line: int | None = None) -> int:
    """Return the number of a table, given by its name or its number. `line` is in the event."""
    pairs = list(zip(event.tables, record.tables, strict=True))
    named = [it.number for table, it in pairs if table.name and _same_name(wanted, table.name)]
    number = wanted.casefold().removeprefix("table").strip()
    found = named or [it.number for it in record.tables if str(it.number) == number]
    if len(found) == 1:
        return found[0]
    numbers = ", ".join(map(str, found or [it.number for it in record.tables][:30]))
    shown = printable(wanted)
    if found:
        cause = say(
            'several tables are called "{wanted}"; give its number: {numbers}',
            wanted=shown,
            numbers=numbers,
        )
    else:
        advice = say("the tables are {numbers}", numbers=numbers)
        if close := closest(wanted, [table.name for table in event.tables if table.name]):
            advice = say("did you mean {close}?", close=printable(close))
        cause = say('there is no table "{wanted}"; {advice}', wanted=shown[:80], advice=advice)
    raise InputError.in_file(cause, event.file, line or None)
