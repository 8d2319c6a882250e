"""The drawn geometry, read back from the pages."""

import math
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pages
import pytest
from building import marks_of
from samples import CASES, EXAMPLES, barns

import setupgen

FRACTIONS = {
    " 1/4": "¼",
    " 1/2": "½",
    " 3/4": "¾",
    " 1/8": "⅛",
    " 3/8": "⅜",
    " 5/8": "⅝",
    " 7/8": "⅞",
}


def fitted(ticks, scale, length):
    """Return the line from inches to the page. Each number must count from its nearer edge."""
    value, at = ticks[0]
    for start in (at - scale * value, at - scale * (length - value)):
        inches = [(at - start) / scale for _, at in ticks]
        if np.allclose([min(it, length - it) for it in inches], [it for it, _ in ticks], atol=0.02):
            return scale, start
    raise AssertionError(ticks)


class Drawn:
    """A page with a map, whose place on the table is found from the numbers along its sides."""

    def __init__(self, path, size):
        self.texts = pages.texts(path)
        ruler = [
            it for it in pages.root(path) if it.get("font-size") == "2.4" and it.text.isdigit()
        ]
        ruler = [it for it in ruler if it.get("fill") == "#595959"]
        top, left = (min(float(it.get(key)) for it in ruler) for key in "yx")
        across = [(int(it.text), float(it.get("x"))) for it in ruler if float(it.get("y")) == top]
        up = [
            (int(it.text), float(it.get("y")) - 0.84) for it in ruler if float(it.get("x")) == left
        ]
        ratio = float(pages.words(path).partition("Scale 1:")[2].split()[0])
        self.fits = [
            fitted(ticks, way * 25.4 / ratio, length)
            for ticks, way, length in zip((across, up), (1, -1), size, strict=True)
        ]
        data = (
            it.get("d") for it in pages.root(path) if it.get("stroke-width") in ("0.22", "0.14")
        )
        self.lines = [np.reshape(pages.numbers(it), (2, 2)) for it in data if it.count("L") == 1]
        self.is_detail = any("detail, with" in it.text for it in self.texts)
        self.boxes = [
            [float(it.get(key)) for key in ("x", "y", "width", "height")]
            for it in pages.root(path)
            if it.tag.endswith("rect") and it.get("rx")
        ]

    def place(self, point):
        return np.array([np.polyval(fit, at) for fit, at in zip(self.fits, point, strict=True)])

    def has_line(self, point, foot, number):
        start, end = self.place(point), self.place(foot)
        length = math.dist(start, end)

        def ends_well(stop):
            on_the_way = math.dist(start, stop) + math.dist(stop, end) < length + 0.01
            return math.dist(stop, end) < 0.1 or (self.is_detail and on_the_way)

        drawn = any(math.dist(a, start) < 0.1 and ends_well(b) for a, b in self.lines)
        near = (it.text for it in self.texts if math.dist(it[1:3], start) < 45)
        return (drawn or length < 0.05) and number in (it.lstrip("←↑→↓") for it in near)


