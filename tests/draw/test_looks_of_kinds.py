import colorsys

import pages
import pytest
from samples import case

from setupgen.draw.palette import Palette
from setupgen.geometry.shapes import Rect
from setupgen.model.items import Item


def fills(*kinds):
    pieces = [Item("scenery", kind, Rect(1, 1), kind=kind) for kind in kinds]
    palette = Palette(pieces, (), ink=False)
    return [palette.fill(piece) for piece in pieces]


def hue_and_saturation(colour):
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:]))
    return hue * 360, saturation


@pytest.mark.parametrize(
    ("known", "others"),
    [
        ("building", ["house", "Maisons", "tour de guet", "Barn"]),
        ("wood", ["forêt", "Trees", "bosquet"]),
        ("water", ["Rivière", "lake"]),
        ("ruin", ["ruined house", "Maison en ruine"]),
    ],
)
def test_a_common_name_looks_like_its_kind_and_can_still_be_told_from_it(known, others):
    assert fills(others[0]) == fills(known)
    *alike, own = fills(*others, known)
    assert own == fills(known)[0]
    assert len({own, *alike}) == len(others) + 1
    for fill in alike:
        assert hue_and_saturation(fill)[0] == pytest.approx(hue_and_saturation(own)[0], abs=8)


def test_an_unknown_kind_is_neutral():
    found = fills(*(f"thing{n}" for n in range(12)))
    assert len(set(found)) == 12
    assert max(hue_and_saturation(fill)[1] for fill in found) < 0.1


def test_the_room_for_the_next_token_is_not_green(run, write):
    run("validate", write(case("legal") | {"tokens": []}), "--partial", "-o", "a.svg")
    shaded = [it for it in pages.root("a.svg") if it.get("fill-opacity") == "0.75"]
    assert len(shaded) == 2  # On the map, and in the key.
    assert all(hue_and_saturation(it.get("fill"))[0] < 60 for it in shaded)
