"""Sections that are laid end to end."""

import json
from collections import Counter
from pathlib import Path

import pages
import pytest
import shapely
from referee import broken, read

import setupgen

RIVER = {"name": "River section", "kind": "river", "rect": [6, 2.5], "size": 0, "joins": "river"}
BRIDGE = {"name": "Bridge", "kind": "bridge", "rect": [3, 2.5], "size": 1, "joins": "river"}
WALL = {"name": "Wall section", "kind": "wall", "rect": [3, 0.75], "size": 2, "joins": "wall"}
COTTAGE = {"name": "Cottage", "kind": "building", "rect": [5, 4], "size": 4}


def box(rivers=2, bridges=1, walls=4, cottages=9):
    counts = zip((RIVER, BRIDGE, WALL, COTTAGE), (rivers, bridges, walls, cottages), strict=True)
    return {"pieces": [piece | {"count": count} for piece, count in counts]}


def used(layout):
    return Counter(it["name"] for piece in layout["scenery"] for it in piece.get("parts", [piece]))


def test_sections_make_one_piece_with_the_bridge_between_them():
    walls = set()
    for seed in range(8):
        layout = setupgen.generate(scenery=box(), seed=seed)
        runs = {piece.name: piece for piece in layout.scenery if piece.parts}
        assert {piece.name for piece in layout.scenery} == {"River", "Wall", "Cottage"}
        assert [it.kind for it in runs["River"].parts] == ["river", "bridge", "river"]
        for run in runs.values():
            grounds = [part.footprint.outline for part in run.placed_parts]
            assert shapely.union_all(grounds).area == pytest.approx(sum(it.area for it in grounds))
            assert max(shapely.distance(grounds[:-1], grounds[1:])) < 0.001
        walls.add(len({part.angle for part in runs["Wall"].parts}))
    assert walls == {1, 2}


@pytest.mark.parametrize(("cottages", "alone"), [(7, 0), (6, 0), (4, 4)])
def test_a_section_stands_alone_only_when_it_must_and_a_bridge_never(cottages, alone):
    with pytest.warns(UserWarning, match="two sections to stand between: 1 × Bridge"):
        layout = setupgen.generate("clover-fields", scenery=box(0, 1, 4, cottages), seed=1)
    names = Counter(piece.name for piece in layout.scenery)
    assert (names["Wall section"], names["Bridge"]) == (alone, 0)


def test_the_sheet_shows_the_order_and_a_kept_run_uses_up_its_sections(run, write):
    owned = write(box(), "box.yaml")
    run("generate", "--scenery", owned, "--seed", 1, "--no-tokens", "-o", "a.yaml", "-o", "a.pdf")
    assert "in order: River section, Bridge, River section" in pages.words("a.pdf")
    run("generate", "--keep", "a.yaml", "--scenery", owned, "--pieces", "all", "-o", "b.json")
    assert used(read("b.json")) == {
        "River section": 2,
        "Bridge": 1,
        "Wall section": 4,
        "Cottage": 9,
    }


def test_an_event_counts_each_section(run, write):
    event = write({"seed": 1, "tables": 2, "scenery": "box.yaml", "layouts": "out"}, "event.yaml")
    changed = []
    for walls in (4, 4, 3):
        write(box(4, 2, walls, 14), "box.yaml")
        said = run("pack", event, "-o", "a.pdf", "--pages", "lists", "--json")
        changed.append(sum(it["changed"] for it in json.loads(said.stdout)["tables"]))
        layouts = [read(file) for file in Path("out").glob("*.yaml")]
        total = sum(map(used, layouts), Counter())
        assert total["Wall section"] == walls
        assert not any(map(broken, layouts))
        assert not any(it["name"] == "Bridge" for layout in layouts for it in layout["scenery"])
        assert "× River section" in pages.words("a.pdf")
    assert changed == [2, 0, 1]
    assert "(Wall) is laid again: Wall section, Wall section, Wall section" in said.stderr


def test_a_spreadsheet_may_have_joins_and_one_without_gets_a_hint(run, write):
    rows = "Wall,wall,3,1,4,wall\nHut,building,5,4,9,\n"
    for heading, has_hint in (("joins", False), ("maker", True)):
        sheet = write(f"name,kind,width,depth,count,{heading}\n{rows}", "box.csv")
        said = run("generate", "--scenery", sheet, "--seed", 1, "-o", "a.json").stderr
        assert ("under `joins`" in said) is has_hint


def test_a_symmetric_table_has_its_runs_in_pairs(run, write):
    options = "--symmetric", "--pieces", 8, "--seed", 1, "-o", "a.json"
    said = run("generate", "clover-fields", "--scenery", write(box(5, 2, 4, 4)), *options).stderr
    assert used(read("a.json")) == {
        "River section": 4,
        "Bridge": 2,
        "Wall section": 4,
        "Cottage": 4,
    }
    assert "two runs alike: 1 × River section" in said


def test_a_lone_table_of_an_event_gets_the_river_and_every_other_kind(write):
    hills = {"kind": "hill", "oval": [7, 5], "count": 2}
    club = write({"pieces": [*box(cottages=7)["pieces"], hills]}, "club.yaml")
    event = {"seed": 1, "tables": 1, "scenery": club}
    _, file = setupgen.pack(write(event, "event.yaml"), "a.pdf", layouts="out", pages="lists")
    kinds = {piece.kind for piece in setupgen.load(file).scenery}
    assert kinds == {"river", "wall", "building", "hill"}


def test_the_hint_names_two_river_sections_as_well_as_walls(run, write):
    counts = {"house": 8, "river": 2, "wall": 3}
    box = write({"pieces": [{"kind": it, "rect": [5, 2], "count": n} for it, n in counts.items()]})
    said = run("generate", "--scenery", box, "--seed", 1, "-o", "a.json").stderr
    assert "2 pieces of kind river and 3 pieces of kind wall" in said


def test_a_symmetric_event_names_what_has_no_twin(run, write):
    box = write({"pieces": [{"rect": [5, 4], "count": 8}, {"name": "Mill", "circle": 5}]}, "b.yaml")
    event = write({"seed": 1, "tables": 1, "symmetric": True, "scenery": box})
    assert "left out for lack of a twin: 1 × Mill" in run("pack", event, "-o", "a.pdf").stderr
