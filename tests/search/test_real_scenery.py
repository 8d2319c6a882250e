"""Generating and mending under the rules that organisers write."""

GAP = {"id": "gap", "gap": ["scenery", "scenery"], "at_least": 2}


def test_a_mirrored_piece_is_taken_from_the_collection(run, write):
    ells = [{"name": "Ell", "l_shape": [6, 4, 1], "count": 2}]
    rule = {"id": "four", "count": "scenery", "exactly": 4}
    scenario = {"table": [36, 36], "collection": ells, "rules": [rule]}
    placed = [{"piece": "Ell", "mirror": True, "tape": it} for it in ("W 2 S 2", "E 2 N 2")]
    table = write({"scenario": scenario, "scenery": placed})
    assert "four" in run("fix", table, status=1).stderr
    assert "too few pieces" in run("generate", "--keep", table, status=1).stderr
