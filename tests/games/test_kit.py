from collections import Counter
from pathlib import Path

import numpy as np
import pages
import pytest
from pypdf import PdfReader
from referee import SCENARIOS, read
from samples import ALL_SCENARIOS, reference


def cut_sizes(path):
    """Count the sizes, in inches, of a page's outlines."""
    sizes = Counter()
    for element in pages.root(path):
        if element.tag.endswith("rect") and element.get("stroke"):
            size = [float(element.get(side)) for side in ("width", "height")]
        elif element.get("d", "").endswith("Z") and element.get("stroke"):
            size = np.ptp(np.reshape(pages.numbers(element.get("d")), (-1, 2)), axis=0)
        else:
            continue
        sizes[tuple(round(float(side) / 25.4, 2) for side in size)] += 1
    return sizes


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_markers_and_gauges_are_true_size(run, paper):
    run("kit", "blitz-oracles", "--paper", paper, "-o", "k.svg")
    sets = int(pages.words("k.svg").partition(" for ")[2].split()[0])
    one = {(1, 1): 10, (3, 0.55): 1, (4, 0.55): 1, (5, 0.55): 1}
    assert cut_sizes("k.svg") == {size: count * sets for size, count in one.items()}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-fire", "founts-alchemic"])
def test_a_sheet_of_tokens_is_not_mostly_empty(run, scenario, paper):
    run("kit", scenario, "--paper", paper, "-o", "k.svg")
    assert pages.blank_share("k.svg") < 1 / 3


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ("kit", "/DuplexFlipLongEdge"),
        ("kit --flip short", "/DuplexFlipShortEdge"),
        ("kit blitz-fire", None),
        ("ghosts kit", "/DuplexFlipLongEdge"),
        ("render crossroads", None),
    ],
)
def test_a_pdf_asks_for_two_sides_only_when_it_needs_them(run, options, duplex):
    run(*options.split(), "-o", "k.pdf")
    assert PdfReader("k.pdf").viewer_preferences.get("/Duplex") == duplex


def test_in_a_two_sided_kit_nothing_is_behind_a_footprint(run):
    run("kit", "--scenery", "club", "-o", "k.pdf")
    texts = [page.extract_text() for page in PdfReader("k.pdf").pages]
    cut = [number for number, text in enumerate(texts) if text.startswith("Scenery footprints")]
    assert len(cut) > 1
    assert [(number % 2, texts[number + 1]) for number in cut] == [(0, "")] * len(cut)


def test_footprints_that_fit_are_added_and_the_others_are_named(run, write):
    pieces = [{"rect": [9, 2], "count": 2}, {"name": "Lake", "circle": 12}]
    result = run("kit", "blitz-fire", "--scenery", write({"pieces": pieces}), "-o", "k.svg")
    assert cut_sizes("k-page-2.svg") == {(2, 9): 2}
    assert "Lake, 12 in across does not fit" in result.stderr


def test_each_player_has_twelve_daomings_with_identical_backs_behind_them(run):
    run("kit", "-o", "k.svg")
    values = Counter(
        (it.get("fill"), it.text) for it in pages.root("k.svg") if (it.text or "").isdigit()
    )
    assert sorted((value, count) for (_, value), count in values.items()) == sorted(
        [("5", 2), ("3", 4), ("1", 6)] * 2
    )

    def discs(path):
        circles = pages.root(path).iter(f"{pages.SVG}circle")
        return [it for it in circles if float(it.get("r")) > 9]

    def centres(circles, flip):
        return {(round(abs(flip - float(it.get("cx"))), 1), it.get("cy")) for it in circles}

    backs = discs("k-page-2.svg")
    assert centres(backs, 210) == centres(discs("k.svg"), 0)
    assert (len(backs), len({(it.get("r"), it.get("fill")) for it in backs})) == (24, 1)
    assert not pages.texts("k-page-2.svg")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("lang", "term"), [("en", "opposed Mind roll"), ("fr", "jet d’Esprit")])
def test_the_vault_rental_s_rules_take_one_page(run, paper, lang, term):
    run("kit", "--paper", paper, "--lang", lang, "-o", "k.pdf")
    book = PdfReader("k.pdf").pages
    assert len(book) == 4
    assert term in " ".join(book[-1].extract_text().split())


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
def test_every_scenario_has_a_clean_kit(run, scenario):
    run("kit", reference(scenario), "--lang", "fr", "--ink", "--scenery", "cards", "-o", "k.svg")
    for page in Path().glob("*.svg"):
        assert not pages.blemishes(page)
        assert all(map(pages.is_grey, pages.colours(page)))


@pytest.mark.parametrize(
    ("change", "count"),
    [
        ({"name": "Ours"}, 4),
        ({"play_aid": "none"}, 1),
        ({"play_aid": None}, 4),
        ({"name": "Ours", "play_aid": None}, 1),
    ],
)
def test_the_scenario_says_whether_it_has_the_play_aid(run, write, change, count):
    run("kit", write(read(SCENARIOS / "vault-rental.yaml") | change), "-o", "k.pdf")
    assert len(PdfReader("k.pdf").pages) == count


def test_the_play_aid_lists_a_banker_s_walks_in_centimetres(run):
    run("kit", "--units", "cm", "--lang", "fr", "-o", "cm.pdf")
    assert "7,6 cm sur un 1 ; 10,2 cm sur un 2" in pages.words("cm.pdf")
    run("kit", "-o", "in.pdf")
    assert "1 in for each pip, plus 2 in" in pages.words("in.pdf")
