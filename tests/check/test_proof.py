"""A "no" is certain and a "yes" has a witness, on tables whose answer is known from geometry.

The quick scatter finds most placements, and would hide a proof that wrongly says "no". So the proof
is also asked on its own.
"""

import math
import random
from itertools import combinations

import numpy as np
import pytest
import shapely
from referee import broken

import setupgen
from setupgen.base.budget import Budget, OutOfWork
from setupgen.check.branch_and_prune import SpacingProblem, branch_and_prune
from setupgen.check.proof import prove
from setupgen.place.partial_table import PartialTable

GROUND = {
    "table": [40, 30],
    "token": {"circle": 1},
    "regions": {
        "half": {
            "south": {"rect": [40, 15], "at": [20, 7.5]},
            "north": {"rect": [40, 15], "at": [20, 22.5]},
        }
    },
}
ATOP = {"place": "tokens", "atop": "scenery"}
APART = {"gap": ["tokens", "tokens"], "at_least": 5}  # So centres are 6 apart.
TURNS = {"turns": "tokens", "toss": "sides", "first": "winner"}


def count(n, bound="exactly", where=None, **more):
    return {"count": "tokens", bound: n} | ({"in": where} if where else {}) | more


def pads(south, north=0):
    """Return pieces that each hold one token, and no more."""
    spots = [(5 + 10 * n, y) for y, many in ((5, south), (25, north)) for n in range(many)]
    return [{"rect": [1, 1], "at": list(at)} for at in spots]


def table(rules, scenery=(), ground=None, **more):
    rules = [{"id": f"r{n}"} | rule for n, rule in enumerate(rules)]
    scenario = GROUND | (ground or {}) | {"rules": rules}
    return {"scenario": scenario, "scenery": list(scenery), **more}


def proof(layout, work=20_000):
    return prove(PartialTable.of(setupgen.load(layout)), Budget(), work)


def assert_legal(layout, tokens):
    listed = [{"at": list(it.at), "angle": it.angle, "owner": it.owner} for it in tokens]
    assert not broken(layout | {"tokens": listed})


def assert_fit(layout, fits):
    """Check the validator's answer and the proof's. Return the numbers that explain a "no"."""
    report, fit = setupgen.validate(layout, partial="tokens" in layout), proof(layout)
    answer = "yes" if fits else "no"
    assert (report.tokens_fit, fit.answer, report.legal) == (answer, answer, fits)
    if fits:
        assert_legal(layout, report.witness)
        assert_legal(layout, fit.tokens)
        return None
    (finding,) = report.findings
    assert (finding.rule, report.witness) == ("tokens-fit", None)
    return finding.measured, finding.required


@pytest.mark.parametrize(
    ("counts", "enough", "too_few", "numbers"),
    [
        ([count(3)], (3, 0), (2, 0), (2, 3)),
        ([count(4)], (2, 2), (1, 0), (1, 4)),
        ([count(1)], (1, 0), (0, 0), (0, 1)),
        ([count(2, per="player")], (3, 1), (2, 1), (3, 4)),
        ([count(1, "at_least", per="player"), count(3)], (3, 0), (2, 0), (2, 3)),
        ([count(3, where="half.north")], (0, 3), (4, 1), (1, 3)),
        ([count(1, where="half.north", per="player")], (0, 2), (4, 1), (1, 2)),
        ([count(2, where="half.own", per="player")], (2, 2), (3, 1), (1, 2)),
        ([count(2, where="half.opposing", per="player")], (2, 2), (0, 4), (0, 2)),
        ([count(3), count(1, "at_most", "half.south")], (1, 2), (4, 1), None),
    ],
)
def test_a_no_says_how_many_fit_and_how_many_must(counts, enough, too_few, numbers):
    rules = [*counts, ATOP, APART]
    assert_fit(table(rules, pads(*enough)), True)
    found = assert_fit(table(rules, pads(*too_few)), False)
    assert numbers in (found, None)


