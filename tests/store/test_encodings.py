"""Windows-1252 and Mac Roman share their bytes, so only the words can tell them apart."""

from pathlib import Path

import pytest

from setupgen import InputError
from setupgen.store.reading import read_source

TEXTS = [
    *("Forêt", "Étang", "église", "Qté", "BÂTIMENTS", "DÉCORS", "Château", "Rivière", "Pylône"),
    *("Boîte", "Moulin à vent", "Ø 9", "Ruine d’angle", "Bob’s barn", "N° 3", "Fûts", "Façade"),
    *("Hügel", "Häuser", "Höhle", "“Old” mill", "« Tour »", "Cœur", "6\u00a0cm"),
]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("text", TEXTS)
def test_one_word_is_enough_to_tell(write, text, encoding):
    row = f"Nom;Largeur\n{text};6\n"
    source = read_source(Path(write(row.encode(encoding), "club.csv")))
    assert (source.text, source.encoding) == (row, encoding)


@pytest.mark.parametrize(
    "text", ["12 €", "Citadel™ wood", "6 × 4", "2½", "A – B", "etc…", "Río", "Århus", "Šibenik"]
)
def test_windows_signs_are_not_taken_for_mac_letters(write, text):
    assert read_source(Path(write(text.encode("cp1252")))).text == text


def test_bytes_that_are_neither_are_refused(write):
    with pytest.raises(InputError, match="not a text file"):
        read_source(Path(write(bytes([0x81, *range(0xB0, 0xC6)]))))
