"""Owners and tosses are only what the players said, and a turn places one item."""

from dataclasses import replace

import pytest
import shapely
from samples import CASES
from serving import Refused
from tables import BRIDGE, TWO_BARNS

import setupgen


def accept(client, job, **values):
    proposal = client.call("ask", job=job, search=job, **values)["proposal"]
    return client.call("accept", key=proposal["key"])["view"]


def test_a_standard_table_s_scenery_stays_legal_whoever_wins_the_toss(serve):
    client = serve("crossfire")
    scenery = client.layout.scenery
    turn = client.call("take-tokens-off")["view"]["turn"]
    while turn["toss"]:
        assert "scenery" not in turn["words"]
        turn = client.call("toss", toss=turn["toss"], winner="north")["view"]["turn"]
    assert client.layout.scenery == scenery and client.call("settle")["verdict"]["legal"]
    assert client.call("change", how="remove", id="A")["view"]["turn"]["toss"] is None


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_a_legal_table_is_legal_when_it_is_traced_in_any_order(serve, write, seed):
    model = setupgen.generate("blitz-fire", seed=seed)
    pieces = sorted(model.scenery, key=lambda it: it.at)
    setupgen.save(replace(model, tokens=(), tosses={}, scenery=()), "empty.yaml")
    client = serve("empty.yaml")
    names = [it["name"] for it in client.call("start")["view"]["tray"]]
    for piece in pieces:
        id = client.call("add", tray=names.index(str(piece.name)), at=piece.at)["selected"]
        client.call("change", how="move", id=id, at=piece.at, angle=piece.angle)
    assert not any(it.owner for it in client.layout.scenery) and not client.layout.tosses
    assert client.view["verdict"]["legal"]


def test_what_is_generated_has_no_tosses_and_keeps_what_is_locked(serve, write):
    client = serve(write(TWO_BARNS))
    client.call("change", how="lock", id="A")
    locked = client.item("A")
    accept(client, "generate")
    assert client.item("A") == locked and not client.layout.tosses
    assert not any(it.owner for it in client.layout.scenery)


def test_fixing_a_wrong_token_moves_it_and_places_no_other(serve):
    client = serve("crossroads")
    toss = client.call("take-tokens-off")["view"]["turn"]["toss"]
    player = client.call("toss", toss=toss, winner="north")["view"]["turn"]["player"]
    id = client.call("add", inTurn=True, player=player, at=[24, 18])["selected"]
    assert not client.move(id, [0.6, 0.6])["view"]["verdict"]["legal"]
    proposal = client.call("ask", job="fix", search="a")["proposal"]
    assert proposal["view"]["verdict"]["tokensFit"] == "yes"
    assert accept(client, "fix")["verdict"]["legal"]
    assert [it.id for it in client.layout.tokens] == [id]


def test_anywhere_in_the_yellow_leaves_room_for_the_rest(serve, write):
    client = serve(write(BRIDGE))
    client.call("start")
    rings = client.call("settle")["nextToken"]
    yellow = shapely.union_all([shapely.Polygon(ring) for ring in rings])
    assert not yellow.contains(shapely.Point(18, 12))
    for part in shapely.get_parts(yellow):
        client.call("add", inTurn=True, at=part.point_on_surface().coords[0], reach=0.5)
        assert client.call("settle")["verdict"]["tokensFit"] == "yes"
        client.call("undo")


def test_nothing_is_placed_off_the_table_or_while_there_is_no_room(serve, write):
    client = serve(write(BRIDGE))
    with pytest.raises(Refused, match="off the table"):
        client.call("add", inTurn=True, at=[-1, 12], reach=0.5)
    client.move(client.call("add", inTurn=True, at=[12, 12], reach=0.5)["selected"], [18, 12])
    with pytest.raises(Refused, match="until the table is legal"):
        client.call("add", inTurn=True, at=[24, 12], reach=0.5)
    assert len(client.layout.tokens) == 1


@pytest.mark.slow
def test_tokens_of_each_kind_are_in_the_tray_and_play_calls_for_them_in_turn(serve, run):
    rules = CASES / "rulebooks/two-kinds-of-token.yaml"
    run("generate", rules, "--seed", 1, "--no-tokens", "-o", "a.yaml")
    client = serve("a.yaml")
    assert {it["kind"] for it in client.call("start")["view"]["tokens"]} == {"inner", "outer", ""}
    for at in ([18, 25], [18, 10], [11, 11], [25, 25]):
        player = client.view["turn"]["player"]
        client.call("add", player=player, at=at, reach=40, inTurn=True)
    assert [it.kind for it in client.layout.tokens] == ["inner", "inner", "outer", "outer"]
    assert client.view["verdict"]["legal"] and client.view["verdict"]["complete"]
    client.call("add", player="north", kind="outer", at=[3, 3])
    assert client.layout.tokens[-1].kind == "outer"


@pytest.mark.parametrize("case", ["a-crack-of-sight", "bare-east"])
def test_a_clear_line_or_a_bare_spot_is_drawn_while_more_scenery_could_mend_it(serve, write, case):
    client = serve(write((CASES / f"rulebooks/{case}.yaml").read_bytes()))
    verdict = client.call("start")["view"]["verdict"]
    (finding,) = verdict["openGround"]
    assert finding["span"] and not verdict["complete"] and len(verdict["toDo"]) == 1
