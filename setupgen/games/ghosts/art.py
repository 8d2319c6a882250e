"""The six monsters and the six ghosts. Each has its own outline, so colour is only a help.

A figure is a list of paths in a square from 0 to 100, each with its fill. With no fill, the path
is a line.
"""

import math
from collections.abc import Sequence
from typing import TypeAlias

from setupgen.draw.svg import INK, WHITE, XY, Page, number, trace

Figure: TypeAlias = Sequence[tuple[str, str | None]]


def _disc(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def _eye(x: float, y: float, radius: float) -> Figure:
    return [(_disc(x, y, radius), WHITE), (_disc(x, y + radius / 8, round(radius / 4, 1)), INK)]


def _gaze(x: float, y: float, apart: float = 8) -> Figure:
    return [(_disc(x + side * apart, y, 2, 3.4), INK) for side in (-1, 1)]


def _smile(x: float, y: float, half: float = 6) -> Figure:
    return [(f"M{x - half} {y}q{half} {half * 1.1:.1f} {2 * half} 0", None)]


def _spikes() -> str:
    turns = [(math.tau * n / 24, 33 if n % 2 else 48) for n in range(24)]
    return trace((50 + far * math.sin(turn), 50 - far * math.cos(turn)) for turn, far in turns)


_YELLOW, _BLUE, _GREEN, _PURPLE, _RED, _ORANGE = (
    *("#ffd21f", "#3f9be8", "#4cc05a"),
    *("#b07be0", "#f0483e", "#ff9a2e"),
)
_MONSTERS: Sequence[Figure] = (
    [
        (_spikes(), _YELLOW),
        *_eye(39, 43, 9),
        *_eye(61, 43, 9),
        ("M35 59Q50 82 65 59Z", INK),
    ],
    [
        ("M26 84v12h16v-12M58 84v12h16v-12", _BLUE),
        ("M20 20Q14 10 18 3Q24 12 34 18ZM80 20Q86 10 82 3Q76 12 66 18Z", WHITE),
        ("M17 17h66q4 0 4 4v60q0 4-4 4h-66q-4 0-4-4v-60q0-4 4-4Z", _BLUE),
        *_eye(35, 38, 10),
        *_eye(65, 38, 10),
        ("M26 58h48v17h-48Z", WHITE),
        ("M38 58v17M50 58v17M62 58v17", None),
    ],
    [
        (_disc(32, 90, 11, 6) + _disc(68, 90, 11, 6), _GREEN),
        ("M46 6Q50 0 54 6L95 80Q98 87 90 87H10Q2 87 5 80Z", _GREEN),
        *_eye(50, 47, 14),
        ("M43 73l4 8l4-7Z", WHITE),
        ("M32 69Q50 79 68 69", None),
    ],
    [
        (
            "M24 48C14 -10 86 -10 76 48C78 60 86 62 90 54C99 52 99 70 86 72Q77 73 70 66"
            "C71 78 76 82 82 84C86 97 60 98 56 70Q50 66 44 70C40 98 14 97 18 84"
            "C24 82 29 78 30 66Q23 73 14 72C1 70 1 52 10 54C14 62 22 60 24 48Z",
            _PURPLE,
        ),
        *_eye(35, 33, 6.5),
        *_eye(50, 24, 6.5),
        *_eye(65, 33, 6.5),
        *_smile(50, 46, 10),
    ],
    [
        ("M36 46Q24 24 2 20Q8 44 3 66Q12 56 17 72Q24 60 34 70Z", _RED),
        ("M64 46Q76 24 98 20Q92 44 97 66Q88 56 83 72Q76 60 66 70Z", _RED),
        ("M44 78v10h-5M56 78v10h5", None),
        ("M33 42L33 14L45 30H55L67 14L67 42C78 94 22 94 33 42Z", _RED),
        *_eye(42, 47, 7),
        *_eye(58, 47, 7),
        ("M42 62l3 8l3-7M58 62l-3 8l-3-7", WHITE),
        ("M39 61Q50 66 61 61", None),
    ],
    [
        ("M64 30L58 14M80 30L86 14", None),
        (_disc(9, 74, 7), _ORANGE),
        (_disc(21, 81, 11), _ORANGE),
        (_disc(39, 83, 13), _ORANGE),
        (_disc(59, 82, 14), _ORANGE),
        (_disc(73, 66, 14), _ORANGE),
        (_disc(72, 42, 18), _ORANGE),
        *_eye(57, 12, 9),
        *_eye(87, 12, 9),
        *_smile(72, 42, 9),
    ],
)
_GHOSTS: Sequence[Figure] = (
    [
        ("M35 36H65L68 97L59 90L50 97L41 90L32 97Z", "#e4e7ec"),
        ("M36 32L33 3H67L64 32Z", INK),
        ("M23 32H77V37H23Z", INK),
        ("M35.6 22H64.4L63.8 30H36.2Z", WHITE),
        *_gaze(50, 49, 6.5),
        ("M50 70L39 64V76ZM50 70L61 64V76Z", INK),
        *_smile(50, 57, 4),
    ],
    [
        ("M5 92C0 14 100 14 95 92" + "q-9-12-18 0" * 5 + "Z", "#fff3b0"),
        ("M30 40L22 10L38 22L50 4L62 22L78 10L70 40Q50 34 30 40Z", _YELLOW),
        (_disc(50, 26, 2.5), _RED),
        *_gaze(50, 55, 13),
        *_smile(50, 65, 10),
    ],
    [
        ("M32 50C10 -10 52 -12 47 44ZM68 50C90 -10 48 -12 53 44Z", "#ff9fc6"),
        ("M25 96C18 20 82 20 75 96Q69 86 62 96Q56 86 50 96Q44 86 38 96Q31 86 25 96Z", "#ffdcea"),
        *_gaze(50, 58, 9),
        ("M45 70v8h10v-8", WHITE),
        ("M40 68Q50 73 60 68", None),
    ],
    [
        ("M8 30H32M2 42H24M20 18H42", None),
        (
            "M50 34C62 2 104 18 96 50C90 78 50 92 4 84Q22 80 28 72Q16 72 8 66C30 64 44 52 50 34Z",
            "#a9dcff",
        ),
        *_gaze(76, 39, 7.5),
        *_smile(76, 51, 7),
    ],
    [
        ("M76 36V76q0 7-6 7", None),
        ("M22 97C14 28 70 28 62 97L52 89L42 97L32 89Z", "#d3f3cf"),
        ("M60 68Q68 72 76 66", None),
        ("M4 38C10 -8 90 -8 96 38Q84 28 73 38Q61 28 50 38Q38 28 27 38Q15 28 4 38Z", _GREEN),
        ("M27 38Q30 12 50 4Q70 12 73 38", None),
        *_gaze(42, 63, 6.5),
        *_smile(42, 73, 5),
    ],
    [
        (
            "M30 36C28 0 72 0 70 36Q82 30 86 12C100 6 102 46 72 60C70 84 52 98 30 96"
            "Q42 88 36 76Q30 68 28 60C-2 46 0 6 14 12Q18 30 30 36Z",
            "#dcc5f7",
        ),
        *_gaze(50, 28, 8),
        (_disc(50, 52, 8, 12), INK),
    ],
)


def monster(page: Page, which: int, x: float, y: float, size: float, *, ink: bool) -> None:
    """Draw a monster, numbered from 1, about a centre."""
    _draw(page, _MONSTERS[which - 1], x, y, size, "#cfcfcf" if ink else None)


def ghost(page: Page, which: int, x: float, y: float, size: float, *, ink: bool) -> None:
    _draw(page, _GHOSTS[which - 1], x, y, size, WHITE if ink else None)


def die_face(page: Page, pips: int, x: float, y: float, size: float) -> None:
    """Draw a face of an ordinary die about a centre."""
    half = size / 2
    page.rect(
        x - half, y - half, size, size, rx=size / 6, fill=WHITE, stroke=INK, stroke_width=size / 22
    )
    pairs = [(1, -1), (1, 1), (1, 0)][: pips // 2]
    for u, v in [*pairs, *((-u, -v) for u, v in pairs), *[(0, 0)] * (pips % 2)]:
        page.circle(x + u * size * 0.25, y + v * size * 0.26, size * 0.095, fill=INK)


def arrow(page: Page, start: XY, end: XY, thickness: float, colour: str = INK) -> None:
    length = math.dist(start, end) / thickness
    u, v = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    half = [(0, 0.5), (length - 2.6, 0.5), (length - 2.6, 1.7)]
    outline = [*half, (length, 0), *((a, -b) for a, b in reversed(half))]
    points = ((start[0] + a * u - b * v, start[1] + a * v + b * u) for a, b in outline)
    page.path(trace(points), fill=colour)


def _draw(page: Page, figure: Figure, x: float, y: float, size: float, grey: str | None) -> None:
    place = f"translate({number(x - size / 2)} {number(y - size / 2)}) scale({size / 100:.4g})"
    with page.group(transform=place, stroke=INK, stroke_width=2.6, stroke_linecap="round"):
        for path, fill in figure:
            page.path(
                path, fill=grey if grey and fill not in (None, INK, WHITE) else fill or "none"
            )
