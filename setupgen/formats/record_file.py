"""`event.json`, the record in an event's folder."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from setupgen.base.errors import InputError
from setupgen.formats.fields import FORMAT, why_not_format
from setupgen.formats.tree import Node
from setupgen.model.event_record import EventRecord, Loss, Owner, TableRecord
from setupgen.text.messages import say

T = TypeVar("T")


def record_text(record: EventRecord) -> str:
    """Write one table on each line."""
    rows = (
        json.dumps(
            {"table" if key == "number" else key: it for key, it in vars(table).items()},
            default=vars,
        )
        for table in record.tables
    )
    event = record.owner and vars(record.owner)
    top = json.dumps(
        {"format": FORMAT, "event": event, "seed": record.seed, "next_table": record.next_number}
    )
    tables = ",\n  ".join(rows)
    return f'{top[:-1]},\n "tables": [\n  {tables}\n ],\n "pages": {json.dumps(record.pages)}}}\n'


def read_record(text: str, file: str) -> EventRecord:
    try:
        data = json.loads(text)
        if _typed(data["format"], int) > FORMAT:
            raise InputError.in_file(why_not_format(Node(0, str(data["format"]))), file)
        tables = tuple(map(_table, data["tables"]))
        if len({table.number for table in tables}) < len(tables):
            raise ValueError
        pages = {key: str(it) for key, it in data["pages"].items()}
        seed, next_number = _typed(data["seed"], int), _typed(data["next_table"], int)
        return EventRecord(seed, tables, next_number, pages, _owner(data.get("event")))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = say(
            "this is not the record that `setupgen pack` writes, or it is damaged; move "
            "it out of the folder, and the saved tables will be taken as they are"
        )
        raise InputError.in_file(cause, file, getattr(error, "lineno", None)) from None


def _owner(data: dict[str, Any] | None) -> Owner | None:
    if not data:
        return None
    file, seed = data["file"], data["seed"]
    return Owner(file and _typed(file, str), seed and _typed(seed, int), bool(data["by_option"]))


def _table(data: dict[str, Any]) -> TableRecord:
    def by_round(key: str, kind: Callable[[Any], T]) -> dict[int, T]:
        return {int(round): kind(it) for round, it in data[key].items()}

    return TableRecord(
        number=_typed(data["table"], int),
        name=data["name"] and _typed(data["name"], str),
        entry=str(data["entry"]),
        scenery=_typed(data["scenery"], str) if data.get("scenery") else None,
        deal=_typed(data["deal"], int),
        pending=bool(data["pending"]),
        holds={key: _typed(it, int) for key, it in data["holds"].items()},
        seen=by_round("seen", str),
        scenery_edits=tuple(map(int, data["scenery_edits"])),
        accepted=by_round("accepted", float),
        shelved=by_round("shelved", str),
        theme=_typed(data.get("theme") or "", str) or None,
        options={key: str(it) for key, it in data.get("options", {}).items()},
        lost=tuple(
            Loss(**{key: it and _typed(it, str) for key, it in loss.items()})
            for loss in data.get("lost", ())
        ),
    )


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError
    return value
