"""An event whose plans change after it was printed."""

import json
import math
import random
import shutil
from collections import Counter
from pathlib import Path

import pages
import pytest
import yaml
from pypdf import PdfReader
from referee import broken, read

ROUNDS = ["blitz-jin-posts", "blitz-fire", "blitz-oracles"]
CLUB = {
    "Hut": ["rect", 3.5, 2.5, 6],
    "Shrine": ["rect", 2.5, 2.5, 6],
    "Thicket": ["oval", 3.5, 2.5, 6],
    "Wall": ["rect", 3.5, 1, 6],
    "Crates": ["rect", 3, 2, 8],
}


class Organiser:
    def __init__(self, run, write):
        self.run, self.write = run, write
        self.club, self.height = {name: list(row) for name, row in CLUB.items()}, ""
        self.event = {
            "layouts": "tables",
            "seed": 5,
            "tables": ["Oak", "Ash", "Elm"],
            "scenery": "club.csv",
            "pieces": 6,
            "rounds": ROUNDS[:2],
            "scenery_stays": True,
        }

    def pack(self, *options, status=0, only="lists", **keys):
        """Change some keys, print some pages, and return the numbers of the tables that changed."""
        options += ("--pages", only) if only else ()
        self.event = {key: it for key, it in (self.event | keys).items() if it is not None}
        rows = [",".join(map(str, [name, *row, self.height])) for name, row in self.club.items()]
        self.write("\n".join(["name,shape,width,depth,count,height", *rows]), "club.csv")
        before, event = files(), self.write(self.event, "event.yaml")
        self.result = self.run("pack", event, "-o", "pack.pdf", *options, status=status)
        self.said = " ".join(self.result.output.split())
        return {table for (table, _), _ in before.items() ^ files().items()}

    def lose(self, name):
        """Leave the club one short of what its tables use."""
        self.club[name][-1] = sum(names(table)[name] for table in numbers()) - 1


@pytest.fixture
def newcomer(run, write):
    """An organiser who has printed nothing yet."""
    return Organiser(run, write)


@pytest.fixture
def organiser(newcomer, once):
    """One who has printed the event as it first was."""
    once("oak-ash-and-elm", newcomer.pack)
    return newcomer


def file(table, round=1):
    return Path(f"tables/table-{table}-round-{round}.yaml")


def files():
    found = Path("tables").glob("*.yaml")
    return {tuple(map(int, it.stem.split("-")[1::2])): it.read_bytes() for it in found}


def numbers():
    return {table for table, _ in files()}


def names(table, round=1):
    return Counter(piece["name"] for piece in read(file(table, round))["scenery"])


def spots(table, round=1):
    pieces = read(file(table, round))["scenery"]
    return {(it["id"], it["name"], *it["at"], it.get("angle")) for it in pieces}


def edit(table, round, by=0.1, **keys):
    layout = read(file(table, round))
    first = layout["scenery"][0]
    riders = [it for it in layout.get("tokens", ()) if math.dist(it["at"], first["at"]) < 2.9]
    inwards = math.copysign(1, 12 - first["at"][0])  # It may stand against an edge.
    for item in (first, *riders):
        item["at"][0] = float(f"{item['at'][0] + by * inwards:.6f}")
    layout["scenery"][0] |= keys
    file(table, round).write_text(yaml.safe_dump(layout))


def page_count(path="pack.pdf"):
    return len(PdfReader(path).pages)


@pytest.mark.parametrize("seed", [5, None])
def test_a_second_run_changes_nothing_and_searches_for_nothing(newcomer, monkeypatch, seed):
    newcomer.pack(seed=seed, only=None)
    book = Path("pack.pdf").read_bytes()
    monkeypatch.delattr("setupgen.search.generator.Generator.generate")
    monkeypatch.delattr("setupgen.search.event.repair.Repair.run")
    assert newcomer.pack(seed=None, only=None) == set()
    assert Path("pack.pdf").read_bytes() == book


def test_a_lost_piece_changes_one_table_and_only_when_none_is_spare(organiser):
    organiser.lose("Hut")
    organiser.club["Hut"][-1] += 1
    assert organiser.pack() == set()
    before = {table: spots(table) for table in numbers()}
    organiser.lose("Hut")
    (table,) = organiser.pack()
    assert [name for _, name, *_ in before[table] - spots(table)] == ["Hut"]
    assert "(Hut) is no longer free" in organiser.said


def test_buying_reordering_and_measuring_move_nothing(organiser):
    before = {table: spots(table) for table in numbers()}
    organiser.club = {"Well": ["rect", 2, 2, 9], **dict(reversed(organiser.club.items()))}
    assert organiser.pack() == set()
    organiser.height = 3
    organiser.pack()
    assert {table: spots(table) for table in numbers()} == before
    assert {piece["height"] for piece in read(file(1))["scenery"]} == {3}


