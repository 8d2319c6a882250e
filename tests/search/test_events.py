import shutil
from collections import Counter
from pathlib import Path

import pages
import pytest
from pypdf import PdfReader
from referee import broken, read
from samples import CASES, EXAMPLES, barns

import setupgen
from setupgen.store.loading import load_collection

CLUB = str(EXAMPLES / "club.csv")
BLITZ = {"seed": 3, "tables": 2, "scenery": CLUB, "rounds": ["blitz-jin-posts", "blitz-fire"]}


@pytest.fixture
def pack(run, write):
    """Print some of an event's pages, and return its layouts by table and round."""

    def pack(event, *options, folder="out", only="lists"):
        options += ("--pages", only) if only else ()
        run("pack", write(event, "event.yaml"), "-o", "pack.pdf", "--layouts", folder, *options)
        files = Path(folder).glob("table-*-round-*.yaml")
        return {tuple(map(int, file.stem.split("-")[1::2])): read(file) for file in files}

    return pack


def standing(layout):
    return sorted((piece["name"], piece["at"], piece["angle"]) for piece in layout["scenery"])


def test_a_pack_is_complete_numbered_and_bookmarked(pack):
    layouts = pack(BLITZ | {"name": "Open"}, only=None)
    book = PdfReader("pack.pdf")
    texts = [" ".join(page.extract_text().split()) for page in book.pages]
    assert len(texts) == 2 + 2 * len(layouts) == 10
    for (table, round), layout in layouts.items():
        page = 3 + 2 * (2 * table + round - 3)
        assert not broken(layout, BLITZ["rounds"][round - 1])
        assert texts[page - 1].endswith(f"Table {table} · Round {round} · page 1 of 1")
        assert texts[page].endswith(f"Table {table} · Round {round} · Players’ map · page 1 of 1")
        assert f"Table {table}, round {round}" in texts[page - 1]
        assert ("Scale 1:" in texts[page - 1], "Players’ map" in texts[page]) == (True, True)
    assert "The club’s total 12 pieces" in texts[1]
    tops = {it.title: book.get_destination_page_number(it) for it in book.outline if "/Title" in it}
    assert tops == {"Overview": 0, "Packing lists": 1, "Table 1": 2, "Table 2": 6}


@pytest.mark.sweep
@pytest.mark.usefixtures("no_workers")
@pytest.mark.parametrize("last", ["blitz-conquest", "blitz-oracles"])
def test_the_club_is_shared_evenly_and_scenery_that_stays_suits_every_round(pack, last):
    rounds = ["blitz-jin-posts", "blitz-fire", last]
    layouts = pack(BLITZ | {"tables": 6, "rounds": rounds, "scenery_stays": True})
    for (table, round), layout in layouts.items():
        assert not broken(layout, rounds[round - 1])
        assert standing(layout) == standing(layouts[table, 1])
    boxes = [setupgen.load(f"out/table-{table}-round-1.yaml").scenery for table in range(1, 7)]
    used = Counter(piece.name for box in boxes for piece in box)
    assert used <= Counter(piece.name for piece in load_collection(CLUB).pieces)
    areas = [sum(piece.shape.area for piece in box) for box in boxes]
    assert max(areas) < 1.06 * min(areas)
    for size in (2, 3, 4):
        counts = [sum(piece.size == size for piece in box) for box in boxes]
        assert max(counts) - min(counts) <= 1


@pytest.mark.slow
def test_worker_processes_print_the_same_pack(run, write):
    event = write(BLITZ | {"tables": 6, "rounds": ["blitz-fire"]})
    run("pack", event, "-o", "a.pdf")
    setupgen.pack(event, "b.pdf", layouts="out")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("stays", [False, True])
def test_a_table_or_a_round_added_at_the_end_disturbs_nothing(pack, stays):
    event = BLITZ | {"scenery_stays": stays}
    before = pack(event)
    after = pack(event | {"tables": 3, "rounds": [*event["rounds"], "blitz-conquest"]})
    assert len(after) == 9
    assert {key: after[key] for key in before} == before


def test_a_round_that_forces_a_move_leaves_the_other_pieces(pack):
    event = {"seed": 1, "tables": 3, "rounds": ["clover-fields"], "scenery_stays": True}
    before = pack(event, folder="before")
    shutil.copytree("before", "out")
    after = pack(event | {"rounds": ["clover-fields", "vault-rental"]})
    for key, layout in before.items():
        report = setupgen.validate(
            setupgen.load(f"before/table-{key[0]}-round-1.yaml", scenario="vault-rental")
        )
        in_the_way = {finding.items[0] for finding in report.errors}
        stayed = [piece for piece in standing(layout) if piece in standing(after[key])]
        assert len(stayed) == 8 - len(in_the_way)


def test_a_table_may_have_its_own_scenery_or_a_fixed_layout(pack, write):
    tables = [{"name": "Guest", "scenery": write(barns(9), "own.yaml")}, {"layout": "crossroads"}]
    layouts = pack({"seed": 1, "tables": tables, "rounds": ["vault-rental", "clover-fields"]})
    assert not any(map(broken, layouts.values()))
    assert {piece["name"] for piece in layouts[1, 2]["scenery"]} == {"Barn"}
    assert layouts[1, 2]["name"]["fr"] == "Table 1, ronde 2 (Guest)"
    fixed = setupgen.load("crossroads")
    assert setupgen.load("out/table-2-round-1.yaml").tokens == fixed.tokens
    assert setupgen.load("out/table-2-round-2.yaml").scenery == fixed.scenery


