import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from referee import Referee, broken, read
from samples import ALL_SCENARIOS, CASES, ELL, barns, case

import setupgen


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", ALL_SCENARIOS, ids=lambda path: path.stem)
def test_generated_tables_are_legal_by_the_referee(generated, scenario):
    for number, file in enumerate(generated(scenario), 1):
        layout = read(file)
        assert layout["seed"] == number
        assert bool(layout.get("tokens")) == ("token" in read(scenario))
        assert not broken(layout, scenario)


def test_with_no_options_it_writes_a_layout_and_a_map_and_shows_the_seed(run):
    output = run("generate").stdout
    (layout,), (chart,) = Path().glob("*.yaml"), Path().glob("*.svg")
    assert f"seed {read(layout)['seed']}" in output
    assert f"wrote {layout}\nwrote {chart}\n" in output
    run("validate", layout, chart)


def test_a_default_name_never_replaces_a_file(run, write):
    write("edited", "vault-rental-7.yaml")
    run("generate", "--seed", 7)
    assert Path("vault-rental-7.yaml").read_text() == "edited"
    assert read("vault-rental-7-2.yaml")["seed"] == 7


def test_the_same_seed_gives_the_same_bytes_in_another_process():
    endings = ("yaml", "json", "svg", "pdf", "png")
    for name in ("1", "2"):
        outputs = [word for ending in endings for word in ("-o", f"{name}.{ending}")]
        command = [sys.executable, "-m", "setupgen", "generate", "--seed", "5", *outputs]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": name})
    for ending in endings:
        assert Path(f"1.{ending}").read_bytes() == Path(f"2.{ending}").read_bytes()


def test_opposite_seeds_differ(run):
    run("generate", "--seed", 5, "-o", "a.json")
    run("generate", "--seed", -5, "-o", "b.json")
    assert read("a.json")["scenery"] != read("b.json")["scenery"]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(100, 125))
def test_tables_look_played_on(run, seed):
    run("generate", "--seed", seed, "-o", "a.json")
    layout = read("a.json")
    referee = Referee(layout)
    quarters = Counter((it["at"][0] > 24, it["at"][1] > 18) for it in layout["scenery"])
    assert len(quarters) == 4
    assert max(quarters.values()) <= 4
    assert sum(bool(piece["angle"] % 90) for piece in layout["scenery"]) <= 4
    assert referee.least_gap("scenery") >= 3.249
    assert all(piece["owner"] for piece in layout["scenery"])
    for token in referee.groups["tokens"]:
        assert abs(token.at[1] - 18) >= 0.5
        assert max(piece.depth(token.at)[0] for piece in referee.groups["scenery"]) >= 0.19


def test_no_tokens_leaves_room_for_them(run, report):
    run("generate", "--seed", 3, "--no-tokens", "-o", "a.yaml")
    assert "tokens" not in read("a.yaml")
    assert list(read("a.yaml")["tosses"]) == ["scenery"]
    assert report("a.yaml")["tokens_fit"] == "yes"


def test_pieces_come_from_the_collection_and_none_is_used_twice(run):
    collection = CASES / "collections/club.yaml"
    run("generate", "--seed", 3, "--scenery", collection, "--pieces", "all", "-o", "a.json")
    used = Counter(piece["name"] for piece in read("a.json")["scenery"])
    assert used == {piece["name"]: piece["count"] for piece in read(collection)["pieces"]}


@pytest.mark.parametrize(
    ("scenario", "collection", "options"),
    [
        ("clover-fields", barns(22), []),
        ("vault-rental", barns(20), []),
        ("vault-rental", read(CASES / "collections/crowded-21.yaml"), []),
        ("vault-rental", {"pieces": [{"polygon": ELL, "count": 16}]}, []),
        ("vault-rental", barns(18), ["--symmetric"]),
    ],
)
def test_crowded_tables_are_filled(run, write, scenario, collection, options):
    scenery = ["--scenery", write(collection), "--pieces", "all"]
    run("generate", scenario, *scenery, *options, "--seed", 1, "-o", "a.json")
    layout = read("a.json")
    assert len(layout["scenery"]) == sum(piece["count"] for piece in collection["pieces"])
    assert len(layout["tokens"]) == 8
    assert not broken(layout)


def test_the_fullest_table_of_barns_is_found_on_every_seed():
    with pytest.warns(UserWarning, match="too crowded"):
        for seed in range(12):
            assert (
                len(
                    setupgen.generate(
                        "clover-fields", scenery=barns(22), pieces="all", seed=seed
                    ).scenery
                )
                == 22
            )