def test_tables_keep_their_numbers(organiser):
    first = files()
    assert organiser.pack(closed=["Ash"], only=None) == {2}
    assert "Ash" not in pages.words("pack.pdf")
    organiser.pack(closed=None)
    assert files() == first
    assert organiser.pack(tables=["Ash", "Elm"]) == {1}
    assert Path("tables/old/table-1-round-1.yaml").read_bytes() == first[1, 1]
    assert organiser.pack(tables=["Yew", "Ash", "Elm"]) == {4}
    before = spots(2)
    assert organiser.pack(tables=["Yew", "Fir", "Elm"]) == {2}
    assert spots(2) == before


def test_a_removal_that_would_shift_an_unnamed_table_is_refused(newcomer):
    newcomer.pack(tables=["Oak", {}, {}])
    assert newcomer.pack(tables=[{}, {}], status=2) == set()
    assert "closed" in newcomer.said


def test_an_edit_spreads_to_the_rounds_still_to_be_played(newcomer):
    newcomer.pack(rounds=ROUNDS)
    edit(2, 2)
    before = files()
    assert newcomer.pack(played=1) == {2}
    assert spots(2, 1) != spots(2, 2) == spots(2, 3)
    assert [key for key, text in files().items() if text != before[key]] == [(2, 3)]


def test_edits_that_disagree_are_both_kept(newcomer):
    newcomer.pack(rounds=ROUNDS)
    edit(1, 1)
    edit(1, 2, by=-0.1)
    assert newcomer.pack() == set()
    assert "disagree" in newcomer.said


def test_an_edit_is_checked_against_the_stock_and_the_rules(organiser):
    edit(1, 1, by=30, name="Castle")
    organiser.pack(status=1, only=None)
    assert "more than club.csv has free: Castle" in organiser.said
    assert "not legal" in pages.words("pack.pdf").lower()


def test_only_a_new_seed_or_redo_deals_again(organiser):
    before = files()
    assert organiser.pack("--redo", "Ash", "--redo", 3) == {2, 3}
    assert Path("tables/old/table-2-round-1.yaml").read_bytes() == before[2, 1]
    assert organiser.pack() == set()
    edit(1, 1)
    organiser.pack()
    assert organiser.pack(seed=6) == {2, 3}
    assert organiser.pack("--force") == {1}


def test_a_played_round_never_changes(organiser):
    before = files()
    organiser.lose("Hut")
    organiser.pack("--redo", 1, played=1, seed=9)
    assert {key for key, text in files().items() if text == before[key]} == {(1, 1), (2, 1), (3, 1)}


def test_a_folder_without_a_record_is_adopted_as_it_is(organiser):
    edit(1, 2)
    Path("tables/event.json").unlink()
    assert organiser.pack(seed=77) == set()
    assert "taken as they are" in organiser.said
    assert organiser.pack() == set()