@pytest.mark.parametrize("fair", ["balance", "symmetric"])
def test_an_event_can_be_fair(pack, fair):
    layouts = pack(BLITZ | {fair: True, "scenery_stays": True})
    figures = [setupgen.analyse(file)["imbalance"] for file in Path("out").glob("*.yaml")]
    assert len(figures) == len(layouts) == 4
    assert max(figures) <= (0.05 if fair == "balance" else 0.01)


@pytest.mark.slow
def test_an_edited_layout_is_kept_and_printed(pack):
    first = pack(BLITZ)
    file = Path("out/table-1-round-2.yaml")
    file.write_bytes(edited := file.read_bytes().replace(b"id: A, name: ", b"id: A, name: Edited "))
    second = pack(BLITZ | {"seed": 4}, only=None)
    assert file.read_bytes() == edited
    assert "Edited" in pages.words("pack.pdf")
    assert second[1, 1] != first[1, 1]
    assert pack(BLITZ, "--force") == first


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"tables": 8}, 1, "need 48 pieces of scenery, 6 each, and it has 40 free: 8 missing"),
        ({"pieces": 5}, 1, "Table 1: 5 pieces of scenery would break the rule scenery-count"),
        ({"rounds": ["blitz-fir"]}, 2, "event.yaml:4: there is no file or built-in scenario"),
        ({"scenery": "clb.csv"}, 2, "event.yaml:3: the collection clb.csv: there is no such"),
        ({"tables": [{"layout": "crossroads"}]}, 2, "event.yaml:3: table 1 cannot use crossroads"),
        ({"rounds": ["blitz-fire", "vault-rental"], "scenery_stays": True}, 2, "different sizes"),
        (
            {"tables": [{"layout": str(CASES / "layouts/gap-short.yaml")}], "rounds": 1},
            1,
            "B is 2.9 in from A",
        ),
    ],
)
def test_a_problem_is_reported_before_anything_is_written(run, write, change, status, words):
    event = write(BLITZ | change, "event.yaml")
    assert words in run("pack", event, "-o", "a.pdf", "--layouts", "out", status=status).stderr
    assert [file.name for file in Path().iterdir()] == ["event.yaml"]


@pytest.mark.parametrize("large", ["rect,7,5", "rect,30,0.3"])
def test_pieces_that_do_not_suit_stay_on_the_shelf(pack, write, large):
    club = write(f"name,shape,width,depth,count\nHut,rect,3,2,12\nHall,{large},12\n", "c.csv")
    layouts = pack(BLITZ | {"scenery": club, "rounds": ["blitz-oracles"]})
    assert {piece["name"] for it in layouts.values() for piece in it["scenery"]} == {"Hut"}


def test_a_table_that_names_the_club_s_collection_takes_a_share_of_it(run, write):
    event = {"scenery": write(barns(8), "c.yaml"), "tables": [{}, {"scenery": "./c.yaml"}]}
    assert "8 missing" in run("pack", write(event), "-o", "a.pdf", status=1).stderr


def test_a_copied_layout_is_kept_and_packed_for(pack, write):
    event = BLITZ | {
        "scenery": write({"pieces": [{"circle": 2, "count": 6}, {"rect": [3, 2], "count": 18}]})
    }
    pack(event)
    copy = Path("out/table-2-round-2.yaml")
    copy.write_bytes(text := Path("out/table-1-round-2.yaml").read_bytes())
    pack(event, only=None)
    assert copy.read_bytes() == text
    assert pages.words("pack.pdf").count("Table 2, round 2") == 2
    assert "Not from the club" not in pages.words("pack.pdf")


def test_long_names_never_hide_the_round_or_the_scenario(pack):
    pack(BLITZ | {"name": "Open " * 40, "tables": ["Lent by the Dragons " * 9]}, only=None)
    last = " ".join(PdfReader("pack.pdf").pages[-1].extract_text().split())
    assert "Table 1, round 2" in last
    assert "Blitz: Fire · Players’ map" in last


@pytest.mark.usefixtures("no_workers")
@pytest.mark.sweep
@pytest.mark.parametrize("units", ["in", "cm"])
def test_scenery_that_stays_has_the_same_numbers_on_every_sheet(pack, units):
    rounds = ["blitz-jin-posts", "blitz-fire", "blitz-conquest"]
    pack({"seed": 6, "tables": 6, "rounds": rounds, "scenery_stays": True}, "--units", units)
    for table in range(1, 7):
        first, second, third = (
            [it for it in setupgen.measure(file, units=units)["items"] if it["group"] == "scenery"]
            for file in Path("out").glob(f"table-{table}-*")
        )
        assert first == second == third


def test_every_page_of_a_table_says_that_sight_was_not_measured(run, write):
    event = {"seed": 1, "tables": 1, "balance": True, "scenery": write(barns(8), "club.yaml")}
    said = run("pack", write(event), "-o", "pack.pdf", "--layouts", "out").stderr
    why = "may not be balanced, as sight is not measured for pieces with no size or height"
    overview, _, sheet, chart = (
        " ".join(it.extract_text().split()) for it in PdfReader("pack.pdf").pages
    )
    assert all(why in text for text in (said, overview, sheet, chart))
    assert "nobody can reach" not in said + overview
    assert "100% ?" in run("analyse", "out/table-1-round-1.yaml").stdout
