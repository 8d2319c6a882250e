"""A table written down with a tape."""

import math

import pytest
from samples import CASES

import setupgen

RUIN = "rect: [12, 6], parts: [{rect: [5, 0.5], at: [4, 2]}]"


def placed(keys, top=""):
    return setupgen.load(f"{top}\nscenery:\n  - {{{keys}}}\n").scenery[0]


def test_a_taped_table_is_the_table_that_was_measured():
    taped, exact = (
        setupgen.load(CASES / it) for it in ("real/by-tape.yaml", "layouts/gap-short.yaml")
    )
    for a, b in zip(taped.items, exact.items, strict=True):
        assert a.footprint.bounds == pytest.approx(b.footprint.bounds, abs=0.05)


@pytest.mark.parametrize(
    "tape",
    [
        "W 4 S 6",
        "s6 w4",
        "'O 4, S 6'",
        "ouest 4 sud 6",
        "[W 4, S 6]",
        "E 38 N 26",
        "W 10.16 S 15.24 cm",
        'W 4" S 6"',
        "'W 4,0; S 6'",
        "W 3 4/4 S 6 in",
        "W=4 / S=6",
    ],
)
def test_a_tape_is_read_however_it_is_typed(tape):
    assert placed(f"rect: [6, 4], tape: {tape}").at == (7, 8)


@pytest.mark.parametrize(
    ("keys", "at"),
    [
        ("circle: 4", (10, 10)),
        ("oval: [4, 2]", (12, 11)),
        ("rect: [2, 2], angle: 45", (10 + math.sqrt(2),) * 2),
        (RUIN, (16, 13)),
        (f"{RUIN}, mirror: true", (16.5, 13)),
        ("circle: 4, parts: [{rect: [1, 1]}]", (10, 10)),
        ("parts: [{rect: [2, 4], at: [30, 30]}]", (11, 12)),
    ],
)
def test_a_tape_runs_to_the_nearest_point_or_a_circle_s_centre(keys, at):
    assert placed(f"{keys}, tape: W 10 S 10").at == pytest.approx(at)


def test_tokens_and_objectives_are_taped_too():
    moved = [{"id": "banker-1", "tape": "W 11 N 17"}]
    layout = setupgen.load({"units": "cm", "tokens": [{"tape": "E 25.4 N 2.54"}]})
    assert layout.tokens[0].at == (38, 35)
    assert setupgen.load({"objectives": moved}).objectives[0].at == (11, 19)


@pytest.mark.parametrize(
    ("keys", "corners", "at", "angle"),
    [
        ("rect: [6, 4]", "[W 10 S 10, W 16.4 S 10]", (13, 12), 0),
        ("rect: [6, 4]", "[W 10 S 10, W 4 S 10]", (7, 8), 180),
        ("rect: [6, 4]", "[W 10 S 10, W 14 S 10]", (12, 13), 270),
        ("rect: [4.5, 3.5]", "[W 10 S 10, W 14 S 10]", (12.25, 11.75), 0),
        ("l_shape: [6, 4, 1], mirror: true", "[W 10 S 10, W 10 S 16]", (8, 13), 90),
        (RUIN, "[[10, 10], [22, 10]]", (16, 13), 0),
    ],
)
def test_two_corners_give_the_place_and_the_angle(keys, corners, at, angle):
    piece = placed(f"{keys}, corners: {corners}")
    assert (piece.at, piece.angle) == (at, angle)


def test_a_named_piece_comes_from_the_scenario_s_collection_and_keys_override():
    barn = placed("piece: GRANGE, size: 2, at: [9, 9]")
    assert (barn.name, barn.kind, barn.size, barn.shape.width) == ("Barn", "building", 2, 6)
    assert placed("piece: hut, circle: 2, at: [9, 9]", "collection: cards").shape.width == 2


@pytest.mark.parametrize("count", [0, 1])
def test_using_more_than_the_count_gets_one_note(run, write, count):
    write({"pieces": [{"name": "Hut", "circle": 2, "count": count}, {"circle": 1}]}, "sub/c.yaml")
    text = "collection: c.yaml\nscenery:\n" + "".join(
        f"  - {{piece: Hut, at: [{x}, 9]}}\n" for x in (9, 19, 29)
    )
    (note,) = run("validate", write(text, "sub/t.yaml"), status=1).stderr.splitlines()
    assert f't.yaml:{3 + count}: "Hut" is used more often than' in note


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("piece: Brn, tape: W 4 S 6", "did you mean Barn?"),
        ("piece: Wall, tape: W 4 S 6", "2 different pieces"),
        ("piece: Barn, tape: W 4 E 6", "two distances from opposite edges"),
        ("piece: Barn, tape: W 4 O 6", "the same edge"),
        ("piece: Barn, tape: W 4", "is not two distances"),
        ("piece: Barn, tape: 4 W 6 S", "is not two distances"),
        ("piece: Barn, tape: W four S 6", "is not a length"),
        ("piece: Barn, tape: W 4 S 6, at: [1, 1]", "one place, not at and tape"),
        (
            "piece: Barn, corners: [W 4 S 6, W 9 S 6]",
            "5 in apart, but the piece's sides are 6 in and 4 in",
        ),
        (f"{RUIN}, corners: [W 4 S 6, W 10 S 6]", "the piece's front is 12 in"),
        ("piece: Barn, corners: [W 4, S 6, W 10, S 6]", "corners is two points"),
        ("piece: Barn, angle: 5, corners: [W 4 S 6, W 10 S 6]", "the corners give the angle"),
        ("piece: Barn", "needs at or tape"),
    ],
)
def test_a_faulty_place_is_refused_on_its_line(run, write, keys, words):
    write("name,width,depth\nBarn,6,4\nWall,6,1\nwall,3,1\n", "c.csv")
    text = f"collection: c.csv\nscenery:\n  - {{{keys}}}"
    (line,) = run("validate", write(text), status=2).stderr.splitlines()
    assert line.startswith("table.yaml:3: ")
    assert words in line
