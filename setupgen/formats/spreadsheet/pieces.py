"""One row as a piece and its count."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from setupgen.formats import values
from setupgen.formats.fields import AlreadyNoted, Mistake
from setupgen.formats.shape_keys import armed_shape
from setupgen.formats.spreadsheet import cells
from setupgen.formats.spreadsheet.cells import Sizes
from setupgen.formats.spreadsheet.header import Header
from setupgen.formats.spreadsheet.sheets import Row, SheetReading
from setupgen.formats.spreadsheet.walls import stood_on, wall_shapes
from setupgen.formats.tree import Node
from setupgen.geometry.shapes import Circle, LShape, Oval, Rect, Shape, UShape
from setupgen.model.items import Item
from setupgen.text.messages import say

T = TypeVar("T")

_SIDES = ("length", "width", "depth", "diameter")


def is_armed(row: Row, header: Header) -> bool:
    return cells.form_named(header.text(row, "shape")) in cells.ARMED


def lacks_a_size(row: Row, header: Header) -> bool:
    """Does the row need another column before it has an outline?"""
    sides = [text for meaning in _SIDES if (text := header.text(row, meaning))]
    texts = sides or [header.text(row, "dimensions")]
    numbers = sum(cells.numbers_in(text) for text in texts if text)
    form = cells.form_named(header.text(row, "shape"))
    if form in cells.ARMED:
        return numbers < 3
    is_round = header.cell(row, "diameter") or any(map(cells.is_diameter, texts))
    return numbers < (1 if is_round or form in ("circle", "square") else 2)


class RowReader:
    def __init__(self, row: Row, header: Header, reading: SheetReading) -> None:
        self._row, self._header, self._reading = row, header, reading
        self._node = Node(row.line)
        self._problems_before = len(reading.problems)

    def piece(self, usual_kind: str | None) -> tuple[Item, int]:
        self._check_cells()
        self._check_units()
        count = self._get("count", cells.count)
        traits: dict[str, Any] = {"kind": usual_kind} | {
            key: value
            for key, read in cells.TRAITS.items()
            if (value := self._get(key, read)) is not None
        }
        for meaning in ("class", "traits"):
            if more := self._get(meaning, values.words):
                traits["tags"] = tuple(dict.fromkeys((*traits.get("tags", ()), *more)))
        traits["colour"] = self._get("colour", self._colour)
        sizes, form = self._sizes(), self._get("shape", cells.form)
        height = self._length("height", cells.height)
        thickness = self._length("thickness", cells.thickness)
        walls = self._length("walls", partial(wall_shapes, reading=self._reading)) or []
        if len(self._reading.problems) > self._problems_before:
            raise AlreadyNoted
        shape, typed_height = self._shape(form, sizes, thickness)
        if None not in (height, typed_height) and height != typed_height:
            note = say(
                "the dimensions give another height than its own column, which is the one used"
            )
            self._reading.remark(self._row.line, note)
        if walls and traits.get("joins"):
            raise Mistake(self._node, say("a section is laid as a part, so it takes no walls"))
        parts = stood_on(shape, walls, self._node) if walls else ()
        piece = Item("scenery", "", shape, parts=parts, line=self._row.line, **traits)
        height = typed_height if height is None else height
        return replace(piece, height=height), 1 if count is None else count

    def _get(self, meaning: str, read: Callable[[Node], T]) -> T | None:
        if cell := self._header.cell(self._row, meaning):
            column = self._header.columns[meaning]
            return self._reading.attempt_cell(lambda it: read(cells.computed(it)), cell, column)
        return None

    def _colour(self, cell: Node) -> str | None:
        try:
            return cells.colour(cell)
        except Mistake as mistake:
            note = say("this piece has its kind's colour: {why}", why=mistake.cause)
            self._reading.remark(cell.line, note)
            return None

    def _length(self, meaning: str, read: Callable[[Node, str], T]) -> T | None:
        columns, unit = self._header.columns, partial(self._header.unit, self._row)
        return self._get(meaning, lambda node: read(node, unit(columns[meaning])))

    def _check_cells(self) -> None:
        texts, headings = self._row.cells, len(self._header.row.cells)
        if any(texts[headings:]):
            cause = say(
                "this row has {n} cells, but there are {headings} headings; write decimals "
                "with a point, and quote any text that holds the separator",
                n=len(texts),
                headings=headings,
            )
            raise Mistake(self._node, cause)
        if all(values.unit_named(text.strip("()[]")) for text in texts if text):
            cause = say("this row holds units; put each in its heading, as in width (cm)")
            raise Mistake(self._node, cause)

    def _check_units(self) -> None:
        header, line = self._header, self._row.line
        units = self._get("units", values.file_units)
        if units and set(header.length_units) - {units}:
            cause = say("the unit on this row is not the one in the headings")
            self._reading.refuse(line, cause, header.columns["units"])

    def _sizes(self) -> Sizes:
        given = [meaning for meaning in _SIDES if self._header.cell(self._row, meaning)]
        if not given:
            read = partial(cells.sizes, reading=self._reading)
            return self._length("dimensions", read) or Sizes([])
        sides = [side for meaning in given if (side := self._length(meaning, cells.side))]
        is_diameter = "diameter" in given or any(side.is_diameter for side in sides)
        return Sizes([side.lengths[0] for side in sides], is_diameter, in_one_cell=False)

    def _shape(
        self, form: str | None, sizes: Sizes, thickness: float | None
    ) -> tuple[Shape, float | None]:
        """Return the outline, and the height if the dimensions end with one."""
        form = form or ("circle" if sizes.is_diameter else "rect")
        outline = 1 if form == "circle" and sizes.is_diameter else 2
        sides, rest = sizes.lengths, None
        if sizes.in_one_cell and len(sides) > outline:
            *sides, rest = sides
        if not sides:
            cause = say("this piece has no size; give it a width and a depth, or a diameter")
            raise Mistake(self._node, cause)
        if form in ("circle", "square"):
            if len(set(sides)) != 1:
                cause = say(
                    "a {form} needs one size; for two, use the shape oval or rect",
                    form=say("circle") if form == "circle" else say("square"),
                )
                raise Mistake(self._node, cause)
            return Circle(sides[0]) if form == "circle" else Rect(sides[0], sides[0]), rest
        if form == "rect" and len(sides) == 1 and thickness:
            sides = [*sides, thickness]
        if len(sides) != 2 or (sizes.is_diameter and not (form == "oval" and sizes.in_one_cell)):
            cause = say("this piece needs a width and a depth, or the shape circle and one size")
            raise Mistake(self._node, cause)
        if form not in cells.ARMED:
            return Oval(*sides) if form == "oval" else Rect(*sides), rest
        if not (arms := thickness or rest):
            mend = say("add a column headed thickness, or write the dimensions as 12 x 10 x 3")
            cause = say(
                "this {form} needs the thickness of its arms; {advice}", form=form, advice=mend
            )
            raise Mistake(self._node, cause)
        shape = armed_shape(LShape if form == "L" else UShape, self._node, sides[0], sides[1], arms)
        return shape, None if rest == arms else rest
