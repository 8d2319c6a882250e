"""A collection as a spreadsheet saves it: one row for each sort of piece."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from setupgen.base import maxima
from setupgen.base.errors import InputError, InputProblem, closest
from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Fields, Mistake, Reading, shown
from setupgen.formats.items import ItemReader
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle, Oval, Rect, Shape
from setupgen.model.items import Item
from setupgen.text.messages import folded


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {name: meaning for meaning, names in table.items() for name in names.split(", ")}


_HEADINGS = _spellings(
    {
        "name": "name, nom, piece, item, decor, element, designation, piece name, nom du decor",
        "kind": "kind, type, category, genre, categorie, sorte, nature, type de decor, "
        "type de terrain, terrain type, scenery type, piece type, type of piece",
        "tags": "tags, tag, etiquettes, etiquette, mots cles",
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
_SHAPES = _spellings(
    {
        "rect": "rect, rectangle, rectangular, rectangulaire",
        "square": "square, carre, carree",
        "circle": "circle, round, circular, disc, cercle, rond, ronde, circulaire, disque",
        "oval": "oval, ellipse, ovale",
    }
)
_LENGTHS = ("width", "depth", "length", "diameter", "dimensions")
# A heading with one of these words may hold the count, or only look as if it did.
_COUNTING = {
    "number",
    "amount",
    "owned",
    "count",
    "quantity",
    "qty",
    "quantite",
    "qte",
    "nb",
    "nombre",
}
_TITLE_ROWS = 30  # How far down the headings may be.
_COLUMNS = 200  # How far across they may be.


@dataclass
class _Header:
    line: int
    cells: list[str]
    columns: dict[str, int] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)


def read_rows(text: str, reading: Reading) -> list[tuple[Item, int]]:
    """Return each row's piece and its count."""
    delimiter, index = _find_header(text, reading)
    rows = _rows(text, delimiter, reading.file)
    title = " ".join(cell for _, cells in islice(rows, index) for cell in cells)
    header = _header(*next(rows), title, reading)
    reading.finish()
    pieces = []
    for line, cells in rows:
        filled = [cell for cell in cells if cell]
        if not filled or cells == header.cells or (filled[0][0] == "#" and len(filled) == 1):
            continue
        row = Node(line, children=[Node(line, cell, quoted=True) for cell in cells])
        if piece := reading.attempt(lambda row: _piece(row, header, reading), row):
            pieces.append(piece)
        if len(pieces) > maxima.COLLECTION:
            reading.refuse(line, f"there are too many rows; the limit is {maxima.COLLECTION:,}")
            break
    return pieces


