import pytest

import setupgen
from setupgen.check.close_calls import close_calls


def calls(gap, token=(30, 30)):
    scenery = [
        {"id": "A", "rect": [4, 4], "at": [10, 10]},
        {"id": "B", "rect": [4, 4], "at": [14 + gap, 10]},
        {"id": "C", "rect": [6, 4], "at": [30, 30]},
        {"id": "D", "rect": [2, 6], "at": [42, 18]},
    ]
    layout = setupgen.load({"scenery": scenery, "tokens": [{"owner": "south", "at": token}]})
    return [it.message for it in close_calls(layout, 0.5)]


@pytest.mark.parametrize(
    ("gap", "is_close"), [(2.4, False), (2.6, True), (3, True), (3.4, True), (3.6, False)]
)
def test_a_gap_within_half_an_inch_of_its_limit_is_listed_once(gap, is_close):
    assert calls(gap) == [f"A to B: about {gap} in, and it needs 3 in"] * is_close


def test_a_token_near_the_rim_of_its_piece_or_the_midline_is_listed():
    assert calls(4, (32.7, 30)) == [
        "S1 is near the limit of this rule: every token has its centre on a piece of scenery"
    ]
    assert ["own half" in it for it in calls(4, (42, 17.7))] == [True, False]
