"""`fix` changes a user's file as little as it can."""

import random
from pathlib import Path

import pytest
import yaml
from referee import SCENARIOS, read
from samples import CASES, spoilt

import setupgen

GAP = "scenario: {table: [48, 36], rules: [{id: gap, gap: [scenery, scenery], at_least: 3}]}\n"
FIXED = "scenery:\n  - {rect: [6, 36], at: [3, 18], locked: true}   # stays\n"


@pytest.fixture
def fixed(run, write):
    def fixed(text, *options):
        assert not run("fix", write(text), "-o", "out.yaml", *options).stderr
        run("validate", "out.yaml")
        return Path("out.yaml").read_bytes().decode()

    return fixed


def test_only_the_moved_line_differs_and_it_is_in_centimetres(fixed):
    text = (CASES / "real/metric-with-comments.yaml").read_text("utf-8")
    assert fixed(text) == text.replace("[41, 20]", "[43, 20]")


@pytest.mark.parametrize(
    ("keys", "old", "new"),
    [
        ("{piece: Barn, tape: O 8½ N 11¼}  # été", "8½", "9"),
        ("{piece: Barn, tape: S 6 E 33 1/2}", "33 1/2", "33"),
        ("{piece: Barn, tape: W 21.59 cm S 10 cm}", "21.59", "22.86"),
        ("{piece: Barn, corners: [W 8.5 S 6, E 33.5 S 6]}", "8.5 S 6, E 33.5", "9 S 6, E 33"),
        ("{piece: Barn, corners: [[8.5, 6], [14.5, 6]]}", "8.5, 6], [14.5", "9, 6], [15"),
        ("{circle: 2, at: [241.3mm, 7 1/2 in]}", "241.3", "254"),
        ('{circle: 2, at: [9.5, "7,5"]}', "9.5", "10"),
        (
            "{polygon: [[8.5, 5], [12, 5], [8.5, 9]]}",
            "8.5, 5], [12, 5], [8.5",
            "9, 5], [12.5, 5], [9",
        ),
        ("{at: [0, 5], parts: [{rect: [3, 2], at: [10, 0]}]}", "[0, 5]", "[0.5, 5]"),
        ("name: “Forêt”\n    at:   [9.5, 7]  # here\n    circle: 2", "9.5", "10"),
    ],
)
def test_a_moved_item_keeps_its_way_of_being_placed(fixed, keys, old, new):
    text = f"# Mine\n{GAP}{FIXED}\n  # The other\n  - {keys}\n"
    assert fixed(text) == text.replace(old, new)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_the_line_ends_stay(run, write, encoding):
    pieces = "\u00a0 - {circle: 2, at: [30, 7]}\n  - {circle: 2, at: [9.5, 7]}"
    text = f"# Forêt\n{GAP}{FIXED}{pieces}".replace("\n", "\r\n")
    run("fix", write(text.encode(encoding)), "-o", "table.yaml", "--force")
    assert Path("table.yaml").read_bytes() == text.replace("9.5", "10").encode(encoding)


def test_a_piece_taken_away_becomes_a_comment_and_the_rest_keep_their_ids(fixed):
    top = GAP.replace("}]}", "}, {id: two, count: scenery, at_most: 2}]}")
    text = f"{top}{FIXED}  - {{circle: 2, at: [7, 7]}}  # odd one\n  - {{circle: 2, at: [30, 7]}}\n"
    assert fixed(text) == text.replace("- {circle: 2, at: [7", "# - {circle: 2, at: [7").replace(
        "[30, 7]}", "[30, 7], id: C}"
    )


def test_a_new_piece_is_written_in_the_file_s_units(fixed, write):
    write("units: cm\npieces: [{name: Rock, rect: [15, 10], height: 4}]", "c.yaml")
    top = "units: cm\ncollection: c.yaml\n" + GAP.replace(
        "gap: [scenery, scenery], at_least: 3", "count: scenery, exactly: 1"
    )
    assert "name: Rock, kind: rock, height: 4, rect: [15, 10], at: [" in fixed(top)


def test_paths_still_work_from_where_it_is_saved(run, write):
    write((SCENARIOS / "vault-rental.yaml").read_bytes(), "rules/mine.yaml")
    write((CASES / "real/shelf.yaml").read_bytes(), "in/shelf.yaml")
    text = "scenario: ../rules/mine.yaml  # ours\n" + (CASES / "real/by-tape.yaml").read_text(
        "utf-8"
    )
    run("fix", write(text, "in/t.yaml"), "-o", "out/deep/t.yaml")
    saved = Path("out/deep/t.yaml").read_text("utf-8")
    assert saved == text.replace("../rules", "../../rules").replace(
        "shelf", "../../in/shelf"
    ).replace("W 12.9", "W 13.15").replace("W 16 S", "W 16.25 S")
    run("validate", "out/deep/t.yaml")


def test_another_scenario_is_named_in_the_file(fixed):
    assert "scenario: clover-fields" in fixed(
        (CASES / "layouts/banker-base.yaml").read_text("utf-8"), "--scenario", "clover-fields"
    )


def test_the_api_keeps_the_text_too(write):
    text = (CASES / "real/metric-with-comments.yaml").read_text("utf-8")
    setupgen.save(setupgen.fix(write(text)), "a.yaml")
    assert Path("a.yaml").read_text("utf-8") == text.replace("[41, 20]", "[43, 20]")


def test_a_change_that_cannot_be_made_in_place_loses_nothing(run, write):
    top = GAP.replace("[scenery, scenery]", "[scenery.wood, edge]")
    text = f"{top}scenery:\n  - {{kind: wood, circle: 2, at: &spot [3, 9]}}  # mine\n"
    text += "  - {circle: 1, at: *spot}\n"
    assert "written anew" in run("fix", write(text), "-o", "a.yaml").stderr
    assert read("a.yaml")["scenery"][1]["at"] == [3, 9]
    run("validate", "a.yaml")
    assert "# mine" in Path("a.yaml").read_text("utf-8")


@pytest.mark.sweep
@pytest.mark.parametrize("flow", [None, False, True])
@pytest.mark.parametrize("seed", range(5))
def test_the_revised_file_says_what_a_new_one_says(run, write, seed, flow):
    run("generate", "blitz-fire", "--seed", seed, "-o", "a.json")
    layout = spoilt(read("a.json"), (24, 24), random.Random(seed))
    for item in layout["scenery"] + layout["tokens"] if seed % 2 else ():
        del item["id"]
    text = yaml.safe_dump(layout, sort_keys=False, default_flow_style=flow)
    assert not run("fix", write(f"# Mine\n{text}"), "-o", "b.yaml", "-o", "b.json").stderr
    assert Path("b.yaml").read_text("utf-8").startswith("# Mine\n")
    for a, b in zip(*(setupgen.load(it).items for it in ("b.yaml", "b.json")), strict=True):
        assert (a.id, a.owner, a.at) == (b.id, b.owner, pytest.approx(b.at, abs=1e-4))