@pytest.mark.parametrize("where", [None, "half.south"])
def test_standing_tokens_count_and_take_up_room(where):
    rules, tokens = [count(3, where=where), ATOP, APART], [{"at": [5, 5]}]
    assert_fit(table(rules, pads(3), tokens=tokens), True)
    assert assert_fit(table(rules, pads(2), tokens=tokens), False) == (1, 2)


def test_friends_may_share_a_piece_that_rivals_may_not():
    rules = [count(2, per="player"), ATOP, APART | {"only": "rivals"}]
    assert_fit(table(rules, pads(2)), True)
    assert_fit(table(rules, pads(1)), False)


def test_the_wider_of_two_gaps_holds():
    rules = [count(1, per="player"), ATOP, APART]
    for gap, fits in [(9.5, True), (10.5, False)]:  # The pads' far corners are 11.05 apart.
        assert_fit(table([*rules, APART | {"at_least": gap, "only": "rivals"}], pads(2)), fits)


def test_one_player_s_lack_of_room_is_not_the_other_s():
    rules = [count(2), ATOP, APART, {"place": "tokens", "inside": "half.own"}]
    for scenery in (pads(2, 0), pads(0, 2)):
        assert_fit(table(rules, scenery), True)


@pytest.mark.parametrize(("winner", "fits"), [("south", True), ("north", False)])
def test_the_toss_decides_who_needs_room_for_the_odd_token(winner, fits):
    rules = [count(3), ATOP, APART, TURNS, {"place": "tokens", "inside": "half.own"}]
    assert_fit(table(rules, pads(2, 1), tosses={"sides": winner}), fits)


def test_the_turns_go_on_from_the_standing_tokens():
    rules = [count(2), ATOP, APART, TURNS, {"place": "tokens", "inside": "half.own"}]
    start = {"tosses": {"sides": "south"}, "tokens": [{"owner": "south", "at": [5, 5]}]}
    assert_fit(table(rules, pads(1, 1), **start), True)
    assert_fit(table(rules, pads(2, 0), **start), False)


def test_a_turn_may_call_for_a_token_that_no_count_does():
    rules = [count(1, "at_least", "half.north"), ATOP, APART, TURNS]
    rules.append({"place": "tokens", "inside": "half.own"})
    assert_fit(table(rules, pads(1, 1), tosses={"sides": "south"}), True)
    assert_fit(table(rules, pads(0, 1), tosses={"sides": "south"}), False)


def test_three_players_take_their_turns_in_order():
    ground = {"players": ["ana", "ben", "cy"], "regions": {}}
    start = {"tosses": {"sides": "ana"}, "tokens": [{"owner": "ana", "at": [5, 5]}]}
    assert_fit(table([count(3), ATOP, APART, TURNS], pads(3), ground, **start), True)


def test_a_gap_of_zero_takes_no_room():
    rules = [{"gap": ["tokens", it], "at_least": 0} for it in ("tokens", "scenery")]
    assert_fit(table([count(2), ATOP, *rules], pads(1)), True)


def test_a_token_that_just_spans_the_table_is_not_ruled_out():
    assert proof(table([count(1)], ground={"table": [1, 9], "regions": {}}), 300).answer != "no"


def test_the_fit_is_asked_as_soon_as_there_is_enough_scenery():
    rules = [{"count": "scenery", "at_least": 2}, count(3), ATOP, APART]
    reports = [setupgen.validate(table(rules, pads(n)), partial=True) for n in (1, 2, 3)]
    assert [it.tokens_fit for it in reports] == [None, "no", "yes"]
    assert [it.legal for it in reports] == [True, False, True]


def test_advice_never_stops_the_tokens():
    assert_fit(table([count(3), ATOP, APART | {"level": "advice"}], pads(1)), True)


@pytest.mark.parametrize(("spare", "fits"), [(0.03, True), (-0.03, False)])
@pytest.mark.parametrize(
    ("rule", "side"),  # Two centres are 6 apart on the diagonal of a square piece of this side.
    [
        (ATOP, 6 / math.sqrt(2)),
        ({"place": "tokens", "inside": "scenery"}, 6 / math.sqrt(2) + 1),
        ({"place": "tokens", "touching": "scenery"}, (6 - 1.1) / math.sqrt(2)),
        ({"place": "tokens", "near": "scenery", "at_most": 1}, (6 - 3) / math.sqrt(2)),
    ],
)
def test_each_way_of_placing_is_proved_close_to_its_limit(rule, side, spare, fits):
    scenery = [{"rect": [side + spare] * 2, "at": [20, 15], "angle": 20}]
    assert_fit(table([count(2), rule, APART], scenery), fits)


