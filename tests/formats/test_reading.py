"""Files as people really write them."""

import math
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from referee import SCENARIOS, read
from samples import CASES, EXAMPLES, ROOT, examples

import setupgen
from setupgen.geometry.shapes import Circle, Oval, Rect
from setupgen.store.loading import load_collection, load_event

EXPECTED = read(CASES / "expected.json")
TYPED = "name: Forêt\nscenery:\n  - {id: A, name: Étang, rect: [6, 4], at: [7.5, 8], angle: 30}\n"


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("typed/")])
def test_typed_cases_read_as_the_clean_file(report, name):
    def gist(file):
        return [(it["rule"], it["items"], it["measured"]) for it in report(file)["findings"]]

    assert gist(CASES / name) == gist(CASES / EXPECTED[name]["same_as"]) != []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("decimal-comma-bare", "write 15.9"),
        ("misspelt-key", "did you mean angle?"),
        ("duplicate-key", "scenery is given twice"),
        ("duplicate-id", "the id A is used twice"),
        ("bow-tie", "crosses itself"),
        ("not-a-number", "is not a length"),
        ("unknown-owner", "did you mean south?"),
    ],
)
def test_refused_cases_name_the_line_and_the_cause(run, name, words):
    file = CASES / "refused" / f"{name}.yaml"
    message = run("validate", file, status=2).stderr
    assert message.startswith(f"{file}:{EXPECTED[f'refused/{name}.yaml']['line']}: ")
    assert words in message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(write, encoding, line_end):
    typed = write(TYPED.replace("\n", line_end).encode(encoding), "TYPED.YAML")
    assert setupgen.load(typed) == setupgen.load(write(TYPED))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[6, 4]", "6x4"),
        ("[6, 4]", "6 × 4 pouces"),
        ("[6, 4]", "15.24x10.16 cm"),
        ("[6, 4]", '[6", 4in]'),
        ("7.5", "7 1/2"),
        ("7.5", "7½"),
        ("7.5", '"7,5"'),
        ("7.5", "190.5mm"),
        ("7.5", "7.5\u00a0po"),
        ("[7.5, 8]", "19.05 ; 20.32 cm"),
        ("30", "30°"),
        ("30", "30 degrés"),
        ("Étang", "“Étang”"),
        ("scenery:", "SCENERY:"),
        ("  - {id: A", "\u00a0\u00a0-\u00a0{Id:\u00a0A"),
        ("name: Forêt", "name: Forêt\nScenario: Vault_Rental"),
    ],
)
def test_other_spellings_read_the_same(write, clean, typed):
    typed = write(TYPED.replace(clean, typed), "typed.yaml")
    assert setupgen.load(typed) == setupgen.load(write(TYPED))


