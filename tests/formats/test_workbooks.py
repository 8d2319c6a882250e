"""Workbooks: finding the pieces, naming the cell, and refusing what cannot be read."""

import io
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import CASES, EXAMPLES, examples

from setupgen import InputError
from setupgen.store.loading import load_collection
from setupgen.text.localizer import english

BOOKS = Path(__file__).parent / "workbooks"
XLSX = CASES / "collections/inventaire.xlsx"
XLS, ODS, XLSB = (BOOKS / f"inventaire.{ending}" for ending in ("xls", "ods", "xlsb"))
HEADINGS, BARN = ["Name", "Width", "Depth", "Qty"], ["Barn", 6, 4, 2]
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def changed(path, member, old, new):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old.encode() in members[member]
    return zipped(members | {member: members[member].replace(old.encode(), new.encode())})


def cell(value):
    if not isinstance(value, str):
        return "<c/>" if value is None else f"<c><v>{value}</v></c>"
    return value if value[0] == "<" else f'<c t="inlineStr"><is><t>{value}</t></is></c>'


def xlsx(hidden="", after="", extra=None, **sheets):
    def links(kind, *targets):
        each = (
            f'<Relationship Id="{it}" Type="{OFFICE}/{kind}" Target="{it}.xml"/>' for it in targets
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    def sheet(rows):
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        return f"<worksheet><sheetData>{data}</sheetData>{after}</worksheet>"

    names = "".join(
        f'<sheet name="{it}" state="{"hidden" if it == hidden else "visible"}" '
        f'r:id="worksheets/{it}"/>'
        for it in sheets
    )
    members = {
        "_rels/.rels": links("officeDocument", "xl/workbook"),
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": links("worksheet", *(f"worksheets/{it}" for it in sheets)),
        **{f"xl/worksheets/{name}.xml": sheet(rows) for name, rows in sheets.items()},
    }
    return zipped(members | (extra or {}))


@pytest.fixture
def refusal(write):
    def refusal(content, name="c.xlsx"):
        with pytest.raises(InputError) as caught:
            load_collection(write(content, name))
        return str(caught.value)

    return refusal


@pytest.mark.parametrize(
    ("sample", "name"),
    [(XLS, "a.xls"), (ODS, "a.ODS"), (XLSB, "a.xlsb"), (XLSX, "a.xlsm"), (XLSX, "a.csv")],
)
def test_every_kind_of_workbook_reads_alike(write, sample, name):
    book = load_collection(write(sample.read_bytes(), name))
    clean = load_collection(XLSX.with_suffix(".yaml"))
    assert [(it, it.box) for it in book.pieces] == [(it, it.box) for it in clean.pieces]
    assert f'{name}: sheet "Décors": this column was not used: "Remarques"' in map(
        english, book.notes
    )


def test_inner_names_may_have_backslashes_or_capitals(write):
    with ZipFile(XLSX) as archive:
        book = zipped({it.replace("/", "\\"): archive.read(it) for it in archive.namelist()})
    old = XLS.read_bytes().replace("Workbook".encode("utf-16-le"), "WORKBOOK".encode("utf-16-le"))
    for content in (book, old):
        assert load_collection(write(content, "c.xlsx")).pieces == load_collection(XLSX).pieces


def test_text_under_a_workbooks_name_is_read(write):
    club = EXAMPLES / "club.csv"
    assert load_collection(write(club.read_bytes(), "c.xls")).pieces == load_collection(club).pieces


def test_hidden_sheets_and_those_with_no_pieces_are_passed_over(write):
    book = xlsx(
        Members=[["Name", "Size", "Qty"], *[["Paul", "XL", 1]] * 21_000],
        Old=[HEADINGS, *[BARN] * 5, ['<c r="XFD1048576"><v>1</v></c>']],
        Club=[HEADINGS, ["Hut", 3, 3, 2]],
        hidden="Old",
    )
    assert [it.name for it in load_collection(write(book, "c.xlsx")).pieces] == ["Hut", "Hut"]


@pytest.mark.parametrize("name", ["long-hidden-sheet", "odd-duration"])
def test_a_sheet_or_a_column_that_is_not_used_cannot_fail_the_file(name):
    pieces = load_collection(CASES / f"collections/{name}.xlsx").pieces
    assert [(it.name, it.shape.width, it.shape.depth) for it in pieces] == [("Barn", 6, 4)] * 2


def test_several_sheets_of_pieces_must_be_chosen_between(run, write):
    write((CASES / "defaults/wish-list.xlsx").read_bytes(), "c.xlsx")
    said = run("generate", "--scenery", "c.xlsx", status=2).stderr
    assert said.startswith('c.xlsx: several sheets hold pieces: "Owned", "Wish list"; write')
    owned, both = map(load_collection, re.findall(r'"(c\.xlsx#.*?)"', said))
    assert {it.name for it in owned.pieces} == {"House", "Tower", "SOLD barn"}
    assert both.pieces == owned.pieces + load_collection("c.xlsx#wish LIST").pieces
    assert "10 pieces" in run("list", "c.xlsx#Owned").stdout
    assert 'the sheets are "Owned", "Wish list"' in run("list", "c.xlsx#Own", status=2).stderr
    event = write("tables: 1\nscenery: c.xlsx#Owned\npieces: 8\nlayouts: t")
    run("pack", event, "-o", "a.pdf", "--pages", "lists")
    assert "Castle" not in Path("t/table-1-round-1.yaml").read_text()


def test_a_sheet_s_name_may_give_its_unit_or_hold_a_comma(write):
    write(
        xlsx(**{"A, B (mm)": [HEADINGS, ["Barn", 254, 127, 1]], "A": [HEADINGS, BARN]}), "#1.xlsx"
    )
    assert [it.shape.width for it in load_collection("#1.xlsx#A, B (mm)").pieces] == [10]
    assert [it.shape.width for it in load_collection("#1.xlsx#A, B (mm), a").pieces] == [10, 6, 6]


@pytest.mark.parametrize(
    ("name", "cause"), [("errors", 'gives the error "#REF!"'), ("formulas", "was not saved")]
)
def test_a_row_of_failed_formulas_is_refused_by_its_cells(refusal, name, cause):
    lines = refusal((CASES / f"defaults/row-of-{name}.xlsx").read_bytes()).split("\n")
    assert sorted(re.findall(r'c.xlsx:3: sheet "Sheet", cell (\w+)', str(lines))) == [
        "A3", "B3", "C3", "D3"
    ]  # fmt: skip
    assert all(cause in line for line in lines)


@pytest.mark.parametrize(
    "more",
    [
        {"Notes": [["Read me"], ["All sizes in cm"]]},
        {"extra": {"xl/comments1.xml": "<comments><t>in cm</t></comments>"}},
        {"extra": {"xl/styles.xml": '<styleSheet><a formatCode="0 cm"/></styleSheet>'}},
    ],
)
def test_centimetres_elsewhere_in_a_workbook_cast_doubt(refusal, more):
    assert 'write "Width (cm)"' in refusal(xlsx(Club=[HEADINGS, BARN], **more))


def test_a_sheet_with_a_misspelt_heading_still_counts(refusal):
    book = xlsx(A=[HEADINGS, BARN], B=[["Name", "Width", "Deptth"], ["Pond", 5, 4]])
    assert "several sheets hold pieces" in refusal(book)


def test_a_formula_that_is_only_copied_down_is_no_row(write, refusal):
    error, empty = '<c t="e"><v>#DIV/0!</v></c>', '<c t="str"><f>""</f><v></v></c>'
    book = xlsx(Club=[[*HEADINGS, "Price"], [*BARN, error], [empty, empty, None, None, error]])
    assert len(load_collection(write(book, "c.xlsx")).pieces) == 2
    assert "cell A3" in refusal(xlsx(Club=[HEADINGS, BARN, ['<c t="str"><f>B!A1</f></c>']]))
    assert "c.csv:3: the formula" in refusal("Name,Width,Depth\nBarn,6,4\n#REF!,,", "c.csv")


def test_a_cell_that_is_merged_down_holds_for_each_row(write):
    merged = '<mergeCells><mergeCell ref="E2:E4"/></mergeCells>'
    book = xlsx(after=merged, Club=[[*HEADINGS, "Box"], [*BARN, 7], BARN, [], BARN])
    pieces = load_collection(write(book, "c.xlsx")).pieces
    assert [piece.box for piece in pieces] == [*"7777", None, None]


@pytest.mark.parametrize(
    ("count", "cause"),
    [
        ("many", "the count is a whole number"),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'the formula in this cell gives the error "#DIV'),
        ("<c><f>1+1</f><v/></c>", "this formula's result was not saved"),
    ],
)
def test_a_problem_names_the_sheet_and_the_cell(refusal, count, cause):
    message = refusal(xlsx(Club=[[], [None, *HEADINGS], [None, "Barn", 6, 4, count]]))
    assert message.startswith(f'c.xlsx:3: sheet "Club", cell E3: {cause}')


