"""A number is read in the unit that was meant, and a doubtful one is refused."""

import pytest
from referee import read
from samples import CASES

import setupgen


def layout(size, units="in", at="[20, 20]"):
    return f"units: {units}\nscenery:\n  - {{rect: {size}, at: {at}}}\n"


def test_one_unit_for_two_numbers_is_read_aloud():
    with pytest.warns(UserWarning, match='<text>:3: "15 cm x 10" is read with every number in cm'):
        (piece,) = setupgen.load(layout("15 cm x 10")).scenery
    assert (piece.shape.width, piece.shape.depth) == pytest.approx((15 / 2.54, 10 / 2.54))


@pytest.mark.parametrize(("size", "mend"), [("[15, 10 cm]", "15 cm"), ("[15 mm, 10]", "10 mm")])
def test_a_list_with_half_a_unit_is_refused(size, mend):
    with pytest.raises(setupgen.InputError, match=f"<text>:3: the unit of .* as in {mend}$"):
        setupgen.load(layout(size))


@pytest.mark.parametrize(
    ("size", "units"), [("15 x 10 cm", "in"), ("[15, 10 cm]", "cm"), ("15 cm x 10", "cm")]
)
def test_a_reading_that_leaves_no_doubt_has_no_note(size, units):
    assert setupgen.load(layout(size, units)).scenery[0].shape.width == pytest.approx(15 / 2.54)


def test_a_position_shares_its_unit_as_a_size_does():
    with pytest.warns(UserWarning, match="every number in cm"):
        assert setupgen.load(layout("6x4", at="25.4 cm; 50.8")).scenery[0].at == (10, 20)


@pytest.mark.parametrize("command", ["validate", "fix", "measure", "analyse", "generate --keep"])
def test_forgotten_units_are_refused_with_the_line_to_add(run, command):
    said = run(*command.split(), CASES / "refused/units-forgotten.yaml", status=2).stderr
    assert "units-forgotten.yaml:2: the scenario is in cm" in said
    assert "add the line `units: cm`" in said


def metric(*pieces):
    scenario = "{units: cm, table: [120, 90], rules: [{id: n, count: scenery, at_least: 2}]}"
    return f"format: 1\nscenario: {scenario}\nscenery:\n" + "".join(f"  - {it}\n" for it in pieces)


@pytest.mark.parametrize(
    "piece",
    [
        "{rect: 10 x 10 cm, tape: W 4 S 6}",
        "{rect: 10 x 10 cm, at: [20 cm, 20 cm], height: 3}",
        "{id: A, rect: [10, 10], at: [100, 70], angle: 0}",
    ],
)
def test_one_bare_length_is_enough_to_need_units(piece):
    with pytest.raises(setupgen.InputError, match="units: cm"):
        setupgen.load(metric(piece))


def test_a_layout_with_no_bare_length_needs_no_units_until_fix_adds_one(run, write):
    file = write(metric("{id: A1, size: 3, rect: 10 x 10 cm, at: [25.4 cm, 10 in], angle: 30}"))
    assert setupgen.load(file).scenery[0].at == (10, 10)
    run("fix", file, "-o", "fixed.yaml")
    assert (read("fixed.yaml")["units"], setupgen.validate("fixed.yaml").legal) == ("in", True)


def test_messages_use_the_option_then_a_metric_layout_s_units(run):
    file = CASES / "real/metric-with-comments.yaml"
    assert "is 6 cm from A (Manoir); it needs 7.7 cm" in run("validate", file, status=1).stdout
    assert "is 2.36 in from" in run("validate", file, "--units", "in", status=1).stdout
    assert run("fix", file).stdout == "move B 2 cm east\n"


def test_a_new_layout_says_that_it_is_in_inches(run):
    run("render", CASES / "real/metric-with-comments.yaml", "-o", "a.yaml", "-o", "a.json")
    for saved in map(read, ("a.yaml", "a.json")):
        assert (saved["units"], saved["scenery"][0]["rect"]) == ("in", [5.905512, 3.937008])
