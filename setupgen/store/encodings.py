"""From bytes to text, when a file may not say how it is encoded."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøœùúûüß"
_CAPITAL = "ÀÁÂÄÅÆÇÈÉÊËÍÎÏÑÓÔÖØŒÚÛÜŠ"
_SIGNS = "€£°×«»“”…–—•™®©½¼¾²º"
# What is rare in Western text, and common when one of the two old encodings is read as the other.
_ODDITY = re.compile(
    f"[^\\x00-\\x7f\u00a0‘’š{_SMALL}{_CAPITAL}{_SIGNS}]"
    f"|(?<=[a-z0-9{_SMALL}])(?!Ø)[{_CAPITAL}]"
    f"|(?<=[A-Z])[{_CAPITAL}](?=[a-z])"
    f"|(?<=[A-Z])[{_SMALL}](?=[A-Z])"
    f"|(?<=[a-zA-Z])[€£“”•™®©š](?=[a-z])"
    f"|\\b[ÇËÊÏ]\\b"
)
_SAMPLE = 200_000  # Characters that are enough to tell.


def decode(data: bytes) -> tuple[str | None, str]:
    """Return the text, or None if there is none, and the name of its encoding."""
    declared = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not declared and b"\0" in data[:4]:
        declared = ["utf-16-le" if data.index(b"\0") % 2 else "utf-16-be"]
    encoding = declared[0] if declared else "utf-8"
    if (text := _decoded(data, encoding)) is not None or declared:
        return text, encoding
    windows, mac = _decoded(data, "cp1252"), data.decode("mac_roman")
    if windows is None:
        accents = sum(not letter.isascii() for letter in mac[:_SAMPLE])
        return mac if _oddities(mac) <= accents / 2 else None, "mac_roman"
    return (mac, "mac_roman") if _oddities(mac) < _oddities(windows) else (windows, "cp1252")


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _oddities(text: str) -> int:
    return len(_ODDITY.findall(text[:_SAMPLE]))
