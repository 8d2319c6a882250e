"""The standard layouts, the examples and the docs stay true."""

import re
import shutil
from collections import Counter
from dataclasses import replace

import pages
import pytest
from building import assert_round_and_legal
from referee import broken, read
from samples import EXAMPLES, ROOT

import setupgen
from setupgen import ghosts
from setupgen.measures.fairness import Fairness
from setupgen.model.items import unplaced
from setupgen.store.loading import load_collection

LAYOUTS = sorted((ROOT / "layouts").glob("*.yaml"))
DOCS = [
    ROOT / "README.md",
    ROOT / "layouts/README.md",
    ROOT / "README.fr.md",
    *sorted((ROOT / "docs").glob("*.md")),
]


def test_the_standard_set_covers_both_formats():
    counts = Counter(read(file)["scenario"].partition("-")[0] for file in LAYOUTS)
    assert counts >= Counter(vault=8, blitz=4)


@pytest.mark.sweep
@pytest.mark.parametrize("file", LAYOUTS, ids=lambda path: path.stem)
def test_a_standard_layout_is_legal_balanced_and_from_its_box(run, file):
    layout = setupgen.load(file.stem)
    assert not broken(file)
    gaps = Fairness(layout).gaps
    is_even, imbalance = not gaps.pop("kinds"), max(gaps.values())
    assert imbalance <= 0.05
    box = load_collection(layout.scenario.collection).pieces
    assert Counter(map(unplaced, layout.scenery)) <= Counter(box)
    for units in ("in", "cm"):
        assert_round_and_legal(run, file, units)
    (row,) = re.findall(rf".*`{file.stem}`.*", DOCS[1].read_text("utf-8"))
    assert f"| {len(layout.scenery)} |" in row
    assert f"| {imbalance:.2f} | {'Yes' if is_even else 'No'} |" in row


@pytest.mark.parametrize("file", LAYOUTS, ids=lambda path: path.stem)
def test_a_standard_layout_s_map_is_up_to_date(run, file):
    run("render", file.stem, "-o", "a.svg")
    assert setupgen.load(file.with_suffix(".svg")) == setupgen.load(file)
    assert pages.words(file.with_suffix(".svg")) == pages.words("a.svg")


def test_the_readme_s_map_is_what_its_seed_gives():
    shown = setupgen.load(ROOT / "docs/map.svg")
    assert replace(setupgen.generate(seed=shown.seed), file=shown.file) == shown


@pytest.mark.parametrize(
    "file",
    [
        pytest.param(it, id=it.stem, marks=[pytest.mark.slow] * (it.stem == "event"))
        for it in sorted(EXAMPLES.glob("**/*.yaml"))
    ],
)
def test_an_example_does_what_its_comment_says(run, file):
    shutil.copytree(EXAMPLES, "examples")
    (command,) = re.findall(r"^#\s+setupgen (.*)", file.read_text("utf-8"), re.MULTILINE)
    result = run(*command.split(), status=int(file.stem == "illegal"))
    notes = [line for line in result.stderr.splitlines() if line.startswith("note:")]
    assert ["under `joins`" in note for note in notes] == [True] * (file.stem == "event")


@pytest.mark.parametrize("page", DOCS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_docs_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in titles]


def test_the_api_page_names_all_of_the_api_and_its_example_runs(capsys):
    text = (ROOT / "docs/api.md").read_text("utf-8")
    for name in (*setupgen.__all__, *(f"ghosts.{name}" for name in ghosts.__all__)):
        assert f"`{name}" in text
    assert all(getattr(setupgen, name) for name in setupgen.__all__)
    (example,) = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# prints (.*)", example)
