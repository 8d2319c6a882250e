from collections import Counter

import numpy as np
import pages
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setupgen.draw.typesetting import distinctly_shortened, width_of, wrapped

BARE = {"table": [24, 24], "rules": [], "token": {"circle": 1}}


@pytest.mark.parametrize("order", [1, -1])
def test_a_small_piece_lies_on_a_large_one_whose_outline_shows_through(run, write, order):
    scenery = [
        {"id": "small", "rect": [4, 4], "at": [12, 12], "colour": "#ff0000"},
        {"id": "large", "rect": [12, 8], "at": [12, 12], "colour": "#0000ff"},
    ][::order]
    run("render", write({"scenario": BARE, "scenery": scenery}), "--no-measures", "-o", "a.svg")
    paths = list(pages.root("a.svg").iter(f"{pages.SVG}path"))
    large, small = [it for it in paths if it.get("fill") in ("#ff0000", "#0000ff")][:2]
    assert (large.get("fill"), small.get("fill")) == ("#0000ff", "#ff0000")
    later = paths[paths.index(small) :]
    assert [it.get("d") for it in later if it.get("stroke-dasharray")] == [large.get("d")]
    xs, ys = np.reshape(pages.numbers(small.get("d")), (-1, 2)).T
    label = next(it for it in pages.texts("a.svg") if it.text == "large")
    assert not (
        label.left < max(xs) and label.right > min(xs) and min(ys) < label.bottom < max(ys) + 2
    )


def test_a_token_on_an_objective_leaves_it_in_sight(run, write):
    scenario = BARE | {"objectives": [{"id": "pot", "circle": 1, "at": [12, 12]}]}
    layout = {"scenario": scenario, "tokens": [{"at": [12, 12]}]}
    run("render", write(layout), "--no-measures", "-o", "a.svg")
    emblems = [it.get("transform") for it in pages.root("a.svg") if it.get("transform")]
    under, over = (pages.numbers(it)[2] for it in emblems[:2])
    assert over < 0.7 * under


def test_the_midline_runs_over_the_scenery(run, write):
    run(
        "render",
        write({"scenery": [{"rect": [6, 6], "at": [6, 18], "colour": "#ff0000"}]}),
        "-o",
        "a.svg",
    )
    paints = [it.get("stroke-dasharray") or it.get("fill") for it in pages.root("a.svg")]
    assert paints.index("#ff0000") < paints.index("3 1.2 .5 1.2")


@pytest.mark.parametrize(
    "pattern",
    ["northern-watchtower-ruin-{}", "northern-watch-{}-tower-of-the-king", "{}" + "W" * 30],
)
def test_long_ids_stay_distinct_and_are_the_same_in_the_list(run, write, pattern):
    ends = ["1", "2", "10", "11", "east", "easter"]
    scenery = [
        {"id": pattern.format(end), "rect": [5, 3], "at": [6 + n % 2 * 12, 4 + n // 2 * 8]}
        for n, end in enumerate(ends)
    ]
    run("render", write({"scenario": BARE, "scenery": scenery}), "-o", "a.svg")
    bold = (it.text for it in pages.root("a.svg") if it.get("font-weight"))
    assert list(Counter(text for text in bold if "…" in text).values()) == [2] * len(ends)
    assert not pages.blemishes("a.svg")


@given(st.lists(st.text("aW-1", max_size=30), max_size=20))
def test_different_texts_are_never_shortened_alike(texts):
    short = distinctly_shortened(texts, 7, 1, True)
    assert len(set(short)) == len(set(texts)) == len(set(zip(texts, short, strict=True)))
    assert all(width_of(text, 1, True) <= 7.01 for text in short)


def test_a_shortened_id_keeps_the_whole_word_that_sets_it_apart():
    ids = ["maison-du-nord-gauche", "maison-du-nord-droite", "grande-ruine-11", "grande-ruine-12"]
    ends = [it.partition("…")[2] for it in distinctly_shortened(ids, 7, 1, True)]
    assert ends == ["gauche", "droite", "11", "12"]


@pytest.mark.parametrize("width", range(10, 24))
def test_a_line_never_breaks_inside_a_measurement(width):
    measures = ["ouest 45,7,", "sud 7½ in,", "4 × 3″,", "taille 3,", "east 2 1/2 in"]
    lines = wrapped(" ".join(measures), width, 1)
    assert all(any(measure in line for line in lines) for measure in measures)
