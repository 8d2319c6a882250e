"""The public functions do what the commands do, on a path, text or a mapping."""

import json

import pytest
from referee import broken, read
from samples import CASES, EXAMPLES, barns, case

import setupgen


def test_fix_returns_the_mended_layout():
    before = setupgen.load(CASES / "layouts/gap-short.yaml")
    after = setupgen.fix(before)
    assert (setupgen.validate(before).legal, setupgen.validate(after).legal) == (False, True)
    assert after.scenery[1].at == pytest.approx((before.scenery[1].at[0] + 0.25, 8))
    assert setupgen.fix(before, units="cm").scenery[1].at[0] == pytest.approx(15.9 + 0.5 / 2.54)


def test_fix_adds_pieces_from_the_collection_given():
    assert setupgen.fix(case("seven-pieces"), scenery=barns(9)).scenery[-1].name == "Barn"


def test_validate_knows_a_set_up_in_progress():
    early = {"scenery": case("legal")["scenery"][:3]}
    assert not setupgen.validate(early).legal
    assert setupgen.validate(early, partial=True).legal


@pytest.mark.parametrize("job", ["measure", "analyse"])
def test_a_function_returns_what_its_command_prints(run, job):
    assert getattr(setupgen, job)("hamlet") == json.loads(run(job, "hamlet", "--json").stdout)


def test_generate_takes_a_scenario_a_collection_and_a_layout_as_mappings():
    scenario, kept = read(EXAMPLES / "scenarios/x-wing.yaml"), {"circle": 2, "at": [18, 18]}
    rocks = {"pieces": [{"name": "Rock", "circle": 1.5, "count": 5}]}
    layout = setupgen.generate(
        scenario, seed=1, scenery=rocks, keep={"units": "in", "scenery": [kept]}
    )
    setupgen.save(layout, "a.json")
    assert [piece.name for piece in layout.scenery] == [None, *["Rock"] * 5]
    assert not broken("a.json")


def test_an_event_may_be_text():
    assert [str(it) for it in setupgen.pack("tables: 1\nseed: 1\n", "a.pdf")] == ["a.pdf"]


def test_a_scenario_is_never_ignored():
    with pytest.raises(setupgen.InputError, match="give the file"):
        setupgen.load(setupgen.load("crossroads"), scenario="clover-fields")
