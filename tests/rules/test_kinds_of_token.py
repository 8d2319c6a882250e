"""Tokens of several kinds, and pieces selected by size."""

from collections import Counter

import pages
import pytest
from referee import broken, read
from samples import CASES, errors

from setupgen.place.demand import most_tokens
from setupgen.place.partial_table import PartialTable
from setupgen.store.loading import load_scenario

TWO_KINDS = CASES / "rulebooks/two-kinds-of-token.yaml"
BY_SIZE = CASES / "rulebooks/counts-by-size.yaml"


def kinds(file):
    return Counter((it["owner"], it["kind"]) for it in read(file)["tokens"])


@pytest.mark.parametrize("options", [[], ["--symmetric"], ["--no-tokens"]])
def test_the_generator_makes_the_kinds_that_are_counted_and_the_map_names_them(run, options):
    run("generate", TWO_KINDS, "--seed", 1, "-o", "a.json", "-o", "a.svg", *options)
    assert not broken("a.json", TWO_KINDS)
    if "--no-tokens" in options:
        assert "all the tokens fit" in run("validate", "a.json").stdout
    else:
        assert [*kinds("a.json").values()] == [1] * 4
        assert "S1 inner" in pages.words("a.svg")
        assert "outer" in run("measure", "a.json").stdout


def test_a_tag_selects_a_token_as_a_kind_does_and_fix_adds_what_is_lacking(run, report, write):
    run("generate", TWO_KINDS, "--seed", 1, "--no-tokens", "-o", "a.json")
    tokens = [{"owner": "north", "tags": ["Inner"], "at": [2, 2]}]
    found = report(write(read("a.json") | {"tokens": tokens}))
    assert errors(found) == {"inner-n", "outer-n", "inner-near"}
    assert "N1 (Inner) is 21.63 in from centre" in str(found)
    run("fix", "table.yaml", "-o", "b.yaml")
    run("validate", "b.yaml")
    assert sorted(it.get("kind", "") for it in read("b.yaml")["tokens"]) == [
        *("", "inner", "outer", "outer")
    ]


def test_a_kind_that_has_no_room_is_proved_not_to_fit(report, write):
    rules = read(TWO_KINDS)
    rules["rules"][4]["at_most"] = 5
    pieces = [{"circle": 1, "at": [3 * n + 2, 2]} for n in range(10)]
    assert report(write({"scenario": rules, "scenery": pieces}))["tokens_fit"] == "no"


@pytest.mark.parametrize(
    ("word", "advice"), [("iner", "did you mean inner?"), ("north", "use per: player")]
)
def test_a_word_that_is_no_kind_of_token_is_refused(run, write, word, advice):
    text = TWO_KINDS.read_text("utf-8").replace("place: tokens.inner", f"place: tokens.{word}")
    said = run("list", write(text, "s.yaml"), status=2).stderr
    assert said.startswith("s.yaml:11:")
    assert advice in said


def test_pieces_are_counted_by_their_size(run, report, write):
    run("generate", BY_SIZE, "--seed", 2, "-o", "a.json")
    layout = read("a.json")
    assert not broken(layout, BY_SIZE)
    layout["scenery"] = [it | {"size": 5} if it["size"] == 1 else it for it in layout["scenery"]]
    assert errors(report(write(layout))) == broken(layout, BY_SIZE) == {"s1", "s5"}
    assert "2 à 4 décors de taille 1" in run("list", BY_SIZE, "--lang", "fr").stdout


def test_a_kind_that_no_rule_gives_to_a_player_is_nobody_s_and_the_kit_has_enough(run, write):
    rules = read(TWO_KINDS)
    rules["rules"] = [*rules["rules"][:4], {"id": "loot", "count": "tokens.loot", "roll": "D3+1"}]
    run("generate", write(rules, "s.yaml"), "--seed", 1, "-o", "a.json")
    assert all(("owner" in it) == (it["kind"] != "loot") for it in read("a.json")["tokens"])

    def kit(scenario):
        table = PartialTable.empty(load_scenario(scenario))
        return Counter(it.kind or it.owner for it in most_tokens(table))

    assert kit("s.yaml") == {"inner": 2, "outer": 2, "loot": 4}
    assert kit("kings-of-war-pillage") == {"north": 4, "south": 4}
