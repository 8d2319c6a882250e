"""Inventories as clubs keep them."""

import pytest
from referee import read
from samples import CASES

from setupgen import InputError
from setupgen.draw.palette import _LOOKS
from setupgen.geometry.shapes import Circle, LShape, Oval, Rect, UShape
from setupgen.store.loading import load_collection
from setupgen.text.localizer import english
from setupgen.text.scenery_kinds import kind_in

EXPECTED = read(CASES / "expected.json")


@pytest.fixture
def sheet(write):
    return lambda *rows: load_collection(write("\n".join(rows), "c.csv"))


def notes(collection):
    return "\n".join(map(english, collection.notes))


def counts(collection):
    names = [piece.name for piece in collection.pieces]
    return [names.count(name) for name in dict.fromkeys(names)]


def numbered(heading, *cells):
    return [f"Name,Width,Depth,{heading}", *(f"P{n},6,4,{it}" for n, it in enumerate(cells))]


@pytest.mark.parametrize("name", [it for it in EXPECTED if it.startswith("collections/")])
def test_each_case_reads_as_its_yaml_twin(name):
    kept, clean = (load_collection(CASES / it) for it in (name, EXPECTED[name]["same_as"]))
    assert kept.pieces == clean.pieces
    assert [it.box for it in kept.pieces] == [it.box for it in clean.pieces]


@pytest.mark.parametrize(
    ("name", "unused", "words"),
    [
        ("inventaire.csv", "Remarques", 'building for "Auberge", "Tour de guet"; ruin for'),
        ("pcs.csv", "Painted by", '"Pcs" is read as the count'),
    ],
)
def test_the_cases_say_what_was_guessed_and_left(name, unused, words):
    collection = load_collection(CASES / "collections" / name)
    assert collection.unused_columns == (unused,)
    assert f'this column was not used: "{unused}"' in notes(collection)
    assert words in notes(collection)


@pytest.mark.parametrize(
    "heading",
    [
        *("Pcs", "Pcs.", "Num", "No.", "#", "N°", "Total", "Available", "Nbre", "Nbre.", "Dispo."),
        *("Pieces", "Amount", "Number", "Quant.", "Qté dispo.", "Nbre de pièces", "# of pieces"),
        *("Quantité totale", "Total pcs", "Qty available", "Nb. ex."),
    ],
)
def test_a_new_count_heading_is_read_and_named(sheet, heading):
    collection = sheet(*numbered(heading, 4, 3))
    assert counts(collection) == [4, 3]
    assert notes(collection) == f'c.csv: "{heading}" is read as the count'


@pytest.mark.parametrize(
    ("headings", "unused"),
    [
        ("Available,Qty", "Available"),
        ("Total,Available", "Total"),
        ("Pcs,Disponible", "Pcs"),
        ("No.,Pcs", "No."),
        ("Total,Nbre", "Total"),
    ],
)
def test_one_count_heading_wins(sheet, headings, unused):
    collection = sheet(*numbered(headings, "9,4", "7,3"))
    assert (counts(collection), collection.unused_columns) == ([4, 3], (unused,))


@pytest.mark.parametrize("heading", ["#", "No.", "Num", "N°"])
@pytest.mark.parametrize("numbers", [(1, 2), (1, 2, 3), (1, 2, 4, 5, 9, 10), (6, 2, 4, 1, 3, 5)])
def test_row_numbers_are_no_count(sheet, heading, numbers):
    collection = sheet(*numbered(heading, *numbers))
    assert (counts(collection), collection.unused_columns) == ([1] * len(numbers), (heading,))


def test_row_numbers_may_start_again_and_run_past_the_pieces(sheet):
    rows = ["#,Name,Dimensions", ",HILLS,", "1,A,6x4", "2,B,6x4", ",WOODS,", "1,C,6x4", "2,,"]
    assert counts(sheet(*rows)) == [1, 1, 1]


def test_one_note_names_the_unused_columns_and_asks_for_the_count(sheet):
    (note,) = map(english, sheet(*numbered("Maker,Got,", "x,4,y", "y,3,")).notes)
    assert 'these columns were not used: "Maker", "Got", column F' in note
    assert 'is "Got" the count?' in note
    assert "count?" not in notes(sheet(*numbered("Qty,Got", "1,4")))
    assert "count?" not in notes(sheet(*numbered("#", 1, 2)))


