"""What a column's heading may mean, in English or French.

A firm heading always has its meaning. A tentative one, such as "Total" or "L", has it only if no
better column does, and some of its cells bear it out.
"""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple
from unicodedata import normalize

from setupgen.formats import values
from setupgen.text.messages import folded, say

TITLE_ROWS = 30  # How far down the headings may be, not counting blank rows.
COLUMNS = 200  # How far across they may be.
LENGTHS = ("length", "width", "depth", "diameter", "dimensions")  # Of a piece's outline.
MEASURED = (*LENGTHS, "height", "thickness", "walls")  # All that have a unit.


def spellings(table: dict[str, str]) -> dict[str, str]:
    return {name: meaning for meaning, names in table.items() for name in names.split(", ")}


FIRM = spellings(
    {
        "name": "name, nom, piece, item, decor, element, designation, piece name, nom du decor",
        "kind": "kind, type, category, genre, categorie, sorte, nature, type de decor, "
        "type de terrain, terrain type, scenery type, piece type, type of piece",
        "tags": "tags, tag, etiquettes, etiquette, mots cles",
        "joins": "joins, join, raccord, raccords, assemblage",
        "shape": "shape, forme",
        "width": "width, w, largeur, larg",
        "depth": "depth, d, profondeur, prof",
        "length": "length, longueur, long",
        "diameter": "diameter, diametre, diam",
        "dimensions": "dimensions, dimension, footprint",
        "size": "size, size class, taille, classe de taille",
        "count": "count, quantity, qty, copies, how many, quantite, qte, nombre, nb, exemplaires, "
        "nb de pieces, nombre de pieces, no of pieces, number of pieces, qty owned, stock",
        "units": "units, unit, unites, unite",
    }
)
MEANINGS = {
    "name": say("name"),
    "kind": say("kind"),
    "tags": say("tags"),
    "joins": say("joins"),
    "shape": say("shape"),
    "width": say("width"),
    "depth": say("depth"),
    "length": say("length"),
    "diameter": say("diameter"),
    "dimensions": say("dimensions"),
    "size": say("size"),
    "count": say("count"),
    "units": say("units"),
}
# Of two columns with one meaning, the one in the earlier group wins.
_TENTATIVE = spellings(
    {
        "available": "available, avail, disponible, dispo, availability, disponibilite",
        "count": "pcs, pc, pce, pieces, nbre, nbr, nbres, qt, qtte, qnt, qnty, qtes, quant, ex, "
        "exemplaire, amount, owned, in stock, en stock, on hand, quantities, quantites",
        "total": "total, tot",
        "number": "#, no, n, nr, num, numero, number",
        "height": "height, h, ht, hgt, high, tall, hauteur, haut, htr, max height, height max, "
        "hauteur max, total height, hauteur totale, real height, hauteur reelle",
        "box": "box, boxes, crate, bin, tub, storage, storage box, stored, kept, container, "
        "caisse, boite, bac, carton, malle, rangement, stockage, range dans, "
        "caisse de rangement, boite de rangement, bac de rangement",
        "place": "location, storage location, shelf, emplacement, etagere, armoire, placard",
        "themes": "theme, biome, thematique, univers, ambiance",
        "set": "set",
        "colour": "colour, color, couleur",
        "size": "height class, classe de hauteur",
        "length": "l, len, lg, lgr",
        "width": "wd, wide",
        "depth": "p, dp, deep",
        "diameter": "ø, ⌀, ∅, dia",
        "dimensions": "dim, dims, measurements, mesures, emprise, base size",
        "thickness": "thickness, thick, thk, wall thickness, epaisseur, ep, epais, "
        "epaisseur des murs, epaisseur du mur",
        "walls": "walls, wall, murs, mur",
        "class": "class, classes, classe",
        "traits": "traits, trait",
        "label": "terrain, scenery, libelle, intitule",
        "description": "description, descriptif",
    }
)
STAND_IN_NAMES = ("label", "description")
_GROUPS = list(dict.fromkeys(it for it in _TENTATIVE.values() if it not in STAND_IN_NAMES))
_GROUPS += [*FIRM.values(), *STAND_IN_NAMES]
_GROUP_MEANINGS = {"available": "count", "total": "count", "number": "count", "place": "box"}
_GROUP_MEANINGS |= {"set": "themes"} | dict.fromkeys(STAND_IN_NAMES, "name")
_ENGLISH = re.compile(r"\b(name|item|kind|width|depth|length|height|size|footprint|count|qty|w)\b")
_FRENCH = re.compile(
    r"[àâçéèêîô]|\b(nom|forme|larg(eur)?|prof(ondeur)?|longueur|haut(eur)?|taille|nombre|nbre|nb|"
    r"quantite|qte|diametre|couleur|caisse|libelle|exemplaires)\b"
)
_FILLERS = {"de", "of", "d", "du", "des", "la", "en", "in", "pieces", "decors", "items"}
# "L x W x H" and its like. A height that does not come last would be misread, so it is not here.
_SIDE = "(?:[lwdp]|long|larg|prof|length|width|depth|longueur|largeur|profondeur)"
_SIDES = re.compile(rf"\b{_SIDE}\.? ?[x×*] ?{_SIDE}\b\.?(?: ?[x×*] ?(?:h|height|haut(?:eur)?)\b)?")