@pytest.mark.parametrize(("spare", "fits"), [(0.03, True), (-0.03, False)])
@pytest.mark.parametrize(
    ("rules", "side"),  # A square table of this side just holds a token, by a disc of radius 1.
    [
        ([{"gap": ["tokens", "edge"], "at_least": 2}], 5),
        ([{"gap": ["scenery", "tokens"], "at_least": 2}], 1.5 + 3.5 / math.sqrt(2)),
        ([{"place": "tokens", "outside": "scenery"}], 1.5 + 1.5 / math.sqrt(2)),
        ([{"place": "scenery", "outside": "tokens"}], 1.5 + 1.5 / math.sqrt(2)),
    ],
)
def test_each_way_of_keeping_clear_is_proved_close_to_its_limit(rules, side, spare, fits):
    ground = {"table": [side + spare] * 2, "regions": {}}
    assert_fit(table([count(1), *rules], [{"circle": 2, "at": [1, 1]}], ground), fits)


@pytest.mark.parametrize(("spare", "fits"), [(0.03, True), (-0.03, False)])
@pytest.mark.parametrize(
    ("how", "side"),  # One token just serves two pieces whose centres are this far apart.
    [({"near": "tokens", "at_most": 2}, 5.5), ({"atop": "tokens"}, 1), ({"inside": "tokens"}, 0.5)],
)
def test_pieces_that_need_a_token(how, side, spare, fits):
    scenery = [{"circle": 0.5, "at": [x, 15]} for x in (20, 20 + side - spare)]
    layout = table([count(1), {"place": "scenery"} | how], scenery)
    if "inside" in how:  # The proof leaves the rim out, so it may not decide.
        assert proof(layout, 300).answer != ("no" if fits else "yes")
    else:
        assert_fit(layout, fits)


def test_tokens_that_need_each_other_are_never_proved_not_to_fit():
    layout = table([count(2), ATOP, {"place": "tokens", "near": "tokens", "at_most": 9}], pads(2))
    assert proof(layout, 500).answer != "no"
    assert_legal(layout, setupgen.validate(layout).witness)


BAR = {"token": {"rect": [4, 1]}}


@pytest.mark.parametrize(
    ("rules", "scenery"),
    [
        # Lengthwise, in a lane that is narrower than the bar is long.
        ([count(1), {"place": "tokens", "inside": "scenery"}], [{"rect": [1.2, 9]}]),
        # End on, reaching from one piece to another.
        (
            [
                count(1),
                {"place": "tokens", "atop": "scenery.pad"},
                {"place": "tokens", "touching": "scenery.post"},
            ],
            [{"circle": 0.2, "kind": "pad"}, {"circle": 1, "at": [22.4, 15], "kind": "post"}],
        ),
        # Side by side, with centres 2 apart.
        ([count(2), ATOP, APART | {"at_least": 1}], [{"rect": [0.1, 2.2]}]),
    ],
)
def test_a_long_token_is_allowed_its_best_angle(rules, scenery):
    layout = table(rules, [{"at": [20, 15]} | it for it in scenery], BAR)
    assert proof(layout, 500).answer != "no"


def test_a_long_token_still_needs_its_width():
    lane = {"rect": [0.9, 9], "at": [20, 15]}
    assert_fit(table([count(1), {"place": "tokens", "inside": "scenery"}], [lane], BAR), False)


@pytest.mark.parametrize("work", [0, 20, 60, 150])
def test_running_out_of_work_proves_nothing(work):
    scenery = [{"circle": 6 * math.sqrt(2) + 0.03, "at": [20, 15]}]
    assert proof(table([count(4), ATOP, APART], scenery), work).answer != "no"


