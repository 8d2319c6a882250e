"""The changes that a person makes in the editor, written into their own file."""

from dataclasses import replace
from pathlib import Path

import pytest

import setupgen
from setupgen.geometry.shapes import Circle
from setupgen.model.items import Item

TYPED = """\
# Tuesday's table
units: cm
scenery:
  - {id: A, l_shape: [20, 10, 2], tape: W 20 S 20}  # the ruin
  - id: B
    rect: [10, 5]
    at: [80, 60]
{tokens}# the end
"""
TOKEN = Item("tokens", "S1", Circle(1), (10.0, 10.0), owner="south")


def saved(text, change):
    Path("a.yaml").write_text(text, "utf-8")
    before = setupgen.load("a.yaml")
    after = replace(change(before), revises=before)
    setupgen.save(after, "b.yaml")  # A file that is written anew gives a warning, which fails.
    again = setupgen.load("b.yaml")
    assert [(it.id, it.locked, it.mirror) for it in again.items] == [
        (it.id, it.locked, it.mirror) for it in after.items
    ]
    return Path("b.yaml").read_text("utf-8")


@pytest.mark.parametrize("tokens", ["", "tokens:\n", "tokens: []\n", "tokens:  # later\n"])
def test_the_first_tokens_get_a_line_each(tokens):
    second = replace(TOKEN, id="S2")
    text = saved(TYPED.replace("{tokens}", tokens), lambda it: replace(it, tokens=(TOKEN, second)))
    assert text.endswith(
        f"    at: [80, 60]\ntokens:{'  # later' * ('later' in tokens)}\n"
        "  - {id: S1, owner: south, at: [25.4, 25.4]}\n"
        "  - {id: S2, owner: south, at: [25.4, 25.4]}\n# the end\n"
    )


def test_locking_mirroring_and_tosses_are_written_in_place():
    def change(layout):
        ruin, wall = layout.scenery
        pieces = replace(ruin, mirror=True, angle=30), replace(wall, locked=True)
        return replace(layout, scenery=pieces, tosses={"scenery": "north"})

    text = saved(TYPED.replace("{tokens}", ""), change)
    assert "mirror: true, angle: 30}  # the ruin" in text
    assert "    locked: true\n" in text
    assert "tosses: {scenery: north}\n" in text


def test_a_piece_that_takes_another_s_id_is_spelt_out_and_the_old_one_is_kept_as_a_comment():
    def change(layout):
        return replace(layout, scenery=(Item("scenery", "A", Circle(5), (10.0, 10.0)),))

    text = saved(TYPED.replace("{tokens}", ""), change)
    assert "  - {id: A, circle: 12.7, at: [25.4, 25.4], angle: 0}\n" in text
    assert "  # - {id: A, l_shape: [20, 10, 2], tape: W 20 S 20}  # the ruin\n" in text


def test_an_emptied_table_keeps_its_comments():
    text = saved(TYPED.replace("{tokens}", ""), lambda it: replace(it, scenery=()))
    assert all(comment in text for comment in ("# Tuesday's table", "# the ruin", "# the end"))
