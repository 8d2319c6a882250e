"""Tables with a theme each, that differ in looks and match in what matters."""

import json
import math
from collections import Counter
from functools import partial
from itertools import combinations, pairwise
from pathlib import Path

import pages
import pytest
import segno
from pypdf import PdfReader
from referee import broken, read

import setupgen
from setupgen.cli.generate_command import generate
from setupgen.formats.table_options import TABLE_OPTIONS
from setupgen.measures.likeness import ALIKE, difference, pattern_of

CLUB = """name,theme,width,depth,height,count,box
Barn,Farm,3.5,2.5,3,6,Shed
Cart,Farm,3,1.5,1,8,Shed
Silo,farm,3,3,7,1,Loft
Tent,Camp,3.5,2.5,3,6,Trunk
Logs,Camp,3,1.5,1,6,Trunk
Stores,Camp,2.5,2,1,1,Attic
"""
THEMES = {it.split(",")[0]: it.split(",")[1].title() for it in CLUB.splitlines()}
ROUNDS = ["blitz-conquest", "blitz-fire", "blitz-oracles"]


@pytest.fixture
def pack(run, write):
    event = {"seed": 1, "tables": 4, "scenery": write(CLUB, "club.csv"), "layouts": "tables"}
    event |= {"rounds": ["blitz-fire"], "scenery_stays": True, "tokens": False}

    def pack(*options, status=0, only=None, **keys):
        event.update(keys)
        options += ("--pages", only) if only else ()
        file = write({key: it for key, it in event.items() if it is not None}, "event.yaml")
        return " ".join(run("pack", file, "-o", "a.pdf", *options, status=status).output.split())

    return pack


@pytest.fixture
def deal(pack):
    """The same, for a test that reads no page."""
    return partial(pack, only="lists")


def file(table, round=1):
    return Path(f"tables/table-{table}-round-{round}.yaml")


def saved():
    return {it.name: it.read_bytes() for it in Path("tables").glob("*.yaml")}


def names(table):
    return Counter(it["name"] for it in read(file(table))["scenery"])


def themes(table):
    return {THEMES[it] for it in names(table)}


def texts(path="a.pdf"):
    return [" ".join(it.extract_text().split()) for it in PdfReader(path).pages]


@pytest.mark.parametrize("heading", ["theme", "Thème", "set", "Biome"])
def test_a_theme_is_a_column_or_a_key_in_any_case(run, write, heading):
    rows = f"name;{heading};width (in);depth (in)\nA;Farm / Camp.;2;2\nB;tous;2;2\n"
    listed = run("list", write(rows, "a.csv")).stdout
    assert listed.count("theme: ") == 1 and "theme: Farm + Camp" in listed
    write({"pieces": [{"rect": [2, 2], "theme": ["Farm", "Camp"]}]}, "a.yaml")
    assert "theme: Farm + Camp" in run("list", "a.yaml").stdout


def test_generate_gives_a_table_one_theme_and_names_it(run, write):
    options = ["generate", "blitz-fire", "--scenery", write(CLUB + "Rock,,2,2,1,1,\n", "c.csv")]
    run(*options, "--seed", 1, "--count", 2, "-o", "{n}.yaml", "-o", "{n}.svg")
    run(*options, "--theme", "CAMP", "-o", "3.yaml", "-o", "3.svg")
    found = []
    for n in (1, 2, 3):
        (theme,) = {THEMES.get(it["name"]) for it in read(f"{n}.yaml")["scenery"]} - {None}
        assert f"theme: {theme}" in pages.words(f"{n}.svg")
        found.append(theme)
    assert set(found[:2]) == {"Farm", "Camp"} and found[2] == "Camp"
    assert "did you mean Camp?" in run(*options, "--theme", "Cmap", status=2).output


@pytest.mark.parametrize("seed", [1, 2])
def test_generate_takes_the_theme_that_can_give_the_sight(run, write, seed):
    rows = "name,theme,width,depth,height,count\nBarn,Farm,5,4,4,12\nLogs,Camp,5,4,0.5,12\n"
    options = ["--sight", "20-45%", "--effort", 0.1, "--seed", seed, "-o", "a.yaml"]
    run("generate", "--scenery", write(rows, "c.csv"), *options)
    assert {it["name"] for it in read("a.yaml")["scenery"]} == {"Barn"}