def assert_every_mark_has_its_line(run, file, *options):
    run("render", file, *options, "-o", "map.svg")
    files = sorted(Path().glob("map*.svg"), key=lambda it: (len(it.name), it.name))
    layout = setupgen.load(file)
    marks, size = marks_of(run, file), (layout.scenario.width, layout.scenario.depth)
    maps = [Drawn(it, size) for it in files if "Scale 1:" in pages.words(it)]
    seconds = re.findall(r"\b[A-Z]+\d*/([A-Z]+\d*)\b", pages.words(files[0]))
    for item in (it for it in layout.items if it.id not in seconds):
        for mark in marks[item.id]:
            x, y = item.position(mark["point"])
            if item.is_measured_to_sides:  # The line meets the outline where it reaches furthest.
                axis = mark["edge"] in ("south", "north")
                ring = np.array(item.footprint.outline.exterior.coords)
                along = ring[:, int(axis)]
                side = min(along.min(), along.max(), key=lambda it: abs(it - (x, y)[axis]))
                touching = ring[abs(along - side) < 1e-6]
                x, y = (touching.min(axis=0) + touching.max(axis=0)) / 2
            foot = {"west": (0, y), "east": (size[0], y), "south": (x, 0), "north": (x, size[1])}
            number = re.sub(
                r" ?\d/\d\b", lambda it: FRACTIONS.get(" " + it[0].strip()), mark["printed"][:-3]
            )
            assert any(it.has_line((x, y), foot[mark["edge"]], number) for it in maps), (
                item.id,
                mark,
            )
    for page in maps:
        for (x, y, w, h), (u, v, a, b) in combinations(page.boxes, 2):
            assert not (x < u + a and u < x + w and y < v + b and v < y + h)
    assert not [found for it in files if (found := pages.blemishes(it))]
    return maps


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    "scenario",
    ["vault-rental", "blitz-oracles", "founts-alchemic", EXAMPLES / "scenarios/ruined-city.yaml"],
    ids=lambda it: Path(it).stem,
)
def test_a_generated_table_has_all_its_lines_on_one_map(run, scenario, seed):
    run("generate", scenario, "--seed", seed, "-o", "a.yaml")
    paper = ("a4", "letter")[seed % 2]
    assert len(assert_every_mark_has_its_line(run, "a.yaml", "--paper", paper)) == 1


def test_a_token_is_drawn_over_every_line_and_dot(run):
    run("generate", "blitz-fire", "--scenery", EXAMPLES / "club.csv", "--seed", 1, "-o", "a.svg")
    drawn = list(pages.root("a.svg"))
    lines = [n for n, it in enumerate(drawn) if it.get("stroke-width") in ("0.22", "0.14")]
    tokens = [n for n, it in enumerate(drawn) if "scale" in it.get("transform", "")][:7]
    dots = [n for n, it in enumerate(drawn) if it.get("r") == "0.75" and n < tokens[-1]]
    assert len(dots) > 3 and max(lines + dots) < min(tokens)


def test_a_crowded_table_whose_lines_run_through_other_points(run, write):
    run("generate", "--scenery", write(barns(20)), "--pieces", "all", "--seed", 1, "-o", "a.yaml")
    assert_every_mark_has_its_line(run, "a.yaml")


def heap(columns, rows, step):
    return [
        {"l_shape": [3, 2, 0.5], "at": [2.5 + x * step, 2.5 + y * step], "angle": 25 * (x + 3 * y)}
        for x in range(columns)
        for y in range(rows)
    ]


def test_tokens_go_to_a_detail_page_when_the_scenery_fills_the_map(run, write):
    scenery = heap(6, 4, 8)
    tokens = [{"owner": "south", "at": [x, y + 4]} for x, y in (it["at"] for it in scenery[:12])]
    front, detail = assert_every_mark_has_its_line(
        run, write({"scenery": scenery, "tokens": tokens})
    )
    assert (len(front.lines) > 60, len(detail.lines), detail.is_detail) == (
        True,
        2 * (12 + 3),
        True,
    )
    assert any("detail pages" in it.text for it in front.texts)


@pytest.mark.parametrize("ink", [(), ("--ink",)])
def test_a_very_busy_table_is_drawn_larger_in_parts(run, write, ink):
    layout = {"scenario": {"table": [48, 36], "rules": []}, "scenery": heap(11, 8, 4.3)}
    front, *details = assert_every_mark_has_its_line(run, write(layout), *ink)
    assert not front.lines
    assert len(details) == 4
    assert all(it.fits[0][0] > 1.8 * front.fits[0][0] for it in details)


@pytest.mark.parametrize("name", ["trenches", "overhang", "wall-on-base", "objective-on-a-wall"])
def test_tables_that_were_laid_by_hand(run, name):
    assert_every_mark_has_its_line(run, CASES / f"real/{name}.yaml")
