"""`*` and `?` stand for files that are read, as no shell on Windows expands them."""

import json
import shutil
from pathlib import Path

import pytest
from samples import EXAMPLES, ROOT


@pytest.fixture(autouse=True)
def files():
    shutil.copytree(EXAMPLES, "examples")
    Path("été [2024]").mkdir()
    for name in ("village", "hamlet"):
        shutil.copy(ROOT / f"layouts/{name}.yaml", "été [2024]")


def test_a_pattern_gives_its_files_in_order_and_brackets_are_plain(run):
    said = run("validate", "--json", "été [2024]/*.yaml", "examples/t?ble.yaml").stdout
    names = [Path(it["file"]).stem for it in json.loads(said)["layouts"]]
    assert names == ["hamlet", "village", "table"]


@pytest.mark.parametrize(
    "command",
    [
        "render examples/tab*.yaml -o a.svg",
        "measure examples/tab*.yaml",
        "validate examples/table.yaml --scenario examples/scenarios/dense*",
        "list examples/*.csv",
        "generate examples/scenarios/x-w* --seed 1 -o a.svg",
        "generate blitz-fire --scenery examples/*.csv --seed 1 -o a.svg",
        "generate --keep examples/tab* --seed 1 -o a.svg",
        "ghosts validate examples/gh*",
    ],
)
def test_a_pattern_does_what_the_file_s_name_does(run, command):
    words = command.split()
    plain = [str(*Path().glob(it)) if "*" in it else it for it in words]
    assert run(*words, status=(0, 1)).output == run(*plain, status=(0, 1)).output


def test_a_pattern_with_no_file_or_too_many_is_explained(run):
    assert run("validate", "*.yml", status=2).stderr == "*.yml: there is no such file\n"
    assert "matches 2 files; name only one" in run("measure", "été*/*", status=2).stderr


def test_nothing_else_is_expanded(run, write):
    write("mine", "a.svg")
    run("render", "hamlet", "-o", "*.svg", status=(0, 2))  # Windows allows no such name.
    assert Path("a.svg").read_text() == "mine"
    event = write({"seed": 1, "tables": ["ex*", "~"], "rounds": ["blitz-fire"]})
    pack = ["pack", event, "-o", "a.pdf", "--pages", "overview"]
    run(*pack)
    said = run(*pack, "--redo", "ex*", "--redo", "~").stdout
    assert "ex*" in said and "~" in said
