"""Saving, downloading, and losing nothing, on one screen or two."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import editing
from tables import BRIDGE, CLUB, TWO_BARNS

import setupgen


def test_saving_changes_only_what_moved(edit, write):
    player = edit(write(TWO_BARNS))
    player.drag((10, 8), (12, 9))
    expect(player.page.get_by_role("banner")).to_contain_text("Not saved")
    player.press("Save")
    assert Path("table.yaml").read_text() == TWO_BARNS.replace("[10, 8]", "[12, 9]")
    expect(player.page.get_by_role("banner")).not_to_contain_text("Not saved")


@pytest.mark.slow
def test_with_no_file_save_makes_one_and_says_so(edit, write):
    write("mine")
    player = edit()
    player.take("Barn")
    player.press("Save")
    expect(player.notes).to_contain_text(f"Saved as a new file, {Path.cwd() / 'table-2.yaml'}")
    assert setupgen.load("table-2.yaml") == player.client.layout
    assert Path("table.yaml").read_text() == "mine"


@pytest.mark.slow
def test_an_uploaded_layout_asks_for_the_files_that_it_names(edit, write):
    layout = {"scenario": "../rules.yaml", "collection": "club.csv"}
    layout["scenery"] = [{"piece": "Well", "tape": "W 4 S 6"}]
    player = edit()
    player.tab("File")
    player.give("Open a table’s file", write(layout, "away/in/mine.yaml"))
    for name, content in {"rules.yaml": BRIDGE["scenario"], "club.csv": CLUB}.items():
        expect(player.page.get_by_role("dialog")).to_contain_text(f"needs another file, {name}")
        player.give("Choose the file", write(content, f"away/{name}"))
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.press("Save")
    assert setupgen.load("mine.yaml") == player.client.layout
    assert player.client.item("A").at == (5, 7)


@pytest.mark.slow
def test_every_format_is_downloaded(edit):
    player = edit("crossroads")
    player.tab("File")
    for kind, start in {"PDF": b"%PDF", "PNG": b"\x89PNG", "SVG": b"<?xml", "YAML": b""}.items():
        name, content = player.download(kind)
        assert name == f"crossroads.{kind.lower()}" and content.startswith(start)
        Path(name).write_bytes(content)
        expect(player.page.get_by_role("progressbar")).to_have_count(0)
    name, content = player.download("Guide for a phone")
    assert name == "crossroads.html" and b"from the west edge to its centre" in content
    assert (
        setupgen.load("crossroads.svg") == setupgen.load("crossroads.yaml") == player.client.layout
    )


@pytest.mark.slow
def test_a_file_changed_on_disk_is_not_overwritten_without_asking(edit, write):
    player = edit(write(TWO_BARNS))
    player.drag((10, 8), (12, 9))
    write(theirs := TWO_BARNS.replace("[30, 8]", "[33, 8]"))
    player.press("Save")
    expect(player.page.get_by_role("dialog")).to_contain_text("table.yaml has changed on the disk")
    assert Path("table.yaml").read_text() == theirs
    player.press("Both: save mine as a new file")
    assert Path("table.yaml").read_text() == theirs
    assert setupgen.load("table-2.yaml") == player.client.layout


@pytest.mark.slow
def test_unsaved_work_outlasts_a_reload_a_sleep_and_a_restart(sit_down, device, write):
    with editing(write(TWO_BARNS)) as client:
        player = sit_down(client, device)
        player.drag((10, 8), (12, 9))
        player.page.reload()
        player.loaded().tap((12, 9))
        player.page.context.set_offline(True)
        player.press("Remove")
        expect(player.page.get_by_role("alert")).to_contain_text("does not answer")
        expect(player.notes).to_contain_text("That was not done")
        player.page.context.set_offline(False)
        expect(player.verdict).to_be_visible()
        player.type("West", "5")
    with editing("table.yaml") as player.client:
        player.open()
        expect(player.notes).to_contain_text("Your unsaved work is back")
        assert player.client.item("A").at == (8, 9)
        player.press("Undo")
        assert player.client.item("A").at == (12, 9)


@pytest.mark.slow
@pytest.mark.usefixtures("local_network")
def test_a_phone_joins_by_the_code_and_neither_screen_overwrites_the_other(serve, sit_down, write):
    client = serve(write(TWO_BARNS), phone=True)
    laptop = sit_down(client, "mouse")
    laptop.tab("File")
    assert laptop.page.locator("img.code").evaluate("it => it.decode().then(() => it.naturalWidth)")
    phone = sit_down(client, "touch", laptop.page.locator(".address").inner_text())
    assert phone.page.url.startswith("http://127.0.0.2:")
    phone.hold((30, 8), (33, 9))
    laptop.drag((10, 8), (12, 9))
    phone.up()
    assert (client.item("A").at, client.item("B").at) == ((12, 9), (33, 9))
    expect(laptop.notes).to_contain_text("Another screen changed the table.")
    phone.hold((12, 9), (12, 27))
    laptop.drag((12, 9), (14, 9))
    phone.up()
    expect(phone.notes).to_contain_text("Another screen changed the table first")
    assert client.item("A").at == (14, 9)
    expect(phone.page.get_by_label("West")).to_have_value("11")


@pytest.mark.slow
def test_a_conflict_that_one_tab_answers_closes_in_the_other(serve, sit_down, write):
    client = serve(write(TWO_BARNS))
    first, second = (sit_down(client, "mouse") for _ in range(2))
    first.drag((10, 8), (12, 9))
    expect(second.page.get_by_role("banner")).to_contain_text("Not saved")
    write(TWO_BARNS + "# Later.\n")
    for player in (first, second):
        player.press("Save")
        expect(player.page.get_by_role("dialog")).to_be_visible()
    first.press("Both: save mine as a new file")
    expect(second.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
def test_units_language_and_tab_outlast_a_restart(sit_down):
    with editing() as client:
        player = sit_down(client, "mouse")
        player.tab("File")
        player.choose("Units", "cm")
        player.choose("Language", "fr")
    with editing() as client:
        page = sit_down(client, "mouse").page
        expect(page.get_by_label("Unité", exact=True)).to_have_value("cm")