def test_a_theme_that_runs_short_says_by_how_much_and_borrows_no_more(run, write):
    club = write(CLUB + "Igloo,Snow,3,3,3,4,\n", "c.csv")
    said = run("generate", "blitz-fire", "--scenery", club, "--theme", "snow", "-o", "a.yaml")
    assert "snow is 2 pieces short, so it borrows from Farm" in said.output
    assert [it["name"] for it in read("a.yaml")["scenery"]].count("Igloo") == 4


def test_themes_are_shared_out_to_suit_the_stock_and_the_showpiece_is_used(pack):
    assert "short" not in pack()
    assert [len(themes(n)) for n in (1, 2, 3, 4)] == [1] * 4
    assert Counter(min(themes(n)) for n in (1, 2, 3, 4)) == {"Farm": 2, "Camp": 2}
    assert sum(names(n)["Silo"] for n in (1, 2, 3, 4)) == 1
    sheets = [it for it in texts() if "theme: " in it]
    assert [f"theme: {min(themes(n))}" in it for n, it in enumerate(sheets, 1)] == [True] * 4


def test_only_the_last_table_of_a_short_theme_mixes(deal):
    said = deal(tables=[{"theme": "camp"}] * 3)
    assert [themes(n) for n in (1, 2, 3)] == [{"Camp"}, {"Camp"}, {"Camp", "Farm"}]
    assert "table 3: the theme camp is 5 pieces short" in said


def test_naming_a_table_s_theme_deals_it_again_only_if_it_has_another(deal):
    deal(tables=2)
    before, own = saved(), min(themes(1))
    deal(tables=[{"theme": own}, {}])
    assert saved() == before
    assert "for the new theme" in deal(tables=[{"theme": own}, {"theme": own}])
    assert themes(2) == {own} and file(1).read_bytes() == before[file(1).name]


def test_a_table_draws_on_as_few_boxes_as_it_can(pack, write):
    rows = [f"{name},3,2,3,3,{box}" for name in ("Hut", "Wall") for box in "AB"]
    write("\n".join(["name,width,depth,height,count,box", *rows[::-1][1:], rows[-1]]), "club.csv")
    pack(tables=2, only="lists")
    first, second, _ = texts()[0].partition("The club’s total")[0].split("Table ")[::-1]
    assert [(" A " in it) + (" B " in it) for it in (first, second)] == [1, 1]


def test_a_folder_from_before_themes_keeps_every_table(deal, write):
    write(CLUB.replace("theme", "notes"), "club.csv")
    deal()
    record = json.loads(Path("tables/event.json").read_text())
    for table in record["tables"]:
        del table["theme"], table["options"], table["lost"]
    write(json.dumps(record), "tables/event.json")
    before = saved()
    assert any(len(themes(n)) > 1 for n in (1, 2, 3, 4))
    write(CLUB, "club.csv")
    assert "short" not in deal()
    assert saved() == before


@pytest.mark.usefixtures("no_workers")
def test_tables_differ_and_match_and_the_overview_says_so_in_words(pack):
    pack(tables=8, scenery=None, rounds=1, only="overview")
    tables = [setupgen.load(file(n)) for n in range(1, 9)]
    assert min(difference(*map(pattern_of, it)) for it in combinations(tables, 2)) >= ALIKE
    seen = [sum(setupgen.analyse(it)["sight"].values()) / 2 for it in tables]
    assert max(seen) - min(seen) < 0.1
    assert "They match in sight and in cover." in texts()[0] and "0." not in texts()[0]


def test_a_half_turn_is_no_difference():
    pattern = ((0.1, 0.9), (-0.7, 0.3), (0.5, -0.2))
    assert difference(pattern, tuple((-x, -y) for x, y in pattern[::-1])) == 0
    assert difference(pattern, tuple((x + 0.1, y) for x, y in pattern)) == pytest.approx(0.1)


