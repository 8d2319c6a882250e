"""The guide, on a phone with no network."""

import re
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import DEVICES
from playwright.sync_api import expect
from referee import PER_INCH, Ring, broken, read

EVENT = {
    "name": "Open",
    "seed": 1,
    "tables": 2,
    "rounds": ["vault-rental", "clover-fields"],
    "scenery_stays": True,
}
MARK = re.compile(r"([\d.]*)(\D?) (in|cm)\s+from the (\w+) edge to its ([\w-]+) ?(side|corner)?")
AXES = {"west": 0, "east": 0, "south": 1, "north": 1}


@pytest.fixture
def phone(browser):
    contexts, faults = [], []

    def phone(file, place="", **settings):
        contexts.append(browser.new_context(**DEVICES["touch"], offline=True, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", faults.append)
        page.on("request", lambda it: it.url.startswith("file:") or faults.append(it.url))
        page.goto(Path(file).resolve().as_uri() + place)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name).tap()


def steps(page):
    while press(page, "Next") or page.locator("li.screen:visible").count():
        yield page.locator("li.screen:visible")


def placed(item, step, size):
    """Place an item by the words of its step. The picture shows its corner, and its rough angle."""
    lines = [
        MARK.match(it).groups() for it in step.locator("[data-line]:visible").all_inner_texts()
    ]
    starts = step.locator("[data-line]:visible").evaluate_all(
        "its => its.map(it => it.dataset.line)"
    )
    scale = (
        float(step.page.locator(".map:visible").get_attribute("data-table").split()[2]) / size[0]
    )
    shown = Ring(item).ring
    turns = np.radians(np.linspace(-15, 15, 3001) if len(lines) == 3 else [0.0])
    rings = ((shown - item["at"]) @ [1, 1j])[None] * np.exp(1j * turns)[:, None]
    centres = []
    for (whole, part, units, edge, way, what), start in zip(lines, starts, strict=True):
        length = (float(whole or 0) + unicodedata.numeric(part or "0")) / PER_INCH[units]
        along = rings.imag if AXES[edge] else rings.real
        if what == "side":
            reach = along.min(axis=1) if way in ("west", "south") else along.max(axis=1)
        elif what == "corner":
            x, y = (float(it) / scale for it in start.split()[:2])
            reach = along[:, np.hypot(*(shown - (x, size[1] - y)).T).argmin()]
        else:
            reach = 0 * turns
        centres.append((length if edge in ("west", "south") else size[AXES[edge]] - length) - reach)
    misses = abs(centres[-1] - centres[AXES[lines[-1][3]]])
    best = (misses + abs(turns) / 100).argmin()
    assert misses[best] < 0.003
    angle = item.get("angle", 0) + np.degrees(turns[best])
    return item | {"at": [float(it[best]) for it in centres[:2]], "angle": float(angle)}


@pytest.mark.parametrize(
    ("options", "size", "units"),
    [
        pytest.param(["--pieces", 16, "--scenery", "club"], (48, 36), "in"),
        pytest.param(["--pieces", 16, "--scenery", "club"], (48, 36), "cm", marks=pytest.mark.slow),
        pytest.param(["blitz-fire"], (24, 24), "cm", marks=pytest.mark.slow),
    ],
)
def test_a_table_built_from_the_guide_alone_is_legal(run, write, phone, options, size, units):
    run("generate", *options, "--seed", 2, "-o", "a.html", "-o", "a.yaml")
    layout, page, built = read("a.yaml"), phone("a.html"), {}
    items = {it["id"]: it for it in layout["scenery"] + layout["tokens"]}
    if units == "cm":
        press(page, "cm")
    for step in steps(page):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        if item := items.get(step.get_by_role("heading").inner_text().split()[0]):
            assert f" {units}" in step.locator("b:visible").first.inner_text()
            built[item["id"]] = placed(
                {"circle": 1} | item if "name" not in item else item, step, size
            )
    for group in ("scenery", "tokens"):
        layout[group] = [
            it | {key: built[it["id"]][key] for key in ("at", "angle")} for it in layout[group]
        ]
    assert not broken(layout)
    run("validate", write(layout, "built.yaml"))


def test_a_step_shows_its_own_lines_and_only_what_is_placed(run, phone):
    run("render", "crossroads", "-o", "a.html")
    page = phone("a.html")
    items = page.locator(".map [data-item]:not([hidden])")
    expect(items).to_have_count(21)
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(items).to_have_count(4)
    expect(page.locator(".map .current")).to_have_count(1)
    numbers = [it.split()[0] for it in page.locator("li b:visible").all_inner_texts()]
    assert page.locator(".tape text:not(.side)").all_text_contents() == numbers


def test_it_turns_switches_and_remembers(run, phone):
    run("generate", "--seed", 7, "-o", "a.html")
    page = phone("a.html")
    for name in ("Next", "Turn", "Turn", "cm", "Français"):
        press(page, name)
    page.reload()
    expect(page.locator("li:visible b:visible").first).to_have_text("30,5 cm")
    expect(page.locator("li:visible")).to_contain_text("du bord ouest à son centre")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    press(page, "Retour")
    north, south = (page.locator(".side", has_text=it).bounding_box() for it in ("Nord", "Sud"))
    assert north["y"] > south["y"]
    assert "Bois de chênes" in page.locator("main").inner_text()


@pytest.mark.slow
def test_an_event_asks_for_the_table_and_then_shows_only_what_changes(run, write, phone):
    run("pack", write(EVENT, "open.yaml"), "-o", "a.html")
    page = phone("a.html")
    expect(page.get_by_role("heading", name="Which table are you at?")).to_be_visible()
    page.get_by_role("link", name="Table 2").tap()
    expect(page.locator("h2:visible")).to_have_text("Table 2 · Round 1")
    page = phone("a.html", "#table-2-round-2")
    assert re.search(r"Take away\s+3 × Banker\s+Move", page.locator("main").inner_text())
    assert {it.get_by_role("heading").inner_text()[0] for it in steps(page)} == {"N", "S"}
    press(page, "Start again")
    page.get_by_label("Build it from an empty table").locator("visible=true").check()
    layout = read("open-tables/table-2-round-2.yaml")
    assert len(list(steps(page))) == len(layout["scenery"] + layout["tokens"])
    press(page, "Players’ view")
    assert not re.search(r"\d (in|cm)|from the", page.locator("body").inner_text())


def test_the_round_after_one_that_is_over_still_shows_only_what_changes(run, write, phone):
    for played in (0, 1):
        run("pack", write(EVENT | {"tables": 1, "played": played}, "open.yaml"), "-o", "a.html")
    page = phone("a.html", "#table-1-round-1")
    expect(page.locator("h2:visible")).to_have_text("Table 1 · Round 2")
    assert len(list(steps(page))) == 8


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 560), (640, 320)])
def test_a_small_screen_shows_all_of_a_step_s_numbers(run, phone, size):
    run("generate", "40k-dawn-of-war", "--seed", 2, "--units", "cm", "--lang", "fr", "-o", "a.html")
    page = phone("a.html")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    buttons, rows = page.locator("footer").bounding_box(), []
    while page.locator("#next:visible").count():
        page.keyboard.press("ArrowRight")
        rows += [it.bounding_box() for it in page.locator("[data-line]:visible").all()]
    is_beside = min(it["x"] for it in rows) >= buttons["x"] + buttons["width"]
    assert max(it["y"] + it["height"] for it in rows) <= (size[1] if is_beside else buttons["y"])


