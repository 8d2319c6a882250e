import pages
import pytest
from samples import CASES


def sheet(run, *arguments):
    run(*arguments, "-o", "a.pdf")
    return pages.words("a.pdf")


def test_the_key_measures_strips_and_straight_borders(run):
    words = sheet(run, "render", "crossroads")
    assert "Midline, 18 in from south" in words
    assert "Deployment zone, 5 in deep" in words
    assert "Zones" not in words
    assert "12.7 cm deep" in sheet(run, "render", "crossroads", "--units", "cm")
    assert "deep" not in sheet(run, "render", "crossroads", "--no-measures")


def test_a_zone_with_corners_lists_them_from_the_nearer_edges(run):
    words = sheet(run, "generate", "founts-alchemic", "--seed", 1)
    assert "Border between zones, 24 in from west and 24 in from south" in words
    assert "corners at (west 24, south 0), (west 24, south 5), (east 5, south 5)," in words


def test_a_cut_out_is_measured_too(run):
    assert (
        "the ground 0 to 30 in from the west edge, and 0 to 22 in from the south edge; take away "
        "a circle 18 in across, centred at (west 30, south 22)"
    ) in sheet(run, "render", CASES / "real/zone-with-a-cut-out.yaml")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_one_of_many_regions_is_measured(run, write, paper):
    regions = {f"strip{n}": {"rect": [48, n], "at": [24, n / 2]} for n in range(1, 31)}
    layout = {"scenario": {"table": [48, 36], "regions": regions, "rules": []}}
    words = sheet(run, "render", write(layout), "--paper", paper)
    assert [n for n in range(1, 31) if f" {n} in deep" not in words] == []


def test_a_tilted_oval_is_measured_to_its_ends(run, write):
    regions = {"glade": {"oval": [10, 4], "at": [12, 10], "angle": 36.87}}
    layout = {"scenario": {"table": [48, 36], "regions": regions, "rules": []}}
    words = sheet(run, "render", write(layout))
    assert "10 × 4 in oval with its ends at (west 8, south 7) and (west 16, south 13)" in words


def test_list_gives_the_corners_of_a_zone_that_is_no_box(run, write):
    regions = {"corner": {"polygon": [[0, 0], [18, 0], [0, 18]]}}
    said = run("list", write({"table": [48, 48], "regions": regions, "rules": []})).stdout
    assert "(west 0, south 0), (west 0, south 18), (west 18, south 0)" in " ".join(said.split())