@dataclass(frozen=True)
class Heading:
    name: str  # In small letters, without its accents, its punctuation and its unit.
    aside: str  # What may be its unit.
    firm: str | None
    tentative: tuple[str, ...]  # Groups of `_TENTATIVE`, or firm meanings.

    @cached_property
    def unit(self) -> str | None:
        return values.unit_named(self.aside)

    @property
    def meanings(self) -> set[str]:
        return {meaning_of(group) for group in (self.firm, *self.tentative) if group}

    def apart_from(self, groups: Container[str]) -> "Heading":
        return replace(self, tentative=tuple(it for it in self.tentative if it not in groups))


class Likeness(NamedTuple):
    """How much a row looks like the headings. Firm ones that give a size cannot be outdone."""

    firm: int = 0
    has_lengths: bool = False
    known: int = 0


def meaning_of(group: str) -> str:
    return _GROUP_MEANINGS.get(group, group)


def precedence(group: str) -> int:
    return _GROUPS.index(group)


def is_english(cell: str) -> bool:
    return bool(_ENGLISH.search(cell[:100].lower()))


def is_french(cell: str) -> bool:
    return bool(_FRENCH.search(normalize("NFC", cell[:100]).lower()))


def likeness(cells: list[str]) -> Likeness:
    headings = [heading(cell) for cell in cells[:COLUMNS] if cell]
    firm = {it.firm for it in headings if it.firm}
    if len(firm) > 1 and firm.intersection(LENGTHS):
        return Likeness(len(firm))
    known = {it.firm or it.tentative[0] for it in headings if it.meanings}
    has_lengths = any(it.meanings.intersection(LENGTHS) for it in headings)
    return Likeness(0, has_lengths, len(known)) if len(known) > 1 else Likeness()


def heading(cell: str) -> Heading:
    return _heading(cell[:100])


@lru_cache(maxsize=1024)
def _heading(cell: str) -> Heading:
    name, aside = _split(text := folded(cell))
    if _SIDES.search(text):
        rest = re.sub(r"\(\W*\)", "", _SIDES.sub("", text))
        title, aside = _split(rest if _split(rest)[0] in FIRM else f"dimensions {rest}")
        if name not in FIRM and FIRM.get(title) in ("size", "dimensions"):
            return Heading(name, aside, None, ("dimensions",))
    firm = FIRM.get(name)
    if firm == "size" and values.unit_named(aside):  # "Taille (cm)" is not a height class.
        firm = "dimensions"
    if firm:
        return Heading(name, aside, firm, ("dimensions",) if firm == "size" else ())
    return Heading(name, aside, None, _tentative(name, cell))


def _split(text: str) -> tuple[str, str]:
    """Split "largeur (cm)" or "width_mm" into the name and what may be its unit."""
    name, *rest = re.split(r"[(\[]", text, maxsplit=1)
    words = re.sub(r"[_\-/.,:*#]", " ", name).split()
    unit = rest[0].strip(" )]:*,;") if rest else ""
    if len(words) > 1 and values.unit_named(words[-1]):
        unit = words.pop()
        words = words[:-1] if words[-1] in ("en", "in") else words
    return " ".join(words), re.sub(r"^(en|in) ", "", unit)


def _tentative(name: str, cell: str) -> tuple[str, ...]:
    name = re.sub("[°º'’]", " ", name).strip() or ("#" if cell.startswith("#") else "")
    if name == "l" and cell.startswith("l"):  # The French write L for longueur and l for largeur.
        return ("width",)
    groups = [_TENTATIVE.get(name), _TENTATIVE.get(name.removesuffix("s"))]
    groups += [FIRM.get(name.removesuffix("s"))]
    if not any(groups):
        words = f"# {name}" if "#" in cell else name
        groups = [_abbreviated(name) if "." in cell else None, _of_several_words(words)]
    return tuple(dict.fromkeys(it for it in groups if it and it != "units"))


def _abbreviated(name: str) -> str | None:
    """Return the one meaning that the start of a word, such as "Désign.", can have."""
    known = (FIRM | _TENTATIVE).items()
    groups = {group for word, group in known if word.startswith(name) and " " not in word}
    return groups.pop() if len(name) > 2 and len(groups) == 1 else None


def _of_several_words(name: str) -> str | None:
    """Read "Qté dispo.", "Nbre de pièces" or "N° de caisse", but not "Nb d'étages"."""
    words = [word for word in name.split() if word not in _FILLERS]
    known = FIRM | _TENTATIVE | {"totale": "total"}
    groups = {known.get(word) or known.get(word.removesuffix("s")) for word in words}
    if groups == {"box", "number"} and not any(word.endswith("s") for word in words):
        return "box"
    if not groups or not groups <= {"available", "count", "total", "number"}:
        return None
    if groups == {"number"}:
        return "count" if name.endswith(("pieces", "decors", "items")) else None
    return min(filter(None, groups), key=precedence)
