"""Surveying an .xls workbook, which is a stream of records inside a compound file."""

import struct
from collections.abc import Iterator, Sequence

from setupgen.formats.workbooks.survey import (
    DAMAGED,
    FOREIGN,
    FORMULA_ERROR,
    LOCKED,
    SheetSurvey,
    Survey,
    Unreadable,
)

_LAST_SECTOR = 0xFFFFFFFA  # Higher numbers are marks, such as the end of a chain.
_SMALL_STREAM, _SMALL_SECTOR = 4096, 64
_END, _PASSWORD, _SHEET, _EXTENT = 0x0A, 0x2F, 0x85, 0x200
_FORMULA, _NUMBERS, _FLAG_OR_ERROR = 0x06, 0xBD, 0x205
_VALUES = {_FORMULA, _NUMBERS, _FLAG_OR_ERROR, 0xD6, 0xFD, 0x203, 0x204, 0x27E}
_MOST_ROWS, _MOST_COLUMNS = 65_536, 256  # That the format can hold.


def survey_compound_file(data: bytes) -> Survey:
    stream, survey = _workbook_stream(data), Survey()
    for kind, content in _records(stream, 0):
        if kind == _PASSWORD:
            raise Unreadable(LOCKED)
        if kind == _SHEET:
            (start,) = struct.unpack_from("<I", content)
            name = content[8:].decode("utf-16-le" if content[7] == 1 else "latin-1", "replace")
            _scan_sheet(stream, start, survey.start_sheet(name))
    return survey


def _records(stream: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while True:
        kind, size = struct.unpack_from("<HH", stream, start)
        if kind == _END:
            return
        yield kind, stream[start + 4 : start + 4 + size]
        start += 4 + size


def _scan_sheet(stream: bytes, start: int, sheet: SheetSurvey) -> None:
    for kind, content in _records(stream, start):
        if kind == _EXTENT:
            layout = "<IIHH" if len(content) > 10 else "<HHHH"
            top, bottom, _, right = struct.unpack_from(layout, content)
            if bottom > _MOST_ROWS or right > _MOST_COLUMNS + 1 or top > bottom > 0:
                raise Unreadable(DAMAGED)
        elif kind in _VALUES:
            row, column = struct.unpack_from("<HH", content)
            sheet.fill(row, column + (len(content) // 6 - 2 if kind == _NUMBERS else 0))
            if _is_error(kind, content):
                sheet.errors[row, column] = FORMULA_ERROR


def _is_error(kind: int, content: bytes) -> bool:
    if kind == _FORMULA:
        return content[6] == 2 and content[12:14] == b"\xff\xff"
    return kind == _FLAG_OR_ERROR and content[7] == 1


def _numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{len(data) // 4}I", data)


def _chain(sectors: bytes, size: int, following: Sequence[int], first: int) -> bytes:
    visited: dict[int, None] = {}
    while first <= _LAST_SECTOR:
        if first in visited:
            raise Unreadable(DAMAGED)
        visited[first] = None
        first = following[first]
    return b"".join(sectors[n * size : (n + 1) * size] for n in visited)


def _allocation_table(data: bytes, size: int) -> tuple[int, ...]:
    """Return, for each sector, the one that follows it."""
    most = len(data) // size
    places, (more,) = list(_numbers(data[76:512])), _numbers(data[68:72])
    while more <= _LAST_SECTOR and len(places) <= most + size:
        *others, more = _numbers(data[(more + 1) * size : (more + 2) * size])
        places += others
    counts = _numbers(data[40:48] + data[64:68] + data[72:76])
    if more <= _LAST_SECTOR or max(counts) > most:
        raise Unreadable(DAMAGED)
    return _numbers(b"".join(data[(n + 1) * size : (n + 2) * size] for n in places[: counts[1]]))


def _workbook_stream(data: bytes) -> bytes:
    size = {9: 512, 12: 4096}[data[30]]
    sectors, following = data[size:], _allocation_table(data, size)

    def stream(first: int) -> bytes:
        return _chain(sectors, size, following, first)

    first_of_directory, _, _, first_of_small_table = _numbers(data[48:64])
    entries = list(struct.iter_unpack("<64s52xII4x", stream(first_of_directory)))
    by_name = {
        name.decode("utf-16-le", "replace").partition("\0")[0].lower(): (first, length)
        for name, first, length in entries
    }
    if "encryptedpackage" in by_name:
        raise Unreadable(LOCKED)
    if not (book := by_name.get("workbook") or by_name.get("book")):
        raise Unreadable(FOREIGN)
    small_sectors, small_table = stream(entries[0][1]), _numbers(stream(first_of_small_table))
    first, length = book
    if length > len(data):
        raise Unreadable(DAMAGED)
    if length < _SMALL_STREAM:
        return _chain(small_sectors, _SMALL_SECTOR, small_table, first)
    return stream(first)