def test_without_scripts_it_is_a_list_of_the_sheet_s_numbers(run, phone):
    run("render", "crossroads", "-o", "a.html")
    page = phone("a.html", java_script_enabled=False)
    listed = run("measure", "crossroads").stdout.replace(" 1/2", "½")
    listed = listed.replace(" 1/4", "¼").replace(" 3/4", "¾")
    found = re.findall(r"(\S+ in)\s+from the (\w+) edge to", page.locator("main").inner_text())
    assert len(found) > 40 and found == re.findall(r"(\S+ in) from (\w+)", listed)
    expect(page.get_by_role("button")).to_have_count(0)


def test_users_text_stays_text(run, write, phone):
    text = '</script><!--<img src=x onerror="alert(1)">&amp;'
    piece = {"id": "<b>", "name": {"en": text, "fr": text * 2}, "rect": [4, 4], "at": [9, 9]}
    run("render", write({"name": text, "scenery": [piece]}), "-o", "a.html")
    page = phone("a.html")
    assert page.title() == text and not page.locator("img").count()
    assert "Not legal" in page.locator(".caution").first.inner_text()
    press(page, "Players’ view")
    expect(page.locator(".caution:visible")).to_have_count(1)
    press(page, "Players’ view")
    press(page, "Français")
    assert text * 2 in page.locator("main").inner_text()


@pytest.mark.slow
def test_every_kind_of_screen_is_accessible(run, write, phone):
    run("pack", write(EVENT, "open.yaml"), "-o", "a.html", "--lang", "fr")
    page = phone("a.html")
    for target in (None, "text=Table 1", "a:visible >> text=Ronde 2", "#next", "#players"):
        if target:
            page.locator(target).first.tap()
        found = Axe().run(page).response["violations"]
        assert [(it["id"], it["nodes"][0]["html"]) for it in found] == []
        for control in page.locator("a:visible, button:visible").all():
            assert min(control.bounding_box()[it] for it in ("width", "height")) > 43.9