@pytest.mark.parametrize("name", ["No", "010", "1:30", "2026-13-45", "1e3", "0x1F", "true"])
def test_names_stay_text(run, write, name):
    run("render", write(TYPED.replace("Forêt", name)), "-o", "a.yaml")
    assert setupgen.load("table.yaml").name == read("a.yaml")["name"] == name


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("7.5", '"1,200"', "could mean 1.200 or 1200"),
        ("7.5", ".nan", "is not a length"),
        ("7.5", "1/0", "is not a length"),
        ("7.5", "1e400", "too far"),
        ("7.5", "7 yards", "the units are in, cm and mm"),
        ("[6, 4]", "[6, 0]", "too small"),
        ("[6, 4]", "[6, 4], circle: 3", "one shape"),
        ("30", "22,5", "write 22.5"),
        ("id: A", "id:A", "space after the colon"),
        ("at: [7.5, 8], ", "", "needs at"),
        ("30}", "30", "closing bracket"),
        ("Étang", "!!python/name:os.system x", "cannot start with !"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused(run, write, clean, typed, words):
    message = run("validate", write(TYPED.replace(clean, typed)), status=2).stderr
    assert message.startswith("table.yaml:3: ")
    assert words in message


def test_every_problem_is_reported_in_one_run(write):
    text = "nmae: x\nscenery:\n  - {rect: 6, at: [1, 1]}\n  - {circle: 1, at: [a, 1], size: 11}\n"
    with pytest.raises(setupgen.InputError) as caught:
        setupgen.load(write(text))
    assert [problem.line for problem in caught.value.problems] == [1, 3, 4, 4]


def test_a_newer_format_asks_for_an_upgrade(run, write):
    assert "upgrade setupgen" in run("validate", write("format: 2\nnew: 1"), status=2).stderr


def test_a_french_spreadsheet_reads_as_its_yaml_twin():
    sheet, clean = (
        load_collection(CASES / "collections" / name) for name in ("club-excel-fr.csv", "club.yaml")
    )
    assert sheet.pieces == clean.pieces


@pytest.mark.parametrize(
    "text",
    [
        "name,shape,width,depth,count\nBarn,rect,6,4,2\nPond,circle,5,,1\nWood,oval,7.5,5,1",
        "Club, en pouces\n\nQté\tNom\tProfondeur\tLargeur\tForme\tPeint par\n"
        "2\tBarn\t4\t6\tRectangle\tx\n\n"
        "1\tPond\t\t5\tRond\t\n1\tWood\t5\t7,5\tOvale\t\n",
        "sep=;\nName;Shape;Width (mm);Depth (mm);Qty\nBarn;rect;152,4;101,6;2\nPond;round;127;;\n"
        "Wood;oval;190,5;127;1\nTotal;;;;4\n",
    ],
)
def test_spreadsheets_in_many_forms(write, text):
    pieces = load_collection(write(text, "club.CSV")).pieces
    assert [(piece.name, piece.shape) for piece in pieces] == [
        *[("Barn", Rect(6, 4))] * 2,
        ("Pond", Circle(5)),
        ("Wood", Oval(7.5, 5)),
    ]


@pytest.mark.parametrize(
    ("content", "name", "start"),
    [
        (b"PK\x03\x04rest", "club.xlsx", "club.xlsx: this workbook is damaged"),
        ("name,width,depth\nBarn,6,5,4\n", "c.csv", "c.csv:2: this row has 4 cells"),
        (
            "name,width (in),depth (in)\n,cm,cm\nBarn,6,4\n",
            "c.csv",
            "c.csv:2: this row holds units",
        ),
        ("name,width,depth,cuont\nBarn,6,4,2\n", "c.csv", 'c.csv:1: unknown heading "cuont"'),
    ],
)
def test_a_spreadsheet_is_never_misread_in_silence(run, write, content, name, start):
    assert run("generate", "--scenery", write(content, name), status=2).stderr.startswith(start)


def outline(points, radius):
    turns = [math.tau * n / points for n in range(points)]
    reaches = [radius * (1 + 0.2 * math.sin(5 * turn)) for turn in turns]
    return [
        [round(reach * math.cos(turn), 4), round(reach * math.sin(turn), 4)]
        for reach, turn in zip(reaches, turns, strict=True)
    ]


PAST_A_LIMIT = {
    "size": lambda: "# padding\n" * 500_000,
    "nesting": lambda: "scenery: " + "[" * 100_000,
    "aliases": lambda: (
        "a0: &a0 [x]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    ),
    "pieces": lambda: "scenery:\n" + "  - {circle: 1, at: [1, 1]}\n" * 501,
    "points": lambda: f"scenery:\n  - {{polygon: {outline(2001, 3)}}}",
    "table": lambda: "scenario: {table: [100000, 36], rules: []}",
}


@pytest.mark.parametrize("kind", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_in_little_memory(write, kind):
    file, load = write(PAST_A_LIMIT[kind]()), setupgen.load
    tracemalloc.start()
    try:
        with pytest.raises(setupgen.InputError, match="the limit is"):
            load(file)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_a_jagged_outline_is_simplified_for_the_solver(run, write):
    teeth = [
        [x * (1 + n % 2 / 5), y * (1 + n % 2 / 5)] for n, (x, y) in enumerate(outline(400, 2.5))
    ]
    run(
        "generate",
        "--scenery",
        write({"pieces": [{"polygon": teeth, "count": 12}]}),
        "--pieces",
        "all",
        "--seed",
        1,
        "-o",
        "a.json",
    )
    assert len(read("a.json")["scenery"]) == 12


def test_traced_outlines_and_two_hundred_pieces_are_ordinary(run, write):
    traced = write({"pieces": [{"polygon": outline(400, 2.5), "count": 8}]})
    run("generate", "--scenery", traced, "--seed", 1, "-o", "a.svg")
    rules = [{"id": "gap", "gap": ["scenery", "scenery"], "at_least": 3}]
    large = write({"table": [240, 180], "rules": rules}, "s.yaml")
    run("generate", large, "--pieces", 200, "--seed", 1, "-o", "b.svg")
    run("validate", "a.svg", "b.svg")
    assert len(setupgen.load("b.svg").scenery) == 200


JUNK = [*"[]{}:,-#&*!|>'\"\n\t \\\0é“", "null", "1e999", "-1", "0", "<<: ", "\n  - ", "999999"]
edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(["", *JUNK])),
    min_size=1,
    max_size=3,
)


def mangled(path, changes):
    data = path.read_bytes()
    for where, length, junk in changes:
        start = int(where * len(data))
        data = data[:start] + junk.encode() + data[start + length :]
    return data


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("sample", "command"),
    [
        (EXAMPLES / "illegal.yaml", ["validate"]),
        (EXAMPLES / "ghosts.yaml", ["ghosts", "validate"]),
        (ROOT / "tests/formats/1/layout.json", ["measure"]),
        (ROOT / "tests/formats/1/own-scenario.svg", ["validate"]),
        (SCENARIOS / "blitz-fire.yaml", ["list"]),
        (EXAMPLES / "scenarios/steamroller.yaml", ["list"]),
        (CASES / "collections/club-excel-fr.csv", ["generate", "--seed", 1, "--scenery"]),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
@examples(80)
@given(changes=edits)
def test_a_mangled_file_gives_a_result_or_a_clear_error(run, write, sample, command, changes):
    result = run(*command, write(mangled(sample, changes), sample.name), status=(0, 1, 2))
    assert result.stderr.startswith(f"{sample.name}:") or result.exit_code != 2


@examples(150)
@given(changes=edits)
def test_a_mangled_event_gives_a_result_or_a_clear_error(write, changes):
    write((EXAMPLES / "club.csv").read_bytes(), "club.csv")
    try:
        event = load_event(write(mangled(EXAMPLES / "event.yaml", changes), "event.yaml"))
    except setupgen.InputError as error:
        assert str(error).startswith("event.yaml:")
    else:
        assert event.tables and event.rounds


@examples(60)
@given(
    name=st.text(st.characters(codec="utf-8"), min_size=1, max_size=30),
    x=st.floats(-100, 100),
    ending=st.sampled_from(["yaml", "json", "svg"]),
)
def test_writing_a_file_and_reading_it_back_changes_nothing(write, name, x, ending):
    piece = {
        "name": name,
        "tags": ["No"],
        "oval": ["3 in", "7 cm"],
        "at": [x, 1 / 3],
        "locked": True,
    }
    moved = [{"id": "banker-1", "at": [11, 18]}]
    layout = setupgen.load(write({"name": name, "scenery": [piece], "objectives": moved}))
    setupgen.save(layout, f"a.{ending}")
    again = setupgen.load(f"a.{ending}")
    assert again == layout
    setupgen.save(again, f"b.{ending}")
    assert Path(f"a.{ending}").read_bytes() == Path(f"b.{ending}").read_bytes()
