"""Laying sections of river, road or wall end to end, as one piece with parts."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from setupgen.base.chance import Chance
from setupgen.formats.item_keys import centred, rounded
from setupgen.model.collection import Collection
from setupgen.model.items import Item, unplaced
from setupgen.model.scenario import Scenario
from setupgen.place.twins import identical_pairs
from setupgen.text.messages import Message, Word, capitalised, folded, joined, say

_MOST_SECTIONS = 4
_LONGEST = 0.45  # Of the table's shorter side, unless two sections are longer.
_WALLS = "wall mur muret"
_SECTIONAL = f"river stream road riviere ruisseau route chemin {_WALLS}"


def with_runs(pieces: Sequence[Item], scenario: Scenario, fewest: int = 0) -> list[Item]:
    """Return a supply with its sections joined. A bridge that finds no place is left out.

    Runs are shortened, and at last broken up, only to make `fewest` pieces.
    """
    sets: dict[str, list[Item]] = {}
    plain: list[Item] = []
    for piece in pieces:
        is_section = piece.joins and not piece.parts
        (sets.setdefault(folded(piece.joins or ""), []) if is_section else plain).append(piece)
    for most in (_MOST_SECTIONS, 2):
        runs = [run for alike in sets.values() for run in _divided(alike, most, scenario)]
        if len(plain) + len(runs) >= fewest:
            break
    for run in sorted(runs, key=lambda run: any(map(_is_bridge, run))):
        if len(plain) + len(runs) < fewest:
            runs.remove(run)
            runs += [[section] for section in run if not _is_bridge(section)]
    return [*plain, *(_laid(run) if len(run) > 1 else run[0] for run in runs)]


def _divided(alike: Sequence[Item], most: int, scenario: Scenario) -> list[list[Item]]:
    sections = [piece for piece in alike if not _is_bridge(piece)]
    length = max((_sides(piece)[0] for piece in sections), default=0)
    if len(sections) < 2 or 2 * length > 0.8 * max(scenario.width, scenario.depth):
        return [[section] for section in sections]
    most = max(2, min(most, int(_LONGEST * min(scenario.width, scenario.depth) / length)))
    count = min(math.ceil(len(sections) / most), len(sections) // 2)
    runs = [sections[start::count] for start in range(count)]
    bridges = [piece for piece in alike if _is_bridge(piece)]
    for start, run in enumerate(runs):
        gaps = sorted(range(1, len(run)), key=lambda gap: abs(gap - len(run) / 2))
        spans = dict(zip(gaps, bridges[start::count], strict=False))
        run[:] = [it for gap, section in enumerate(run) for it in (spans.get(gap), section) if it]
    return runs


def _is_bridge(piece: Item) -> bool:
    return folded(piece.kind or "") in ("bridge", "pont")


def _sides(section: Item) -> tuple[float, float]:
    """Return its length along the run, and its width."""
    return max(sides := (section.shape.width, section.shape.depth)), min(sides)


def _laid(sections: Sequence[Item], corner: int | None = None, way: int = 1) -> Item:
    """The section at `corner` starts to run north, or south if `way` is -1."""
    parts, x, y, width = [], 0.0, 0.0, _sides(sections[0])[1]
    for index, section in enumerate(sections):
        length, across = _sides(section)
        is_upright = section.shape.depth > section.shape.width
        if _is_bridge(section) and abs(length - width) < abs(across - width):
            length, across, is_upright = across, length, not is_upright  # It spans the river.
        if index == corner:
            x, y = x - across / 2, way * width / 2
        if corner is not None and index >= corner:
            at, y, is_upright = (x, y + way * length / 2), y + way * length, not is_upright
        else:
            at, x = (x + length / 2, 0.0), x + length
        angle = 90.0 * (is_upright and section.shape.angle_matters)
        parts.append(replace(section, at=rounded(at), angle=angle, is_part=True))
        width = width if _is_bridge(section) else across
    first = sections[0]
    run = Item(
        "scenery",
        "",
        first.shape,
        name=capitalised(first.joins or ""),
        kind=first.kind,
        tags=tuple(tag for tag in first.tags if all(tag in it.tags for it in sections)),
        parts=tuple(parts),
        has_base=False,
        joins=first.joins,
        box=first.box,
        themes=first.themes,
    )
    return replace(centred(run), at=(0.0, 0.0))


def with_corners(pieces: Sequence[Item], chance: Chance) -> list[Item]:
    """Let some runs turn a corner, though never at a bridge. Twins turn alike."""
    laid = {}
    for run in dict.fromkeys(unplaced(piece) for piece in pieces if piece.joins and piece.parts):
        joints = enumerate(pairwise(run.parts), 1)
        corners = [index for index, pair in joints if not any(map(_is_bridge, pair))]
        if corners and chance.fraction() < 0.6:
            laid[run] = _laid(run.parts, chance.pick(corners), chance.pick((1, -1)))
    turned = ((it, laid.get(unplaced(it)) if laid else None) for it in pieces)
    return [replace(new, id=it.id, owner=it.owner) if new else it for it, new in turned]


def sections_of(piece: Item) -> list[Item]:
    """Return a piece's parts as they would be on the shelf, if it could be a run."""
    return [] if piece.has_base else [replace(unplaced(it), is_part=False) for it in piece.parts]


def joins_hint(collection: Collection) -> Message | None:
    kinds = Counter(folded(piece.kind or "").removesuffix("s") for piece in collection.pieces)
    # A pair of walls is mostly meant to stand apart, but a pair of river sections is not.
    found = [it for it in _SECTIONAL.split() if kinds[it] > 1 + (it in _WALLS.split())]
    if not found or any(piece.joins for piece in collection.pieces):
        return None
    pieces = (say("{n} pieces of kind {kind}", n=kinds[kind], kind=Word(kind)) for kind in found)
    return say(
        "{file} has {pieces}, which are placed apart; to lay them end to end, give them the "
        "same word under `joins`",
        file=collection.title,
        pieces=joined(pieces, " and "),
    )


def with_paired_runs(pieces: Sequence[Item], scenario: Scenario, fewest: int) -> list[Item]:
    """Join the sections so that each run has a twin, for a symmetric table."""
    plain = [piece for piece in pieces if not piece.joins]
    lacking = math.ceil(fewest / 2) - len(identical_pairs(plain))
    half = identical_pairs([piece for piece in pieces if piece.joins])
    runs = sorted(with_runs(half, scenario, lacking), key=lambda run: not run.parts)
    return [*plain, *runs[: max(lacking, sum(bool(run.parts) for run in runs))] * 2]


def unused_sections(pieces: Sequence[Item], supply: Sequence[Item]) -> list[Item]:
    laid = Counter(it for piece in supply for it in (piece, *sections_of(piece)))
    return list((Counter(piece for piece in pieces if piece.joins) - laid).elements())
