"""From a path to text, whichever program saved the file."""

from pathlib import Path

from setupgen.base import maxima
from setupgen.base.errors import InputError, InputProblem, closest
from setupgen.model.source import SourceText
from setupgen.store.encodings import decode

_OFFICE = (
    "this is a workbook or another office file; "
    "save a spreadsheet as CSV, and anything else as plain text"
)
_PICTURE = "setupgen cannot read a {} file; give it the YAML file or the SVG map"
_NOT_TEXT = {
    b"PK\x03\x04": _OFFICE,
    b"\xd0\xcf\x11\xe0": _OFFICE,
    b"{\\rtf": "this is rich text; save it as plain text",
    b"%PDF": _PICTURE.format("PDF"),
    b"\x89PNG": _PICTURE.format("PNG"),
    b"\xff\xd8\xff": _PICTURE.format("JPEG"),
}
_WORKBOOKS = {".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers"}


def read_text(path: Path) -> str:
    return read_source(path).text


def read_source(path: Path) -> SourceText:
    most = maxima.MAP_BYTES if path.suffix.lower() == ".svg" else maxima.FILE_BYTES
    try:
        with path.open("rb") as stream:
            data = stream.read(most + 1)
    except (OSError, ValueError) as error:
        raise InputError(InputProblem(_why_not(path, error), str(path))) from None
    causes = [cause for start, cause in _NOT_TEXT.items() if data.startswith(start)]
    if path.suffix.lower() in _WORKBOOKS:
        causes.append(_OFFICE)
    if len(data) > most:
        causes.append(f"the file is too large; the limit is {most // 1_000_000} MB")
    if causes:
        raise InputError(InputProblem(causes[0], str(path)))
    text, encoding = decode(data)
    if text is None or "\0" in text:
        raise InputError(InputProblem("this is not a text file; save it as UTF-8 text", str(path)))
    line_end = "\r\n" if "\r\n" in text else "\n"
    return SourceText(normalised(text), encoding, line_end, path.parent)


def normalised(text: str) -> str:
    # Old Windows programs end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _why_not(path: Path, error: Exception) -> str:
    if is_folder(path):
        return "this is a folder, not a file"
    if not isinstance(error, FileNotFoundError):
        return f"the file cannot be read: {getattr(error, 'strerror', None) or error}"
    try:
        close = closest(path.name, sorted(other.name for other in path.parent.iterdir()), 0.8)
    except OSError:
        close = None
    return "there is no such file" + (f"; did you mean {close}?" if close else "")


def is_folder(path: Path) -> bool:
    """Like `Path.is_dir`, but a name that the system refuses is simply not a folder."""
    try:
        return path.is_dir()
    except (OSError, ValueError):
        return False