@pytest.mark.parametrize(
    ("heading", "good", "bad", "cause"),
    [
        ("Height", "3", "2 storeys", "is not a length"),
        ("Height", "3", "01-févr", "into a date"),
        ("Height (storeys)", "3", "2", "its unit is unknown"),
        ("Available", "3", "yes", "a whole number"),
        ("Total", "4000", "4000", "adds up to 8,000"),
        ("Available", "0", "0", "adds up to 0"),
        ("Colour", "red", "drybrushed", "unknown colour"),
        ("Box", "A", "x" * 600, "too long"),
    ],
)
def test_a_new_column_never_fails_the_file(sheet, heading, good, bad, cause):
    collection = sheet(*numbered(heading, good, bad))
    assert collection.pieces == sheet(*numbered("", "", "")).pieces
    assert collection.unused_columns == (heading,)
    assert cause in notes(collection)


def test_new_size_headings_leave_a_complete_row_alone(sheet):
    collection = sheet(*numbered("L,Ø,Thickness,Dim.", "9,2,thin,3x3"))
    assert collection.pieces[0].shape == Rect(6, 4)
    assert collection.unused_columns == ("L", "Ø", "Thickness", "Dim.")


def test_abbreviations_heights_boxes_and_colours(sheet):
    (piece,) = sheet(
        "Désign.;Cat.;Larg. (mm);Prof. (mm);Haut. (mm);Taill.;N° de boîte;Coul.",
        "Mur;wall;254;127;50,8;10;B2;Vert foncé",
    ).pieces
    assert (piece.name, piece.kind, piece.shape) == ("Mur", "wall", Rect(10, 5))
    assert (piece.height, piece.size, piece.box, piece.colour) == (2, 10, "B2", "darkgreen")


@pytest.mark.parametrize(
    ("headings", "cells", "shape", "height"),
    [
        *(
            ("Dimensions", it, Circle(9), None)
            for it in ("Ø 9", "ø9", "⌀ 9 in", "9 Ø", "diam. 9", '9" dia', "9 po de diamètre")
        ),
        ("Dimensions", "Ø 9 x 5", Circle(9), 5),
        ("Dimensions", "12 x 10 x 3", Rect(12, 10), 3),
        ("Dimensions", "12 x 10 x 0", Rect(12, 10), 0),
        ("Dimensions", "254 x 127 x 25,4 mm", Rect(10, 5), 1),
        ("Dimensions;Height", "12 x 10 x 3;4", Rect(12, 10), 4),
        ("Dimensions;Height", "12 x 10;flat", Rect(12, 10), 0),
        ("Dimensions (L x l x H)", "12*10*3", Rect(12, 10), 3),
        ("L x W x H (mm)", "254x127x254", Rect(10, 5), 10),
        ("Size", "12 by 10", Rect(12, 10), None),
        ("L;l;H", "12;10;3", Rect(12, 10), 3),
        ("Width;Depth", "Ø 9;", Circle(9), None),
        ("Width;Depth;Ø", ";;9", Circle(9), None),
        ("Length;Thickness", "6;1/2", Rect(6, 0.5), None),
        ("Shape;Dimensions", "round;9 x 9", Circle(9), None),
        ("Shape;Dimensions", "round;9 x 9 x 4", Circle(9), 4),
        ("Shape;Dimensions", "oval;12 x 10 x 3", Oval(12, 10), 3),
        ("Shape;Dimensions", "L-shaped;12 x 10 x 3", LShape(12, 10, 3), None),
        ("Forme;Dim.", "en forme de U;12 x 10 x 3", UShape(12, 10, 3), None),
        ("Forme;Dim.;Ép.", "L;12 x 10 x 3;1", LShape(12, 10, 1), 3),
        ("Shape;Width;Depth;Thickness", "U;12;10;1", UShape(12, 10, 1), None),
        ("Width;Depth", "2,375;4", Rect(2.375, 4), None),
        ("Dimensions;Height", "6 x 2,375;1,125", Rect(6, 2.375), 1.125),
    ],
)
def test_sizes_as_they_are_written(sheet, headings, cells, shape, height):
    (piece,) = sheet(f"Name;{headings}", f"A;{cells}").pieces
    assert (piece.shape, piece.height) == (shape, height)


