"""A finding's JSON is enough to draw it."""

import math

import pytest
from samples import CASES


def test_a_short_gap_has_its_two_ends(report):
    (finding,) = report(CASES / "layouts/gap-short.yaml")["findings"]
    (x, y), (u, v) = finding["span"]
    assert (x, u, y) == (12.9, 10, v)
    assert 6 <= y <= 10
    assert finding["region"] is None


@pytest.mark.parametrize(
    "name", ["edge-all-four", "token-gap-short", "token-in-a-nook", "off-the-table"]
)
def test_every_measured_length_is_that_of_its_span(report, name):
    findings = [it for it in report(CASES / f"layouts/{name}.yaml")["findings"] if it["span"]]
    assert findings
    for finding in findings:
        assert math.dist(*finding["span"]) == pytest.approx(finding["measured"], abs=0.001)


def test_a_half_without_room_has_its_outline(report):
    (finding,) = report(CASES / "layouts/fit-no-empty-half.yaml")["findings"]
    (ring,) = finding["region"]
    assert sorted(ring) == [[0, 18], [0, 36], [48, 18], [48, 36]]