def test_a_table_too_close_to_call_is_never_a_no_and_is_legal_only_with_a_witness():
    """Two centres can be 5.9995 apart, by the tolerance at each corner, and that is legal."""
    scenery = [{"rect": [5.9975 / math.sqrt(2)] * 2, "at": [20, 15]}]
    report = setupgen.validate(table([count(2), ATOP, APART], scenery))
    assert report.tokens_fit in ("yes", "undecided")
    assert report.legal == (report.tokens_fit == "yes") == bool(report.witness)


def test_the_fit_is_asked_only_when_tokens_are_to_come_and_none_is_at_fault():
    rules, one = [count(2), ATOP, APART], [{"at": [5, 5]}]
    assert setupgen.validate(table(rules, pads(2), tokens=one)).tokens_fit is None
    for at in ([9, 9], [0, 5]):
        layout = table(rules, [*pads(2), {"rect": [1, 1], "at": [0.5, 5]}], tokens=[{"at": at}])
        assert setupgen.validate(layout, partial=True).tokens_fit is None
    assert setupgen.validate(table([{"count": "scenery", "at_most": 1}])).tokens_fit is None
    crowded = setupgen.validate(table([*rules, {"count": "scenery", "at_most": 1}], pads(2)))
    assert (crowded.legal, crowded.tokens_fit) == (False, "yes")


def search(areas, least, work=3_000):
    apart = np.full((len(areas), len(areas)), float(least))
    np.fill_diagonal(apart, -1)

    def accept(points):
        assert all(math.dist(a, b) >= least for a, b in combinations(points, 2))
        assert shapely.distance(areas, shapely.points(points)).max() < 0.0001
        return True

    try:
        return branch_and_prune(
            SpacingProblem(areas, areas, apart, apart), Budget().allot(work), accept
        )
    except OutOfWork:
        return "undecided"


@pytest.mark.parametrize("seed", range(24))
def test_the_search_never_cuts_a_planted_answer(seed):
    """Points are hidden in slivers, which they either share or have one each."""
    chance, points = random.Random(seed), [(20.0, 50.0)]
    while len(points) < 4:
        (x, y), turn = chance.choice(points), chance.uniform(0, math.tau)
        new = x + 3.02 * math.cos(turn), y + 3.02 * math.sin(turn)
        if all(math.dist(new, old) > 3.019 for old in points):
            points.append(new)
    middle = tuple(np.mean(points, axis=0))
    areas = [shapely.LineString([it, middle]).buffer(0.005, quad_segs=1) for it in points]
    assert search([shapely.union_all(areas)] * 4 if seed % 2 else areas, 3) == "yes"


@pytest.mark.parametrize(
    ("points", "width", "depth", "widest"),  # The widest that so many points can be spread.
    [
        (3, 4, 4, 4 * (math.sqrt(6) - math.sqrt(2))),
        (5, 4, 4, 4 / math.sqrt(2)),
        (3, 8, 3, 5),
        (3, 3, 8, 5),
        (4, 0.5, 0.5, 0.5),
    ],
)
def test_the_search_knows_the_best_packings_of_a_rectangle(points, width, depth, widest):
    areas = [shapely.box(7, 30, 7 + width, 30 + depth)] * points
    assert search(areas, widest - 0.02, 20_000) == "yes"
    assert search(areas, widest + 0.02, 20_000) == "no"


@pytest.mark.parametrize("seed", range(40))
def test_the_search_agrees_with_trying_every_choice_of_dots(seed):
    chance = random.Random(seed)
    (x, y), side = chance.choice([(3, 30), (30, 3)]), chance.choice([1.5, 3, 6])
    dots = [(x + chance.uniform(0, side), y + chance.uniform(0, side)) for _ in range(12)]
    widest = max(
        min(math.dist(a, b) for a, b in combinations(chosen, 2)) for chosen in combinations(dots, 4)
    )
    areas = [shapely.MultiPoint(dots).buffer(0.001, quad_segs=1)] * 4
    assert (search(areas, widest - 0.005), search(areas, widest + 0.005)) == ("yes", "no")
