"""From a path to text or to a workbook's bytes, whichever program saved the file."""

import errno
import os
import re
from pathlib import Path

from setupgen.base import maxima
from setupgen.base.errors import InputError, closest
from setupgen.model.layout import SourceText
from setupgen.store.system_errors import reason
from setupgen.text.messages import Message, joined, say

_OFFICE_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OFFICE = say(
    "this is a workbook or another office file; only a collection of scenery may "
    "be a workbook, so save anything else as plain text"
)


def _picture(form: str) -> Message:
    return say("setupgen cannot read {form} files; give it the YAML file or the SVG map", form=form)


_NOT_TEXT = {
    **dict.fromkeys(_OFFICE_STARTS, _OFFICE),
    b"{\\rtf": say("this is rich text; save it as plain text"),
    b"%PDF": _picture("PDF"),
    b"<!DOCTYPE html": _picture("HTML"),
    b"\x89PNG": _picture("PNG"),
    b"\xff\xd8\xff": _picture("JPEG"),
}
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# By what a file must hold for them. Offered more, chardet misreads many a short French list.
_OLD_ENCODINGS = {
    rb"[\xc0-\xff]{3}": ("cp1251", "cp1253"),
    rb"[\x80-\x9f]": ("cp1252", "mac-roman"),
    b"": ("cp1252",),
}
_WORKBOOKS = {".xls", ".xlsx", ".xlsm", ".xlsb", ".ods"}

# Unlike the methods of a `Path`, these say no to a name that the system refuses.
is_file, is_folder = os.path.isfile, os.path.isdir


def split_sheets(path: Path) -> tuple[Path, str]:
    """Split `club.xlsx#Owned` into a file and the sheets picked, unless a file has that name."""
    for mark in () if is_file(path) else re.finditer("(?<=[^.])#", path.name):
        if (book := path.with_name(path.name[: mark.start()])).suffix.lower() in _WORKBOOKS:
            return book, path.name[mark.end() :]
    return path, ""


def workbook_bytes(path: Path) -> bytes | None:
    """Return a file's bytes if it is a workbook. Some programs save CSV under such a name."""
    path = split_sheets(path)[0]
    if path.suffix.lower() == ".numbers":
        cause = say("setupgen cannot read a Numbers file; export it to Excel or CSV")
        raise InputError.in_file(cause, str(path))
    if not is_file(path):  # A pipe can be read only once.
        return None
    start = _first_bytes(path, 512)
    if start.startswith(_OFFICE_STARTS):
        if (size := path.stat().st_size) > maxima.WORKBOOK_BYTES:
            raise InputError.in_file(_too_large(maxima.WORKBOOK_BYTES), str(path))
        return _first_bytes(path, size)
    if path.suffix.lower() not in _WORKBOOKS:
        return None
    if start.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        cause = say(
            "this is a web page or XML under a workbook's name; open it, and save it as .xlsx"
        )
        raise InputError.in_file(cause, str(path))
    is_text = start.startswith((b"\xff\xfe", b"\xfe\xff")) or (start and b"\0" not in start)
    return None if is_text else start


def _first_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(most)
    except (OSError, ValueError) as error:
        raise InputError.in_file(_why_not(path, error), str(path)) from None


def _too_large(most: int) -> Message:
    return say("the file is too large; the limit is {most} MB", most=most // 1000000)


def read_text(path: Path) -> str:
    return read_source(path).text


def read_source(path: Path) -> SourceText:
    most = maxima.MAP_BYTES if path.suffix.lower() == ".svg" else maxima.FILE_BYTES
    data = _first_bytes(path, most + 1)
    causes = [cause for start, cause in _NOT_TEXT.items() if data.startswith(start)]
    if len(data) > most:
        causes.append(_too_large(most))
    if causes:
        raise InputError.in_file(causes[0], str(path))
    try:
        text = data.decode(encoding := _encoding_of(data))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        cause = say("this is not a text file; save it as UTF-8 text")
        raise InputError.in_file(cause, str(path))
    line_end = "\r\n" if "\r\n" in text else "\n"
    return SourceText(normalised(text), encoding, line_end, path.parent)


def _encoding_of(data: bytes) -> str:
    if not re.search("^\ufeff|[\0\ufffd]", data.decode(errors="replace")):
        return "utf-8"  # chardet would take half as long to load as all the rest.
    import chardet

    likely = next(names for sign, names in _OLD_ENCODINGS.items() if re.search(sign, data))
    guess = chardet.detect(data, include_encodings=(*_UNICODE, *likely), prefer_superset=True)
    return guess["encoding"] or "utf-8"


def normalised(text: str) -> str:
    # Old Windows programs end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _why_not(path: Path, error: Exception) -> Message:
    if is_folder(path):
        return say("this is a folder, not a file")
    if getattr(error, "errno", None) not in (errno.ENOENT, errno.EINVAL):  # Or no file's name.
        return say("the file cannot be read: {why}", why=reason(error))
    try:
        close = closest(path.name, sorted(other.name for other in path.parent.iterdir()), 0.8)
    except OSError:
        close = None
    missing = say("there is no such file")
    return joined([missing, say("did you mean {close}?", close=close)], "; ") if close else missing


def bytes_if_any(path: Path, most: int = maxima.MAP_BYTES) -> bytes | None:
    return _first_bytes(path, most) if is_file(path) else None


def is_special(path: Path) -> bool:
    """Is it a pipe, a device or a socket, which may never end?"""
    return os.path.exists(path) and not (is_file(path) or is_folder(path))  # noqa: PTH110
