"""No table is called legal by a rule that could not judge it."""

from pathlib import Path

import pytest
from samples import CASES, errors

import setupgen

DEFAULTS = CASES / "defaults"


def apart(word, id="apart"):
    return {"id": id, "gap": [f"scenery.{word}"] * 2, "at_least": 6}


def table(rules, *pieces):
    placed = [{"rect": [6, 4], "at": [10 + 7 * n, 10], **it} for n, it in enumerate(pieces)]
    return {"scenario": {"table": [48, 36], "rules": rules}, "scenery": placed}


def test_a_house_and_a_batiment_are_buildings(report):
    (finding,) = report(DEFAULTS / "another-spelling.yaml")["findings"]
    assert (finding["rule"], finding["measured"]) == ("building-gap", 1)


@pytest.mark.parametrize(
    ("word", "piece", "is_selected"),
    [
        ("Bâtiments", {"kind": "building"}, True),
        ("forest", {"kind": "bois"}, True),
        ("building", {"kind": "Tour de guet"}, True),
        ("building", {"name": "Maison"}, True),
        ("élevé", {"tags": ["Eleve"]}, True),
        ("building", {"kind": "ruined tower"}, False),
        ("building", {"tags": ["house"]}, False),
        ("high-wall", {"kind": "low-wall"}, False),
    ],
)
def test_a_kind_has_many_spellings_and_a_tag_has_one(word, piece, is_selected):
    assert setupgen.validate(table([apart(word)], piece, piece)).legal != is_selected


def test_rules_that_name_two_sorts_of_one_kind_tell_them_apart():
    rules = [apart("tower", "towers"), apart("house", "houses"), apart("building", "all")]
    found = setupgen.validate(table(rules, {"kind": "house"}, {"kind": "house"})).findings
    assert {it.rule for it in found} == {"houses", "all"}


def test_the_generator_meets_a_count_in_another_spelling():
    rules = [{"id": "n", "count": "scenery.bâtiment", "at_least": 3}]
    club = {"pieces": [{"kind": "house", "rect": [4, 4], "count": 3}]}
    assert len(setupgen.generate({"table": [36, 36], "rules": rules}, scenery=club).scenery) == 3


@pytest.mark.parametrize("command", ["validate", "fix -o a.yaml", "generate --keep"])
def test_a_misspelt_rule_is_refused_by_its_line(run, command):
    said = run(*command.split(), DEFAULTS / "misspelt-word.yaml", status=2).stderr
    assert "misspelt-word.yaml:5: the rule building-gap is about “biulding”" in said
    assert "“building”" in said and not any(Path().iterdir())


def test_a_misspelt_rule_is_refused_though_another_rule_has_the_right_word(run, write):
    rules = [apart("hut"), apart("hutt") | {"id": "slip"}]
    huts = [{"tags": ["hut"], "rect": [3, 3], "count": 5}]
    scenario = {"table": [48, 36], "collection": huts, "rules": rules}
    said = run("generate", write(scenario, "s.yaml"), status=2).stderr
    assert said.startswith("s.yaml:") and "the rule slip is about “hutt”" in said
    huts.append({"tags": ["hutt"], "rect": [3, 3]})
    run("generate", write(scenario, "s.yaml"))


def test_a_misspelt_rule_stops_an_event_before_it_writes(run, write):
    write({"table": [48, 36], "rules": [apart("biulding")]}, "s.yaml")
    event = write("tables: 2\nrounds: [s.yaml]\nlayouts: out")
    assert run("pack", event, "-o", "a.pdf", status=2).stderr.startswith("s.yaml:")
    assert not Path("out").exists()


def test_a_map_with_a_misspelt_rule_opens_and_is_not_legal(run, report):
    run("render", DEFAULTS / "misspelt-word.yaml", "-o", "a.svg")
    assert errors(report("a.svg")) == {"building-gap"}


@pytest.mark.parametrize("stray", ["covre", "covr", "covers", "caver"])
def test_a_misspelt_piece_is_refused_by_its_line(write, stray):
    file = write(table([apart("cover")], {"tags": ["cover"]}, {"tags": [stray]}))
    with pytest.raises(setupgen.InputError, match=f"B is “{stray}”") as caught:
        setupgen.validate(file)
    assert caught.value.problems[0].line == setupgen.load(file).scenery[1].line


def test_a_slip_in_another_spelling_of_the_kind_is_refused():
    with pytest.raises(setupgen.InputError, match="batimant"):
        setupgen.validate(table([apart("building")], {"kind": "batimant"}, {"kind": "maison"}))


@pytest.mark.parametrize(
    "pair", ["impassable passable", "wall well", "rough tough", "tier-1 tier-2", "zone-a zone-b"]
)
def test_words_that_are_only_alike_are_no_slip(pair):
    word, other = pair.split()
    assert setupgen.validate(table([apart(word)], {"tags": [other]})).legal


def test_the_verdict_counts_the_rules_that_applied_to_nothing(run, write, report):
    file = write(
        table([apart("lava", "a"), apart("ice", "b"), apart("wood", "c")], {"kind": "wood"})
    )
    assert run("validate", file).stdout == "table.yaml: legal; 2 rules applied to nothing (a, b)\n"
    assert report(file)["idle_rules"] == ["a", "b"]
    assert run("validate", "crossroads").stdout == "crossroads: legal\n"


def test_tokens_with_no_owner_are_a_fault_that_fix_mends(report):
    file = DEFAULTS / "tokens-without-owners.yaml"
    (finding,) = report(file)["findings"]
    assert (finding["level"], finding["items"], finding["line"]) == ("error", ["T1", "T2"], 8)
    assert "give each to south or north" in finding["message"]
    fixed = setupgen.fix(file)
    assert [it.owner for it in fixed.tokens] == ["south", "north"] and setupgen.validate(
        fixed
    ).legal


def test_scenery_with_no_owner_stays_legal():
    rules = [{"id": "rivals", "gap": ["scenery"] * 2, "at_least": 6, "only": "rivals"}]
    checked = setupgen.validate(table(rules, {}, {}))
    assert checked.legal and [it.level for it in checked.findings] == ["advice"]
