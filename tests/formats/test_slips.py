"""Each slip in a typed file is refused with its line and its cause. The slip is on line 2."""

import re

import pytest

ZONE = "{rect: [9, 9], at: [9, 9]}"
SCENARIOS = {
    "players: 2": "players is a list of names",
    "players: []": "has 1 to",
    "players: [ann, Ann]": "named twice",
    "players: [own, other]": "has another meaning",
    "token: 1": "token is the shape of every token",
    "bankers: {die: 6}": "how the objectives move, and there are none",
    "play_aid: vault-rental": "it needs bankers",
    "extends: [blitz-fire, blitz-oracles]": "extends only one",
    "regions: [a, b]": "each with its shape",
    f"regions: {{edge: {ZONE}}}": 'cannot be called "edge"',
    f"regions: {{moat: {ZONE}, Moat: {ZONE}}}": "twice",
    "regions: {moat: []}": "at least one shape",
    "regions: {moat: {circle: 2, at: [9, 9], minus: {circle: 9, at: [9, 9]}}}": "cuts the whole",
    "symmetric: perhaps": "write true or false",
    "rules: [{id: on-table, count: scenery, at_most: 3}]": "always on",
    "rules: [{id: a, gap: [scenery, scenery], at_least: -3}]": "is negative",
    "rules: [{id: a, gap: [edge, edge], at_least: 3}]": "must be scenery, tokens or objectives",
    "rules: [{id: a, count: edge, at_least: 3}]": "needs scenery, tokens or objectives",
    "rules: [{id: a, count: scenery, in: scenery, at_least: 3}]": "in needs a region",
    "rules: [{id: a, place: scenery}]": "exactly one of",
    "rules: [{id: a, place: scenery, inside: edge}]": "an edge; use touching",
    "rules: [{id: a, place: scenery, touching: edge, at_most: 3}]": "at_most goes with near",
    "rules: [{id: a, place: scenery, touching: north}]": "did you mean edge.north",
}
PIECES = {
    "{circle: 3}": "at: [10, 9]",
    "{circle: 9000, at: [9, 9]}": "too large",
    "{rect: [3, 2], at: [9, 9], angle: askew}": "is not an angle",
    "{rect: [3, 2], at: [9, 9], angle: 9000}": "too large for an angle",
    "{polygon: [[0, 0], [1, 1], [0, 0]], at: [9, 9]}": "3 different points",
    "{polygon: [[0, 0], [1, 1], [2, 2]], at: [9, 9]}": "lie on one line",
    "{circle: 3, at: [9, 9], id: banker-1}": "an objective has it",
    "{circle: 3, at: [9, 9], name: {en: Hut, EN: Shed}}": "twice",
    '{circle: 3, at: [9, 9], name: "Hut\x07"}': "invisible",
    "3": "needs keys and values",
}
EVENTS = {
    "tables: []": "at least one table",
    "rounds: []": "at least one round",
    "played: 3": "the last round is 1",
    "may_move: 2": "goes with `scenery_stays: true`",
    "closed: {table: 1}": "closed is a list of tables",
    "theme: snow": "snow",
    "sight: 50-30%": "from low to high",
}
SHEETS = {
    "name,size (in)\nHut,6 x 4 x 3 x 2": "too many numbers",
    "name,width (in),depth (in),unit\nHut,6,4,cm": "not the one in the headings",
    "name,width (in),depth (in),joins,walls\nHut,6,4,road,L 3 x 3 x 0.5": "takes no walls",
}


@pytest.fixture
def refusal(run, write):
    def refusal(command, file, text):
        """Return the one cause. In French it has other words, and the same place."""
        english, french = (
            run("--lang", lang, *command.split(), write(text, file), status=2).stderr
            for lang in ("en", "fr")
        )
        assert re.match(rf"{file}:2\b", english) and re.match(rf"{file}:2\b", french), english
        assert english != french and english.count("\n") == 1, english
        return english

    return refusal


@pytest.mark.parametrize("line", SCENARIOS)
def test_in_a_scenario(refusal, line):
    rules = "" if line.startswith("rules") else "rules: []"
    assert SCENARIOS[line] in refusal("generate", "a.yaml", f"table: [48, 36]\n{line}\n{rules}")


@pytest.mark.parametrize("piece", PIECES)
def test_in_a_layout(refusal, piece):
    assert PIECES[piece] in refusal("validate", "a.yaml", f"scenery:\n  - {piece}\n")


@pytest.mark.parametrize("line", EVENTS)
def test_in_an_event(refusal, line):
    rest = [it for it in ("tables: 1", "rounds: [blitz-fire]") if it[:6] != line[:6]]
    assert EVENTS[line] in refusal("pack -o a.pdf", "a.yaml", "\n".join(["seed: 1", line, *rest]))


@pytest.mark.parametrize("rows", SHEETS)
def test_in_a_spreadsheet(refusal, rows):
    assert SHEETS[rows] in refusal("list", "a.csv", rows)