def test_a_run_that_stops_half_way_is_finished_by_the_next(organiser, monkeypatch):
    from setupgen.store.event_folder import EventFolder

    shutil.copytree("tables", "start")
    organiser.pack(seed=6)
    whole, save, left = files(), EventFolder.save, [1, 2, 3]
    shutil.rmtree("tables")
    shutil.copytree("start", "tables")

    def save_three(*arguments, **options):
        if not left:
            raise KeyboardInterrupt
        left.pop()
        save(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(EventFolder, "save", save_three)
        assert organiser.pack(status=(1, 130)) == {1, 2}
    organiser.pack()
    assert files() == whole


def test_a_round_that_is_over_cannot_be_taken_out(organiser):
    assert organiser.pack(rounds=ROUNDS[1:], played=1, status=2) == set()
    assert "event.yaml:6: round 1 was played as Blitz: Jin Posts" in organiser.said


@pytest.mark.usefixtures("no_workers")
def test_nine_tables_that_stay_take_twenty_pages_at_most(newcomer):
    rounds = ["vault-rental", "clover-fields", "pots-of-gold", "vault-rental"]
    newcomer.pack(tables=9, rounds=rounds, scenery=None, pieces=8, tokens=False, only=None)
    assert 9 + 4 + 2 <= page_count() <= 20
    assert not any(set(read(file(*key))) & {"tokens", "tosses"} for key in files())
    assert "toss" not in pages.words("pack.pdf")


@pytest.mark.slow
def test_pages_can_be_chosen_and_only_the_changed_ones_printed(newcomer):
    newcomer.pack(tokens=False, only=None)
    newcomer.pack("--redo", 2, "--changes", "new.pdf", only=None)
    words = pages.words("new.pdf")
    assert page_count("new.pdf") <= 3
    assert (words.count("Scale 1:"), "Round 1" in pages.words("pack.pdf")) == (1, True)
    newcomer.pack("--changes", "new.pdf", only=None)
    assert pages.words("new.pdf") == words
    newcomer.pack(only="sheets")
    assert page_count() == 3
    newcomer.pack(only="shets", status=2)
    assert "sheets" in newcomer.said


def test_a_table_s_number_is_not_said_twice(newcomer):
    newcomer.pack(tables=["Table 1", "Table 2"], only=None)
    assert "Table 2, round 1" in pages.words("pack.pdf")
    assert "(Table" not in pages.words("pack.pdf")


def test_packing_lists_group_pieces_by_box(run, write):
    write("name,width,depth,count,box\nHut,3,2,3,Red crate\nWall,3,1,3,Blue crate\n", "c.csv")
    event = write({"seed": 1, "tables": 1, "scenery": "c.csv", "rounds": ROUNDS[:1]})
    run("pack", event, "--pages", "lists", "-o", "a.pdf")
    words = pages.words("a.pdf")
    assert "Red crate 3 × Hut" in words
    assert "Blue crate 3 × Wall" in words


def test_json_gives_each_table_s_worst_round(organiser, run):
    organiser.pack("--json", "--redo", 2)
    result = json.loads(organiser.result.stdout)
    found = [(it["table"], it["name"], it["changed"]) for it in result["tables"]]
    assert (result["seed"], found) == (5, [(1, "Oak", False), (2, "Ash", True), (3, "Elm", False)])
    figures = [json.loads(run("analyse", file(1, n), "--json").stdout) for n in (1, 2)]
    assert result["tables"][0]["imbalance"] == max(it["imbalance"] for it in figures)


def random_change(organiser, chance):
    """Make one change, and return the tables that it may concern, and how many of them."""
    event = organiser.event
    playing = sorted(table for table, round in files() if round == len(event["rounds"]))
    table, everyone = chance.choice(playing), set(playing)
    last = len(event["rounds"])
    name = read(file(table, last))["name"]["en"].split("(")[1][:-1]
    match chance.choice(["lose", "lose", "buy", "add", "close", "remove", "redo", "round", "play"]):
        case "lose" if event.get("played", 0) < last:
            organiser.club[chance.choice(sorted(names(table, last)))][-1] -= 1
            organiser.club["Spare"][-1] += 1
            return [], everyone, 1
        case "add" if len(playing) < 4:
            event["tables"] = [*event["tables"], f"New {chance.random()}"]
            return [], set(range(1, 30)) - everyone, 1
        case "close" if len(playing) > 2:
            event["closed"] = [*event.get("closed", []), name]
            return [], {table}, 1
        case "remove" if len(playing) > 2:
            event["tables"] = [it for it in event["tables"] if it != name]
            return [], {table}, 1
        case "redo":
            return ["--redo", table], {table}, 1
        case "round" if last < 3:
            event["rounds"] = ROUNDS
            return [], everyone, len(everyone)
        case "play":
            event["played"] = 1
    organiser.club = dict(chance.sample(sorted(organiser.club.items()), len(organiser.club)))
    organiser.club["Spare"][-1] += 1
    return [], set(), 0


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_any_sequence_of_changes_leaves_the_other_tables_alone(newcomer, seed):
    chance = random.Random(seed)
    newcomer.club = {name: [*row[:3], 5] for name, row in CLUB.items()} | {
        "Spare": ["rect", 2, 2, 1]
    }
    newcomer.pack(scenery_stays=seed % 2 == 0, tokens=seed % 4 < 2)
    edited = {(1, 2)} if seed > 3 else set()
    for key in edited:
        file(*key).write_text(file(*key).read_text("utf-8") + "# Checked.\n", "utf-8")
    for _ in range(7):
        before = files()
        options, concerned, most = random_change(newcomer, chance)
        newcomer.pack(*options)
        played, after = newcomer.event.get("played", 0), files()
        changed = {key for key, _ in before.items() ^ after.items() if key[1] > played}
        assert {table for table, _ in changed} <= concerned
        assert len({table for table, _ in changed}) <= most
        assert all(after[key] == text for key, text in before.items() if key[1] <= played)
        edited = {key for key in edited if key in after and ["--redo", key[0]] != options}
        assert not changed & edited
        for round, scenario in list(enumerate(newcomer.event["rounds"], 1))[played:]:
            games = [key for key in after if key[1] == round and key not in edited]
            assert not any(broken(read(file(*key)), scenario) for key in games)
            used = sum((names(*key) for key in games), Counter())
            assert used <= Counter({name: row[-1] for name, row in newcomer.club.items()})


def test_named_tables_keep_their_numbers_when_the_record_is_lost(organiser):
    organiser.pack(tables=["Ash", "Elm"])
    Path("tables/event.json").unlink()
    assert organiser.pack() == set()


@pytest.mark.parametrize("option", [["--force"], ["--redo", 1]])
def test_an_edit_that_cannot_be_read_can_be_replaced(organiser, option):
    file(1).write_text("scenery: [")
    assert organiser.pack(status=2) == set()
    assert organiser.pack(*option) == {1}
    assert Path("tables/old/table-1-round-1.yaml").read_text() == "scenery: ["


def test_each_change_to_the_list_of_tables_is_reported(organiser):
    organiser.pack(closed=[1], tables=["Oak", "Ash", "Elm", "Yew"])
    assert "Table 4 (Yew): it is new" in organiser.said
    organiser.pack(closed=None)
    assert "Table 1 (Oak): it is open again" in organiser.said