def _rows(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in rows:
            if line > maxima.VALUES:
                raise InputError(InputProblem("the file has too many lines", file, line))
            yield line, [" ".join(cell.replace("\u200b", "").split()) for cell in cells]
            line = rows.line_num + 1
    except csv.Error:
        cause = "a quote on this row is not closed where its cell ends; save the sheet as CSV again"
        raise InputError(InputProblem(cause, file, line)) from None


def _heading(cell: str) -> tuple[str, str]:
    """Split "Largeur (cm)" or "width_mm" into the heading and what may be its unit."""
    name, *rest = re.split(r"[(\[]", folded(cell[:100]), maxsplit=1)
    words = re.sub(r"[_\-/.,:*#]", " ", name).split()
    unit = rest[0].strip(" )]:*") if rest else ""
    if len(words) > 1 and values.unit_named(words[-1]):
        unit = words.pop()
        words = words[:-1] if words[-1] in ("en", "in") else words
    return " ".join(words), re.sub(r"^(en|in) ", "", unit)


def _find_header(text: str, reading: Reading) -> tuple[str, int]:
    """Return the delimiter and the row that give the most known headings."""
    best = 0, ",", 0
    for delimiter in ",;\t|":
        try:
            for index, (_, cells) in enumerate(islice(_rows(text, delimiter, ""), _TITLE_ROWS)):
                known = {_HEADINGS.get(_heading(cell)[0]) for cell in cells[:_COLUMNS]} - {None}
                if len(known) > best[0]:
                    best = len(known), delimiter, index
        except InputError:
            continue
    if best[0] < 2:
        cause = (
            "no row of headings was found; start with: name, kind, shape, width, depth, size, count"
        )
        raise InputError(InputProblem(cause, reading.file, 1))
    return best[1:]


def _header(line: int, cells: list[str], title: str, reading: Reading) -> _Header:
    header = _Header(line, cells)
    extra = []
    for column, cell in enumerate(cells[:_COLUMNS]):
        name, unit = _heading(cell)
        if (meaning := _HEADINGS.get(name)) is None:
            extra.append((cell, name))
            continue
        if meaning == "size" and values.unit_named(unit):  # "Taille (cm)" is not a height class.
            meaning = "dimensions"
        if meaning in header.columns:
            first = cells[header.columns[meaning]]
            reading.refuse(
                line, f'"{first}" and "{cell}" both give the {meaning}; rename one of them'
            )
        header.columns[meaning] = column
        if meaning in _LENGTHS and (named := values.unit_named(unit)):
            header.units[meaning] = named
        elif meaning in _LENGTHS and unit:
            reading.refuse(line, f'unknown unit in "{cell}"; use in, cm or mm')
    missing = [name for name, meaning in _HEADINGS.items() if meaning not in header.columns]
    for cell, name in extra:
        close = closest(name, missing, 0.8) or next(
            (word for word in name.split()[:1] if len(word) > 4 and word in missing), None
        )
        if "count" in missing and _COUNTING.intersection(name.split()):
            close = "count"
        if close:
            mend = f"did you mean {close}? If it is an extra column, give it another name"
            reading.refuse(line, f'unknown heading "{cell[:40]}"; {mend}')
    lengths = [meaning for meaning in _LENGTHS if meaning in header.columns]
    bare = [cells[header.columns[meaning]] for meaning in lengths if meaning not in header.units]
    asides = [
        title,
        *(cell for cell, name in extra if name in ("", "en", "in") or values.unit_named(name)),
    ]
    mentioned = map(values.unit_named, re.findall(r"[^\W\d]{2,}", " ".join(asides)))
    metric = {*header.units.values(), *{"cm", "mm"}.intersection(mentioned)} - {"in"}
    if not lengths:
        reading.refuse(line, "there is no column for the width, the diameter or the dimensions")
    elif {"width", "depth", "length"} <= set(lengths):
        reading.refuse(line, "keep two of the columns width, depth and length")
    elif bare and metric and "units" not in header.columns:
        reading.refuse(
            line, f'the unit of "{bare[0]}" is unclear; write "{bare[0]} ({min(metric)})"'
        )
    return header


def _piece(row: Node, header: _Header, reading: Reading) -> tuple[Item, int]:
    given = _filled_cells(row, header)
    pairs = [node for key, cell in given.items() for node in (Node(row.line, key), cell)]
    fields = Fields(reading, Node(row.line, children=pairs, is_mapping=True), "a row", [*given])
    units = _row_units(fields, header)
    count = fields.get("count", lambda node: values.whole(node, 0, maxima.COLLECTION, "count"))
    sizes = _row_sizes(fields, header, units)
    shape = (
        reading.attempt(lambda row: _shape(row, given, sizes), row) if fields.error_free else None
    )
    piece = ItemReader(reading, "in").described(fields, Item("scenery", "", shape or Circle(1)))
    if not fields.error_free:
        raise AlreadyNoted
    return piece, 1 if count is None else count


def _filled_cells(row: Node, header: _Header) -> dict[str, Node]:
    """Return a row's cells by their meaning, or raise if the row is no piece."""
    cells = row.children or []
    if any(cell.text for cell in cells[len(header.cells) :]):
        raise Mistake(
            row,
            f"this row has {len(cells)} cells, but there are {len(header.cells)} headings; "
            "write decimals with a point, and quote any text that holds the separator",
        )
    given = {
        meaning: cells[column]
        for meaning, column in header.columns.items()
        if column < len(cells) and cells[column].text not in ("", "-")
    }
    first = next(cell.text or "" for cell in cells if cell.text)
    if all(values.unit_named(cell.text.strip("()[]")) for cell in cells if cell.text):
        raise Mistake(row, "this row holds units; put each in its heading, as in width (cm)")
    if "shape" not in given and re.fullmatch(r"((sous.|sub|grand )?total|totaux)\W*", first, re.I):
        raise AlreadyNoted  # A row of sums is not a piece.
    return given


def _row_units(fields: Fields, header: _Header) -> str | None:
    given = fields.values
    units = fields.get("units", values.file_units)
    if units and set(header.units.values()) - {units}:
        fields.refuse("units", "the unit on this row is not the one in the headings")
    typed = [given[it].text or "" for it in _LENGTHS if it in given and it not in header.units]
    ends = {values.unit_named(re.sub(r".*\d", "", text)) for text in typed}
    if not units and None in ends and ends & {"cm", "mm"}:
        fields.refuse("", "one size on this row has a unit and another has none; give both one")
    return units


def _row_sizes(fields: Fields, header: _Header, units: str | None) -> list[float]:
    sizes = [
        size
        for meaning in ("length", "width", "depth", "diameter")
        for size in [_size(fields, meaning, header.units.get(meaning) or units or "in")]
        if size
    ]
    if not sizes and fields.error_free:
        unit = header.units.get("dimensions") or units or "in"
        sizes = fields.get("dimensions", lambda node: _sizes(node, unit)) or []
    return sizes


def _size(fields: Fields, meaning: str, units: str) -> float | None:
    return fields.get(meaning, lambda node: values.extent(node, units))


def _sizes(node: Node, units: str) -> list[float]:
    if re.search("[xX×*]", node.text or ""):
        return values.dimensions(node, units)
    return [values.extent(node, units)]


def _shape(row: Node, given: dict[str, Node], sizes: list[float]) -> Shape:
    if "shape" not in given:
        form = "circle" if "diameter" in given else "rect"
    elif (name := folded(given["shape"].text or "")) in _SHAPES:
        form = _SHAPES[name]
    else:
        close = closest(name, _SHAPES, 0.75)
        mend = f"did you mean {close}?" if close else "use rect, circle or oval"
        note = "A polygon needs a YAML collection" if not close else ""
        raise Mistake(row, f"unknown shape {shown(given['shape'])}; {mend}{note and '. ' + note}")
    if form in ("circle", "square"):
        if len(set(sizes)) != 1:
            raise Mistake(row, f"a {form} needs one size; for two, use the shape oval or rect")
        return Circle(sizes[0]) if form == "circle" else Rect(sizes[0], sizes[0])
    if len(sizes) != 2 or "diameter" in given:
        raise Mistake(row, "this piece needs a width and a depth, or the shape circle and one size")
    return Oval(*sizes) if form == "oval" else Rect(*sizes)
