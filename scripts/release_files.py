"""Writes what a release offers to those who run no program. Usage: release_files.py FOLDER"""

import sys
from pathlib import Path

from setupgen.cli import main
from setupgen.store.builtin import builtins
from setupgen.text.localizer import LANGUAGES


def run(*arguments: str) -> None:
    if status := main(arguments, standalone_mode=False):
        sys.exit(status)


def write_all(folder: Path) -> None:
    for lang in LANGUAGES:
        for units in ("in", "cm"):
            stem = folder / f"standard-tables-{lang}-{units}"
            outputs = ["-o", f"{stem}.pdf", "-o", f"{stem}.html"]
            run("render", *builtins("layout"), "--lang", lang, "--units", units, *outputs)
        run("ghosts", "kit", "--seed", "1", "--lang", lang, "-o", f"{folder}/ghost-kit-{lang}.pdf")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write_all(Path(sys.argv[1]))
