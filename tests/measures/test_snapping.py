import math
from dataclasses import replace

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from samples import examples

import setupgen
from setupgen.measures.snapping import snapped
from setupgen.measures.tape_marks import ways_to_mark
from setupgen.place.room import limits_on, room_for

TABLE = replace(setupgen.load("crossroads"), tokens=())
SPOTS = st.tuples(st.floats(2, 46), st.floats(2, 34))


def faults(layout, item):
    items = tuple(item if it.id == item.id else it for it in layout.group(item.group))
    report = setupgen.validate(layout.with_group(item.group, items))
    return {it.rule for it in report.errors if item.id in it.items}


@examples(60)
@given(
    st.sampled_from(TABLE.scenery),
    SPOTS,
    st.sampled_from([0, 30, 90, 205]),
    st.sampled_from(["in", "cm"]),
)
def test_a_snapped_piece_has_round_distances_and_no_new_fault(piece, at, angle, units):
    loose = replace(piece, at=at, angle=angle)
    piece = snapped(loose, (48, 36), units, limits_on(loose, TABLE))
    assert math.dist(piece.at, at) < 0.36
    assert faults(TABLE, piece) <= faults(TABLE, loose)
    step = {"in": 1 / 16, "cm": 0.1 / 2.54}[units]
    ways = ([mark.distance for mark in marks[:2]] for marks in ways_to_mark(piece, (48, 36)))
    assert any(all(abs(math.remainder(it, step)) < 1e-5 for it in way) for way in ways)


@examples(60)
@given(st.sampled_from(TABLE.scenery), st.floats(-4, 4), st.floats(-4, 4))
def test_the_room_is_where_the_piece_breaks_no_rule(piece, east, north):
    room, at = room_for(piece, TABLE).core, (piece.at[0] + east, piece.at[1] + north)
    if room.boundary.distance(shapely.Point(at)) > 0.1:
        assert room.covers(shapely.Point(at)) == (not faults(TABLE, replace(piece, at=at)))


def test_a_half_that_has_its_tokens_is_closed_to_another():
    table = setupgen.load("crossroads")
    own = next(it for it in table.tokens if it.owner == "south" and it.at[1] < 18)
    assert room_for(own, table).bounds[3] <= 18


def test_a_token_that_must_touch_is_drawn_to_its_piece():
    table = setupgen.load(
        {
            "scenario": "blitz-fire",
            "scenery": [{"rect": [3, 2], "at": [6, 6]}],
            "tokens": [{"owner": "south", "at": [8.6, 6.1]}],
        }
    )
    (token,) = table.tokens
    assert snapped(token, (24, 24), "in", limits_on(token, table)).at == pytest.approx((8, 6))
    far = replace(token, at=(10.1, 6.1))
    assert snapped(far, (24, 24), "in", limits_on(far, table)).at == (10, 6)