@pytest.mark.parametrize(
    ("headings", "cells", "depth", "height", "note"),
    [
        ("Dimensions", "254 mm x 127", 5, None, 'c.csv:2: "254 mm x 127" is read with every'),
        ("Dimensions (mm);Height", "254 x 127;254", 5, 10, "takes the sizes': mm"),
        ("Dimensions;Height", "254 x 127 mm;254", 5, 10, "takes the sizes': mm"),
        ("Dimensions;Height (mm)", "6 x 4;254", 4, 10, "sizes with no unit are read in inches"),
        ("Dimensions", "6 x 2,375", 2.375, None, '"2,375" is 2.375'),
    ],
)
def test_a_guessed_unit_or_decimal_mark_gets_a_note(sheet, headings, cells, depth, height, note):
    collection = sheet(f"Name;{headings}", f"A;{cells}")
    assert (collection.pieces[0].shape.depth, collection.pieces[0].height) == (depth, height)
    assert note in notes(collection)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *(
            (f"A;;6;{date}", f'a date, "{date}"; if you typed the fraction 1/2')
            for date in ("01-févr", "01-févr.", "2-Jan", "Jan-02", "01/02/2026", "2026-02-01")
        ),
        ("A;;6;4-Mar", "fraction 3/4, format the cell as a number and type it again as 0.75"),
        ("A;;6;#REF!", "gives the error"),
        ("A;;6.5;1,200", "could mean 1.200 or 1200"),
        ("A;L;6;4", "needs the thickness of its arms"),
        ("A;rect;;", "has no size"),
        ("A;;6;", "needs a width and a depth"),
        ("A;;6;4;?", "count is a whole number"),
    ],
)
def test_a_refusal_gives_the_true_cause(sheet, row, cause):
    with pytest.raises(InputError, match=r"^c\.csv:2: ") as caught:
        sheet("Name;Shape;Width;Depth;Qty", row)
    assert cause in str(caught.value)


def test_sections_give_kinds_only_to_pieces_under_them(sheet):
    collection = sheet(
        *("Name,Kind,Dimensions", "Old tower,,4x4", "Woods:,,", "Big one,,6x4", "Low wall,,6x1"),
        *("Pond,lava,5x5", "Total woods,,", "--- Sci-fi ---,,", "Reactor,,3x3", "Ask Paul,,"),
    )
    assert [it.kind for it in collection.pieces] == [None, "wood", "wall", "lava", "Sci-fi"]
    assert 'wood for "Big one"; wall for "Low wall"; Sci-fi for "Reactor"' in notes(collection)
    assert 'sections: "Woods:" (row 3), "--- Sci-fi ---" (row 8)' in notes(collection)
    assert 'were not used: "Ask Paul" (row 10)' in notes(collection)


def test_a_section_may_have_a_remark_or_a_subtotal(sheet):
    rows = ["Name,Dimensions,Qty,Notes", "Hills,,,to paint", "A,6x4,1,", "ROCKS,,2,", "B,6x4,2,"]
    assert [piece.kind for piece in sheet(*rows).pieces] == ["hill", "rock", "rock"]
    with pytest.raises(InputError, match=r"c\.csv:6: this piece has no size"):
        sheet(*rows, "Boulder,,2,")


def test_a_section_is_found_under_an_unknown_heading(sheet):
    collection = sheet("Ref,What,Dimensions,Qty", ",Hills,,", "a,Big,6x4,1")
    assert collection.pieces[0].kind == "hill"
    assert 'head their column "name"' in notes(collection)


def test_each_section_may_repeat_the_headings(sheet):
    rows = ["HILLS,", "Name,Dimensions", "A,6x4", "ROCKS,", "Name,Dimensions", "B,6x4"]
    assert [piece.kind for piece in sheet(*rows).pieces] == ["hill", "rock"]
    assert sheet(*rows[:3]).pieces[0].kind is None


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Tour en ruine", "ruin"),
        ("Ruined tower", "ruin"),
        ("River bridge", "bridge"),
        ("Pont sur la rivière", "bridge"),
        ("Tas de caisses", "crates"),
        ("Statue en bois", None),
        ("Petit bois", "wood"),
        ("CHÂTEAUX", "building"),
        ("Factories", "building"),
        ("Trenches", "trench"),
        ("Wallaby", None),
    ],
)
def test_the_main_word_of_a_name_tells_its_kind(name, kind):
    assert kind_in(name) == kind


def test_the_kinds_are_those_that_maps_know():
    for words in map(str.split, _LOOKS):
        assert {kind_in(word) for word in words} == {words[0]}
