import re

import pages

import setupgen
from setupgen.draw.pictures import Pictures, appearance
from setupgen.text.localizer import english


def test_the_pictures_have_the_sheet_s_colours_and_every_pattern_that_they_use(run):
    layout = setupgen.load("crossroads")
    pictures, scenario = Pictures(layout.scenery), layout.scenario
    items = [pictures.item(it, scenario) for it in dict.fromkeys(map(appearance, layout.items))]
    markup = "".join([pictures.ground(scenario, english), pictures.borders(scenario), *items])
    markup += pictures.patterns()
    run("render", "crossroads", "-o", "a.svg")
    assert set(re.findall(r'(?:fill|stroke)="(#\w+)"', markup)) <= pages.colours("a.svg")
    used = set(re.findall(r"url\(#([\w-]+)\)", markup))
    assert used and used == set(re.findall(r' id="([\w-]+)"', pictures.patterns()))
    assert len(items) < len(layout.items)  # The bankers share one, as do a player's tokens.