def test_rules_that_force_one_pattern_are_named_and_moves_open_the_middle(pack, deal):
    said = deal(tables=2, rounds=ROUNDS)
    assert "(scenery-objective, rounds 2 and 3). Add `may_move: 2`" in said
    assert "may_move" not in pack(may_move=2)
    printed = " ".join(texts())
    for table in (1, 2):
        games = [read(file(table, n))["scenery"] for n in (1, 2, 3)]
        assert not any(broken(file(table, n)) for n in (1, 2, 3))
        assert min(math.dist(it["at"], (12, 12)) for it in games[0]) < 3.5
        for before, after in pairwise(games):
            moved = [it for it in after if it not in before]
            assert len(moved) <= 2
            assert all(f"Move {it['id']} ({it['name']}) to" in printed for it in moved)
    before = saved()
    deal()
    assert saved() == before
    deal(played=1, lost=[{"table": 1, "piece": next(iter(names(1)))}])
    games = [read(file(1, n))["scenery"] for n in (2, 3)]
    assert len([it for it in games[1] if it not in games[0]]) <= 2
    assert all(saved()[file(2, n).name] == before[file(2, n).name] for n in (1, 2, 3))


def test_pieces_may_move_when_no_one_arrangement_suits_the_rounds(deal, write):
    centre = {"regions": {"middle": {"circle": 2, "at": [12, 12]}}}
    rule = {"id": "middle", "count": "scenery", "in": "middle", "exactly": 1}
    write({"extends": "blitz-conquest", **centre, "rules": [rule]}, "hill.yaml")
    deal(tables=1, scenery=None, rounds=["hill.yaml", "blitz-fire"], may_move=2)
    first, second = (read(file(1, n))["scenery"] for n in (1, 2))
    assert 1 <= len([it for it in second if it not in first]) <= 2
    assert all(setupgen.validate(file(1, n)).legal for n in (1, 2))


def test_a_loss_falls_on_its_table_and_the_reprint_names_the_substitute_s_box(pack, once):
    once("farms-and-camps", pack)
    before, spare = saved(), Counter({"Tent": 6, "Logs": 6, "Stores": 1})
    table = max(n for n in (1, 2, 3, 4) if themes(n) == {"Camp"})
    (substitute,) = spare - sum(map(names, (1, 2, 3, 4)), Counter())
    lost = next(it for it in names(table) if it != substitute)
    said = pack("--changes", "b.pdf", lost=[{"table": table, "piece": lost.lower()}])
    assert {name for name, _ in before.items() ^ saved().items()} == {file(table).name}
    box = "Attic" if substitute == "Stores" else "Trunk"
    sentence = f"is lost: use {substitute} instead, from {box}"
    assert sentence in said and sentence in texts("b.pdf")[-1]
    after = saved()
    assert "no page has changed" in pack("--changes", "b.pdf")
    assert saved() == after
    assert "event.yaml:" in pack(lost=[{"table": 1, "piece": "Moon"}], status=2)


def test_a_lost_piece_with_a_spare_copy_moves_nothing(deal):
    deal(tables=1)
    before, name = saved(), min(names(1))
    assert f"{name} is lost: use another one instead" in deal(lost={"table": 1, "piece": name})
    assert saved() == before


def test_a_page_keeps_its_number_whatever_happens_to_other_tables(pack, once):
    def numbers():
        return [it[it.rindex("Table ") :] for it in texts() if "theme: " in it]

    once("farms-and-camps", pack)
    assert numbers() == [f"Table {n} · page 1 of 1" for n in (1, 2, 3, 4)]
    pack(closed=[2])
    assert numbers() == [f"Table {n} · page 1 of 1" for n in (1, 3, 4)]


def test_each_table_s_first_page_has_the_code_of_its_address(pack, monkeypatch):
    coded, make = [], segno.make
    monkeypatch.setattr(segno, "make", lambda text, **how: coded.append(text) or make(text, **how))
    pack(tables=2, tokens=True, url="https://club.example/open.html#top")
    assert set(coded) == {f"https://club.example/open.html#table-{n}" for n in (1, 2)}
    assert sum("Scan it" in it for it in texts()) == 2
    assert "https://" in pack(url="club dot example", status=2)


def test_every_option_of_generate_that_changes_a_table_is_a_key():
    for_the_run = {"paths", "count", "shows", "paper", "lang", "units", "ink", "force"}
    own_keys = {"scenarios", "seed", "scenery", "keep"}
    options = {it.name.removeprefix("no_") for it in generate.params}
    assert options - for_the_run - own_keys == set(TABLE_OPTIONS)


