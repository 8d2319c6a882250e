import re

import pages

import setupgen
from setupgen.draw.pictures import appearance, pictures
from setupgen.text.localizer import english


def test_the_pictures_have_the_sheet_s_colours_and_every_pattern_that_they_use(run):
    layout = setupgen.load("crossroads")
    drawn = pictures(layout.scenario, [*dict.fromkeys(map(appearance, layout.items))], english)
    markup = "".join([drawn.patterns, drawn.ground, drawn.borders, *drawn.items])
    run("render", "crossroads", "-o", "a.svg")
    assert set(re.findall(r'(?:fill|stroke)="(#\w+)"', markup)) <= pages.colours("a.svg")
    used = set(re.findall(r"url\(#([\w-]+)\)", markup))
    assert used and used == set(re.findall(r' id="([\w-]+)"', drawn.patterns))
    assert len(drawn.items) < len(layout.items)  # The bankers share one, as do a player's tokens.
