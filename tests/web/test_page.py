"""What holds for every part of the page: its languages, its fit, and who can use it."""

import io
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import by_touch_too
from playwright.sync_api import expect
from pypdf import PdfReader
from samples import EXAMPLES
from shapely import box
from tables import TWO_BARNS

import setupgen

MISFITS = """() => [...(document.querySelector("dialog") ?? document)
  .querySelectorAll("button, select, input")]
  .filter((it) => it.offsetParent && !it.matches("[type=checkbox]"))
  .map((it) => [it, it.getBoundingClientRect()])
  .filter(([it, box]) => Math.min(box.width, box.height) < 43.9 || box.right > innerWidth + 0.5
    || (it.matches("button") && it.scrollWidth > it.clientWidth + 1))
  .map(([it]) => it.outerHTML)"""


def faults(player):
    found = Axe().run(player.page).response["violations"]
    serious = [it for it in found if it["impact"] in ("serious", "critical")]
    named = [(it["id"], [node["html"] for node in it["nodes"]]) for it in serious]
    return named + player.page.evaluate(MISFITS)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
@by_touch_too
def test_every_part_is_accessible_and_has_targets_of_44_px(edit, locale):
    player = edit(EXAMPLES / "illegal.yaml", None, EXAMPLES / "club.csv", locale=locale)
    page = player.page
    tabs = page.get_by_role("navigation").get_by_role("button")

    def steps():
        for tab in tabs.all():
            yield player.press(tab)
        yield player.tap(player.client.item("G").position((0, 0.2)))
        yield player.press(page.locator("header .help"))
        player.keys("Escape")
        player.press(tabs.first)
        yield player.press(page.locator(".panel .row > button").first)
        player.keys("Escape")
        player.press(tabs.nth(4))
        setupgen.save(player.client.layout, "photo.png")
        page.locator("input[type=file]").set_input_files("photo.png")
        yield expect(page.locator(".magnifier")).to_be_visible()
        player.keys("Escape")
        player.press(tabs.nth(2))
        yield player.press(page.get_by_role("checkbox").last)
        player.press(page.locator(".jobs button").nth(2))
        yield expect(page.locator(".move").first).to_be_visible()

    assert [fault for _ in steps() for fault in faults(player)] == []


@pytest.mark.slow
def test_the_page_follows_the_browser_s_language_until_another_is_picked(edit, write):
    player = edit(write(TWO_BARNS), locale="fr-FR")
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    player.tab("Fichier")
    player.choose("Unité", "cm")
    player.drag((10, 8), (22, 8))
    expect(player.verdict).to_contain_text("il faut 7,7 cm")
    player.tap((22, 8))
    player.type("Sud", "20,5")
    assert player.client.item("A").at[1] == pytest.approx(20.5 / 2.54 + 2, abs=1e-3)
    player.tab("Fichier")
    player.choose("Langue", "en")
    player.page.reload()
    expect(player.loaded().verdict).to_contain_text("it needs 7.7 cm")


def test_names_stay_text(edit, write):
    name = "<img src=x onerror=alert(1)>"
    scenario = {
        "name": name,
        "table": [36, 24],
        "players": ["<i>a</i>", "b"],
        "token": {"circle": 1},
    }
    scenario["regions"] = {
        "half": {
            "<i>a</i>": {"rect": [36, 12], "at": [18, 6]},
            "b": {"rect": [36, 12], "at": [18, 18]},
        }
    }
    scenario["rules"] = [{"id": "gap", "gap": ["scenery", "edge"], "at_least": 9}]
    piece = {"id": "<b>", "name": name, "kind": '"><b>', "rect": [6, 4], "at": [6, 6]}
    player = edit(write({"scenario": scenario, "scenery": [piece]}))
    player.tap((6, 6))
    for part in (player.page.get_by_role("banner"), player.verdict, player.inspector):
        expect(part).to_contain_text(name)
    expect(player.page.locator(".ground")).to_contain_text("<i>a</i>")
    expect(player.page.locator("img, b, i")).to_have_count(0)


@pytest.mark.slow
def test_a_stale_address_says_what_to_do(serve, sit_down):
    player = sit_down(serve(), "mouse")
    player.page.goto(player.client.address + "stale")
    expect(player.page.get_by_role("alert")).to_contain_text("not the editor’s present address")
    expect(player.page.locator("#table")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_a_browser_prints_an_svg_map_at_its_true_size(browser, tmp_path, paper, size):
    setupgen.save(setupgen.load("crossroads"), tmp_path / "map.svg", paper=paper)
    page = browser.new_page()
    page.goto((tmp_path / "map.svg").as_uri())
    (sheet,) = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    page.close()
    scales = []
    sheet.extract_text(
        visitor_text=lambda text, matrix, *_: (
            text.strip() and scales.append(max(map(abs, matrix[:2])))
        )
    )
    points = 72 / 25.4
    assert sorted(it / points for it in sheet.mediabox[2:]) == pytest.approx(size, abs=0.5)
    assert scales[0] == pytest.approx(72 / 96, rel=0.005)  # Points for a CSS pixel, at 100%.


@pytest.mark.parametrize(("scenario", "seed"), [("vault-rental", 3), ("blitz-fire", 1)])
def test_no_label_hides_another_or_a_marker_on_a_phone(serve, sit_down, scenario, seed):
    layout = setupgen.generate(scenario, seed=seed)
    setupgen.save(layout, "table.yaml")
    page = sit_down(serve("table.yaml"), "touch").page

    def boxes(selector, margin=0):
        found = (it.bounding_box() for it in page.locator(f"#table :is({selector})").all())
        corners = (
            (it["x"], it["y"], it["x"] + it["width"], it["y"] + it["height"]) for it in found
        )
        return [box(*it).buffer(-margin) for it in corners]

    labels = boxes(".badge rect", 1) + boxes(".marker", 5)  # A text's box is larger than its ink.
    assert len(labels) == len(layout.items)
    inked = labels + boxes("use.tokens, use.objectives", 1)
    assert not any(one.intersects(other) for one, other in combinations(inked, 2))
