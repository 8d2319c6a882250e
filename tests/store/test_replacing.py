"""`-o` replaces only what setupgen can make again."""

import shutil
from pathlib import Path

import pytest
from referee import read
from samples import EXAMPLES

import setupgen

WRITERS = ["generate", "render crossroads", f"fix {EXAMPLES / 'illegal.yaml'}", "ghosts shuffle"]


@pytest.mark.parametrize("name", ["mine.yaml", "mine.YML", "mine.json"])
@pytest.mark.parametrize("command", WRITERS)
def test_a_typed_file_is_replaced_only_by_force(run, write, command, name):
    write("table: [48, 36]\n", name)
    said = run(*command.split(), "-o", "a.svg", "-o", "a.pdf", "-o", name, status=2).stderr
    assert said.startswith(f"{name}: ") and "--force" in said
    assert {it.name: it.read_text("utf-8") for it in Path().iterdir()} == {
        name: "table: [48, 36]\n"
    }
    run(*command.split(), "-o", name, "--force")
    assert "table" not in read(name)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
@pytest.mark.parametrize("command", WRITERS)
def test_a_command_may_be_run_twice_until_its_file_is_edited(run, write, command, name):
    for _ in range(2):
        run(*command.split(), "-o", name)
    write(edited := Path(name).read_text("utf-8").replace("2", "3", 1), name)
    run(*command.split(), "-o", name, status=2)
    assert Path(name).read_text("utf-8") == edited


def test_a_comment_is_an_edit_but_a_move_or_new_line_ends_are_not(run, write):
    run("generate", "-o", "a.yaml", "-o", "a.json")
    assert read("a.yaml") == read("a.json")
    write(Path("a.json").read_bytes().replace(b"\n", b"\r\n"), "a.json")
    run(
        "generate", "-o", shutil.copy("a.yaml", "b.yaml"), "-o", "a.json", "-o", write("", "c.yaml")
    )
    run("generate", "-o", write(Path("a.yaml").read_text("utf-8") + "# Mine\n", "a.yaml"), status=2)


def test_a_run_of_several_is_refused_before_the_first_is_written(run, write):
    write("name: Mine", "t-3.yaml")
    assert "t-3.yaml" in run("generate", "--count", 3, "-o", "t-{n}.yaml", status=2).stderr
    assert [it.name for it in Path().iterdir()] == ["t-3.yaml"]


def test_a_file_that_was_mended_in_place_is_still_the_user_s(run):
    file = shutil.copy(EXAMPLES / "illegal.yaml", "mine.yaml")
    run("fix", file, "-o", file, "--force")
    with pytest.raises(setupgen.InputError, match="typed or edited"):
        setupgen.save("crossroads", file)
    assert setupgen.save("crossroads", file, force=True) == [Path(file)]