def test_dates_and_errors_in_an_old_workbook_are_explained(refusal):
    date, error = refusal((BOOKS / "spoilt.xls").read_bytes(), "c.xls").split("\n")
    assert "cell C2: the spreadsheet has turned this into a date" in date and "1/2" in date
    assert "cell D3: the formula" in error


UNREADABLE = {
    "cut xlsx": (XLSX.read_bytes()[:3000], "is damaged"),
    "cut xls": (XLS.read_bytes()[:3000], "is damaged"),
    "empty": (b"", "is damaged"),
    "zeros": (bytes(5000), "is damaged"),
    "broken xml": (changed(ODS, "content.xml", "</table:table>", ""), "is damaged"),
    "locked xlsx": ((BOOKS / "locked.xlsx").read_bytes(), "protected by a password"),
    "locked xls": (XLS.read_bytes().replace(b"\xe1\0\2\0", b"\x2f\0\2\0"), "by a password"),
    "locked ods": (
        changed(ODS, "META-INF/manifest.xml", "</manifest:m", "<encryption-data/></manifest:m"),
        "protected by a password",
    ),
    "document": (zipped({"word/document.xml": "<a/>"}), "but not a workbook"),
    "web page": (b"<html><table>", "a web page"),
    "no pieces": (xlsx(Members=[["Paul"]], Dues=[]), 'found in the sheets "Members", "Dues"'),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_what_cannot_be_read_gets_its_true_cause(refusal, kind):
    content, cause = UNREADABLE[kind]
    message = refusal(content)
    assert message.startswith("c.xlsx: ") and cause in message


def far(place):
    return [HEADINGS, BARN, [f'<c r="{place}"><v>1</v></c>']]


LAST_ODS_CELL = '<table:table-cell table:number-columns-repeated="16384"'
PAST_A_LIMIT = {
    'sheet "Club", cell XFD1048576': lambda: xlsx(Club=far("XFD1048576")),
    'sheet "B", cell AZ20000': lambda: xlsx(A=far("AZ10000"), B=far("AZ20000")),
    'sheet "Pieces", cell IV65536': (BOOKS / "far.xls").read_bytes,
    'sheet "Pieces", cell IV65536: ': (BOOKS / "far.xlsb").read_bytes,
    'sheet "Adhérents", cell': lambda: changed(
        ODS, "content.xml", LAST_ODS_CELL, f'{LAST_ODS_CELL} office:value="1"'
    ),
    "20 MB unpacked": lambda: xlsx(Club=[], extra={"xl/sharedStrings.xml": " " * 21_000_000}),
    "too many sheets": lambda: xlsx(**{f"S{n}": [] for n in range(201)}),
}


@pytest.mark.parametrize("words", PAST_A_LIMIT)
def test_a_workbook_past_a_limit_is_refused_before_it_is_opened(refusal, monkeypatch, words):
    def rows(sheet, survey):
        assert survey.rows * survey.columns <= 1_000_000
        return []

    monkeypatch.setattr("setupgen.formats.workbooks._rows", rows)
    message = refusal(PAST_A_LIMIT[words]())
    assert words in message and "the limit is" in message


def test_a_huge_file_is_refused_in_little_memory(write):
    with Path(write(b"PK\x03\x04", "c.xlsx")).open("ab") as stream:
        stream.truncate(31_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="the limit is 30 MB"):
            load_collection("c.xlsx")
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_pictures_and_empty_formatted_cells_count_for_nothing(write):
    rows = [HEADINGS, BARN, ['<c r="XFD1048576" s="0"/>']]
    book = xlsx(Club=rows, extra={"xl/media/image1.png": bytes(21_000_000)})
    assert len(load_collection(write(book, "c.xlsx")).pieces) == 2


@pytest.mark.parametrize("sample", [XLSX, XLS, ODS, XLSB], ids=lambda it: it.suffix)
@examples(60)
@given(changes=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 255)), min_size=1, max_size=3))
def test_a_mangled_workbook_gives_pieces_or_a_clear_error(write, sample, changes):
    data = bytearray(sample.read_bytes())
    for where, byte in changes:
        data[int(where * (len(data) - 1))] = byte
    try:
        assert load_collection(write(bytes(data), sample.name)).pieces
    except InputError as error:
        assert str(error).startswith(f"{sample.name}:")


def test_calamine_is_imported_only_for_a_workbook():
    script = (
        "import sys; from setupgen.store.loading import load_collection as load;"
        "load(sys.argv[1]); print('python_calamine' in sys.modules)"
    )
    for file, imported in ((EXAMPLES / "club.csv", b"False"), (XLSX, b"True")):
        assert subprocess.check_output([sys.executable, "-c", script, file]).strip() == imported
