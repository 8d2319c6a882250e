"""Shapes at true size, arranged on as many pages as they need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from setupgen.draw.labels import Label
from setupgen.draw.names import full_name
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, WHITE, Page
from setupgen.draw.typesetting import fitted_size
from setupgen.draw.view import MM_PER_INCH, Box, View
from setupgen.model.items import Item
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Length, Word

_CLEAR = 3.0  # Between two cut-outs.
_GAUGE = 14.0  # The width of a gauge.


@dataclass(frozen=True)
class Cutout:
    width: float
    height: float
    draw: Callable[[Page, float, float], None]  # Given its top left corner.


class _Shelf(NamedTuple):
    page: int
    top: float
    height: float
    end: float


class Placed(NamedTuple):
    cutout: Cutout
    page: int
    x: float
    y: float


def shelved(cutouts: Sequence[Cutout], frame: Box) -> list[Placed]:
    """Arrange cut-outs by first-fit shelf packing, on pages with this frame. Each must fit one."""
    left, top, right, bottom = frame
    shelves: list[_Shelf] = []
    floors: list[float] = []  # Where each page's next shelf starts.
    placed = []
    for cutout in cutouts:
        fits = (cutout.height <= it.height and it.end + cutout.width <= right for it in shelves)
        if (index := next((n for n, it in enumerate(fits) if it), None)) is None:
            roomy = (n for n, y in enumerate(floors) if y + cutout.height <= bottom)
            page = next(roomy, len(floors))
            floors += [top] * (page == len(floors))
            index = len(shelves)
            shelves.append(_Shelf(page, floors[page], cutout.height, left))
            floors[page] += cutout.height + _CLEAR
        shelf = shelves[index]
        placed.append(Placed(cutout, shelf.page, shelf.end, shelf.top))
        shelves[index] = shelf._replace(end=shelf.end + cutout.width + _CLEAR)
    return placed


def pages_needed(placed: Sequence[Placed]) -> int:
    return 1 + max((it.page for it in placed), default=-1)


def gauge(inches: float, localizer: Localizer) -> Cutout:
    length = inches * MM_PER_INCH

    def draw(page: Page, x: float, y: float) -> None:
        page.rect(x, y, length, _GAUGE, fill=WHITE, stroke=INK, stroke_width=0.2)
        step = MM_PER_INCH / 4 if localizer.units == "in" else 2.5
        for tick in range(1, int((length - 0.5) / step) + 1):
            height = 1.5 if tick % 2 else 2.5 if tick % 4 else 4
            across = x + tick * step
            page.line((across, y), (across, y + height), stroke=INK, stroke_width=0.2)
        text = localizer(Length(inches))
        size = fitted_size(text, length - 1, 5, 2, True)
        page.text(text, x + length / 2, y + 9, size, anchor="middle", bold=True)

    return Cutout(length, _GAUGE, draw)


def outlined(
    item: Item, room: tuple[float, float], palette: Palette, localizer: Localizer
) -> Cutout | None:
    """Return an item's cut-out, turned if that makes it fit, or None if nothing does."""
    for angle in (0, 90, *range(5, 180, 5)):
        laid = item.placed((0.0, 0.0), angle)
        west, south, east, north = bounds = laid.footprint.bounds
        width, height = (east - west) * MM_PER_INCH, (north - south) * MM_PER_INCH
        if width <= room[0] and height <= room[1]:
            break
    else:
        return None

    def draw(page: Page, x: float, y: float) -> None:
        view = View(bounds, x, y, MM_PER_INCH)
        outline = view.path(laid.footprint.outline)
        middle, inches = laid.outline.widest_disc(laid.angle)
        (u, v), radius = view(middle), inches * view.scale
        if item.group == "scenery":
            palette.pieces(page, [laid], view, stroke=0.25)
            name = localizer(item.name or Word(item.kind or "", capital=True))
            for step, text in ((-2.2, name), (2.2, localizer(item.shape.dimensions))):
                if text and radius > 4:
                    label = Label(text, 3, bold=step < 0, widest=max(26, 2 * radius))
                    label.draw(page, (u, v + step))
            return
        page.path(outline, fill=WHITE, stroke=palette.colour(item.owner), stroke_width=0.25)
        palette.marker(page, (u, v - radius * 0.24), radius * 0.52, item)
        name = localizer(
            (item.token_kind or item.id) if item.group == "tokens" else full_name(item)
        )
        write = partial(page.text, anchor="middle", bold=True, fill=palette.colour(item.owner))
        write(name, u, v + radius * 0.56, radius * 0.36, room=radius * 1.5, smallest=radius * 0.2)

    return Cutout(width, height, draw)
