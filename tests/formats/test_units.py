"""A number is read in the unit that was meant, and any doubt gets a note."""

import pytest
from referee import read
from samples import CASES

import setupgen


def layout(size, units="in", at="[20, 20]"):
    return f"units: {units}\nscenery:\n  - {{rect: {size}, at: {at}}}\n"


@pytest.mark.parametrize(
    ("size", "width", "depth", "note"),
    [
        (
            "15 cm x 10",
            15 / 2.54,
            10 / 2.54,
            '<text>:3: "15 cm x 10" is read with every number in cm',
        ),
        ("[15, 10 cm]", 15, 10 / 2.54, '"15" has no unit, so it is in the file.s units, in'),
        ("[15 cm, 10]", 15 / 2.54, 10, '"10" has no unit'),
    ],
)
def test_one_unit_for_two_numbers_is_read_aloud(size, width, depth, note):
    with pytest.warns(UserWarning, match=note):
        (piece,) = setupgen.load(layout(size)).scenery
    assert (piece.shape.width, piece.shape.depth) == pytest.approx((width, depth))


@pytest.mark.parametrize(
    ("size", "units"), [("15 x 10 cm", "in"), ("[15, 10 cm]", "cm"), ("15 cm x 10", "cm")]
)
def test_a_reading_that_leaves_no_doubt_has_no_note(size, units):
    assert setupgen.load(layout(size, units)).scenery[0].shape.width == pytest.approx(15 / 2.54)


def test_a_position_shares_its_unit_as_a_size_does():
    with pytest.warns(UserWarning, match="every number in cm"):
        assert setupgen.load(layout("6x4", at="25.4 cm; 50.8")).scenery[0].at == (10, 20)


@pytest.mark.parametrize("command", ["validate", "fix", "measure", "analyse", "generate --keep"])
def test_forgotten_units_get_a_note_that_names_the_key(run, command):
    notes = run(*command.split(), CASES / "real/units-forgotten.yaml").stderr
    assert notes.count("read in inches; add `units: cm`") == 1


def test_messages_use_the_option_then_a_metric_layout_s_units(run):
    file = CASES / "real/metric-with-comments.yaml"
    assert "is 6 cm from A (Manoir); it needs 7.62 cm" in run("validate", file, status=1).stdout
    assert "is 2.36 in from" in run("validate", file, "--units", "in", status=1).stdout
    assert run("fix", file).stdout == "move B 2 cm east\n"


def test_a_new_layout_says_that_it_is_in_inches(run):
    run("render", CASES / "real/metric-with-comments.yaml", "-o", "a.yaml", "-o", "a.json")
    for saved in map(read, ("a.yaml", "a.json")):
        assert (saved["units"], saved["scenery"][0]["rect"]) == ("in", [5.905512, 3.937008])