def test_concave_ruins_are_nested(run):
    rules, ruins = (CASES / "requests" / it for it in ("scenery-only.yaml", "ruins-22.yaml"))
    run("generate", rules, "--scenery", ruins, "--pieces", "all", "--seed", 1, "-o", "a.json")
    assert len(read("a.json")["scenery"]) == 22
    assert not broken(read("a.json"), rules)


def test_giving_up_the_margin_and_the_angles_is_said(run, write):
    scenery = ["--scenery", write(barns(22)), "--pieces", "all"]
    notes = run("generate", "clover-fields", *scenery, "--seed", 1, "-o", "a.json").stderr
    assert "too crowded to leave 0.25 in to spare" in notes
    assert "too crowded for free angles" in notes


def test_an_explicit_margin_and_angle_step_are_kept(run):
    run("generate", "--margin", "2.54cm", "--angle-step", 45, "--pieces", 12, "-o", "a.json",
        "--seed", 2)  # fmt: skip
    layout = read("a.json")
    assert Referee(layout).least_gap("scenery") >= 3.999
    assert Referee(layout).least_gap("tokens") >= 5.999
    assert {piece["angle"] % 45 for piece in layout["scenery"]} == {0}


@pytest.mark.parametrize(
    ("collection", "options", "words"),
    [
        (barns(40), ["--pieces", "all"], "of the area that is free"),
        (barns(5), [], "too few pieces: 5"),
        (barns(9), ["--pieces", 12], "12 were asked for"),
        (barns(9), ["--pieces", 4], "scenery-count"),
        ({"pieces": [{"circle": 35, "count": 8}]}, [], "cannot fit at any angle"),
        (barns(9), ["--pieces", "all", "--symmetric"], "cannot be paired"),
        (
            {"pieces": [{"circle": 3, "kind": f"kind-{n}"} for n in range(9)]},
            ["--symmetric"],
            "no twin",
        ),
    ],
)
def test_a_hopeless_request_is_refused_with_its_reason(run, write, collection, options, words):
    result = run("generate", "--scenery", write(collection), *options, "-o", "a.json", status=1)
    assert words in result.stderr
    assert not Path("a.json").exists()


def test_a_failed_search_says_not_found_and_how_far_it_got(run, write):
    scenery = ["--scenery", write({"pieces": [{"circle": 9, "count": 9}]}), "--pieces", "all"]
    message = run("generate", *scenery, "--seed", 1, status=1).stderr
    assert "not found" in message
    assert " of 9 pieces were placed" in message
    assert "The rule scenery-" in message
    assert "impossible" not in message


def test_kept_items_stay_where_they_are(run, write):
    start = case("legal")
    start = {"scenery": start["scenery"][:3], "tokens": start["tokens"][:2]}
    run("generate", "--keep", write(start), "--seed", 1, "-o", "a.json")
    layout = read("a.json")
    for group in ("scenery", "tokens"):
        for old, new in zip(start[group], layout[group], strict=False):
            assert old.items() <= new.items()
    assert len(layout["tokens"]) == 8
    assert not broken(layout)


def test_several_scenarios_share_one_arrangement(run, report):
    names = ["blitz-jin-posts", "blitz-fire", "blitz-oracles"]
    run("generate", *names, "--seed", 4, "--no-tokens", "-o", "a.json")
    for name in names:
        entry = report("a.json", "--scenario", name)
        assert entry["tokens_fit"] == "yes"
        assert not broken(read("a.json") | {"tokens": entry["witness"]}, name)


@pytest.mark.parametrize("scenario", ["vault-rental", "blitz-fire", "founts-alchemic"])
def test_a_symmetric_table_is_the_same_after_a_half_turn(run, scenario):
    run("generate", scenario, "--symmetric", "--seed", 9, "-o", "a.json")
    referee = Referee(read("a.json"))
    assert not referee.broken()
    for group in ("scenery", "tokens"):
        for item in referee.groups[group]:
            turned = referee.scenario["table"] - item.rim()
            (twin,) = [it for it in referee.groups[group] if abs(it.depth(turned)).max() < 0.002]
            assert twin.owner != item.owner