def test_the_options_shape_every_table_and_a_new_one_deals_them_again(deal, write):
    deal(tables=2, scenery=None, rounds=1)
    tower = {"id": "K", "name": "Tower", "circle": 4, "size": 4, "at": [24, 10]}
    keep = write({"scenery": [tower]}, "tower.yaml")
    said = deal(angle_step=90, margin="1 in", sight="20-35%", effort=2, keep=keep)
    assert "dealt again, for the new sight, angle_step, margin and keep" in said
    for table in (setupgen.load(file(n)) for n in (1, 2)):
        assert [it.at for it in table.scenery if it.id == "K"] == [(24, 10)]
        assert all(it.angle % 90 == 0 for it in table.scenery)
        assert min(a.footprint.gap(b.footprint) for a, b in combinations(table.scenery, 2)) > 3.99
        assert all(0.2 <= it <= 0.35 for it in setupgen.analyse(table)["sight"].values())
    before = saved()
    deal()
    assert saved() == before


def test_what_is_kept_needs_no_piece_of_the_club_s(deal, write):
    statue = {"id": "K", "name": "Statue", "circle": 2, "at": [4, 6]}
    deal(keep=write({"scenario": "blitz-fire", "scenery": [statue]}, "statue.yaml"))
    before = saved()
    assert all(names(n)["Statue"] == 1 and names(n).total() == 6 for n in (1, 2, 3, 4))
    deal()
    assert saved() == before


def test_a_sight_that_cannot_be_met_is_a_miss(pack):
    said = pack(tables=1, sight="1-2%", effort=0.02, status=1)
    assert "not 1-2%; try --redo 1, or add pieces to the theme Farm" in said
    assert "not 1-2%" in texts()[-1]


def test_a_table_that_misses_its_balance_exchanges_pieces(deal, monkeypatch):
    def lopsided(event, seed, club, wanted):
        pieces = {it.name: it for it in club}
        return [("Farm", [pieces["Barn"], *[pieces["Cart"]] * 5])]

    monkeypatch.setattr("setupgen.search.event.claims.themed_boxes", lopsided)
    deal(tables=1, balance=True, effort=0.3, rounds=["blitz-jin-posts"])
    assert setupgen.analyse(file(1))["balanced"] and themes(1) == {"Farm"}
    assert names(1) != {"Barn": 1, "Cart": 5}


def test_a_scenario_s_own_themed_pieces_give_each_table_a_theme_that_its_page_keeps(pack, write):
    own = [{"name": it, "theme": THEMES[it], "rect": [3, 2], "count": 6} for it in ("Barn", "Tent")]
    write({"extends": "blitz-fire", "collection": own}, "own.yaml")
    pack(tables=2, scenery=None, rounds=["own.yaml"])
    assert [len(themes(n)) for n in (1, 2)] == [1, 1]
    assert f"theme: {min(themes(2))}" in texts()[-1]
    assert "no page has changed" in pack("--changes", "b.pdf")


@pytest.mark.slow
def test_a_loss_between_rounds_keeps_the_theme_and_most_of_the_table(deal):
    deal(rounds=ROUNDS[:2], balance=True)
    table = next(n for n in (1, 2, 3, 4) if names(n)["Tent"])
    before = read(file(table, 2))["scenery"]
    deal(played=1, lost=[{"table": table, "piece": "Tent"}], status=(0, 1))
    after = read(file(table, 2))["scenery"]
    assert {THEMES[it["name"]] for it in after} == {"Camp"}
    assert len([it for it in after if it in before]) >= 4


def test_playing_a_round_reprints_no_table_s_sheet(pack):
    pack(tables=1, rounds=ROUNDS, may_move=2, url="https://club.example/a.html")
    sheets = [it for it in texts() if "theme: " in it]
    for played in (1, 2, 3):
        assert "no page has changed" in pack("--changes", "b.pdf", played=played)
        assert [it for it in texts() if "theme: " in it] == sheets


def test_a_table_that_fails_with_the_spare_pieces_too_says_why(deal):
    deal(tables=2, pieces=6)
    assert "the table has exactly 6 pieces" in deal(pieces=7, status=1)
