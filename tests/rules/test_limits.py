from setupgen.geometry.footprint import Disc
from setupgen.rules.limits import Limit, strictest


def test_a_limit_is_left_out_only_if_another_implies_it():
    off = Limit(None, (Disc((0, 0), 1),), 0.0, near=False)
    gap = off._replace(rule="gap", reach=3.0)
    others = [
        off._replace(by_centre=True),
        off._replace(near=True, reach=9.0),
        off._replace(near=True, reach=5.0),
        off._replace(targets=(Disc((9, 9), 1),)),
    ]
    assert strictest([off, *others, gap, gap._replace(rule="again")]) == [gap, *others]