def test_scenery_is_put_under_kept_tokens(run, write):
    tokens = [{"owner": "north", "at": [9, 9]}, {"owner": "south", "at": [39, 27]}]
    run("generate", "--keep", write({"tokens": tokens}), "--seed", 1, "-o", "a.json")
    assert [token["at"] for token in read("a.json")["tokens"][:2]] == [[9, 9], [39, 27]]
    assert not broken("a.json")


def test_scenarios_must_agree_on_who_starts(run, write):
    def other(toss):
        rule = {"id": "order", "turns": "scenery", "toss": toss, "first": "loser"}
        return write({"table": [48, 36], "rules": [rule]})

    run("generate", "vault-rental", other("ground"), "--seed", 1, "--count", 4, "-o", "{n}.json")
    assert "disagree" in run("generate", "vault-rental", other("scenery"), status=1).stderr


def test_a_long_run_gives_the_same_tables_in_the_same_order(run, write):
    rules = [{"id": it, "count": it, "exactly": 2} for it in ("scenery", "tokens")]
    generate = "generate", write({"table": [24, 24], "token": {"circle": 1}, "rules": rules})
    lines = run(*generate, "--seed", 1, "--count", 100, "-o", "all/{n}.json").stdout.splitlines()
    assert [line.partition("seed ")[2].partition(":")[0] for line in lines[::2]] == [
        str(n) for n in range(1, 101)
    ]
    run(*generate, "--seed", 77, "-o", "one/77.json")
    assert Path("one/77.json").read_bytes() == Path("all/77.json").read_bytes()


def test_twins_are_counted_for_the_players_that_they_go_to():
    kit = {"id": "kit", "count": "scenery.wall", "per": "player", "exactly": 3}
    rules = {"table": [48, 36], "rules": [{"id": "count", "count": "scenery", "exactly": 8}, kit]}
    box = {"pieces": [{"kind": it, "rect": [4, 2], "count": 6} for it in ("wall", "wood")]}
    layout = setupgen.generate(rules, scenery=box, symmetric=True, seed=1)
    assert sum(piece.kind == "wall" for piece in layout.scenery) == 6


def test_tokens_that_touch_without_overlapping_keep_their_margin():
    rules = [
        {"id": "pieces", "count": "scenery", "exactly": 6},
        {"id": "tokens", "count": "tokens", "exactly": 4},
        {"id": "touch", "place": "tokens", "touching": "scenery"},
        {"id": "off", "no_overlap": ["tokens", "scenery"]},
    ]  # A note that the margin was given up would be a warning, and so an error.
    layout = setupgen.generate({"table": [48, 36], "token": {"circle": 1}, "rules": rules}, seed=1)
    assert len(layout.tokens) == 4


def test_a_kept_piece_gets_the_neighbour_that_it_needs(run, write):
    near = {"id": "near", "place": "scenery", "near": "scenery", "at_most": 1}
    rules = {"table": [72, 48], "rules": [{"id": "count", "count": "scenery", "exactly": 6}, near]}
    kept = [{"circle": 3, "at": at} for at in ([4, 4], [68, 44], [4, 44])]
    run(
        "generate",
        "--keep",
        write({"scenario": rules, "scenery": kept}),
        "--seed",
        1,
        "-o",
        "a.json",
    )
    assert not broken(read("a.json"), rules)


def test_twin_tokens_may_both_stand_on_scenery_and_touch_it():
    rules = [{"id": how, "place": "tokens", how: "scenery"} for how in ("atop", "touching")]
    rules += [{"id": it, "count": it, "exactly": 4} for it in ("scenery", "tokens")]
    scenario = {"table": [48, 36], "token": {"circle": 1}, "rules": rules}
    assert len(setupgen.generate(scenario, seed=1, symmetric=True).tokens) == 4


def test_pieces_need_not_all_crowd_round_the_one_token_that_is_kept():
    rules = [{"id": it, "count": it, "exactly": 6} for it in ("scenery", "tokens")]
    rules += [
        {"id": "gap", "gap": ["scenery", "scenery"], "at_least": 6},
        {"id": "guarded", "place": "scenery", "near": "tokens", "at_most": 2},
        {"id": "sheltered", "place": "tokens", "near": "scenery", "at_most": 2},
    ]
    scenario = {"table": [48, 36], "token": {"circle": 1}, "rules": rules}
    layout = setupgen.generate(keep={"scenario": scenario, "tokens": [{"at": [9, 9]}]}, seed=1)
    assert (len(layout.scenery), layout.tokens[0].at) == (6, (9, 9))
