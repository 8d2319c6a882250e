"""Records what fixed seeds and the documented commands give, to show that a change alters nothing.

Usage: python benchmarks/record.py FOLDER, before and after the change, then diff -r the folders.
"""

import os
import shlex
import shutil
import sys
from pathlib import Path

from click.testing import CliRunner

from setupgen.cli import main

ROOT = Path(__file__).resolve().parent.parent
SEEDS = (1, 2, 3)
SCENARIOS = [
    *(path.stem for path in sorted(ROOT.glob("setupgen/data/scenarios/*.yaml"))),
    *(f"../examples/scenarios/{name}.yaml" for name in ("steamroller", "wyrdstone-hunt", "x-wing")),
]
REQUESTS = [
    *SCENARIOS,
    "--no-tokens",
    "--symmetric",
    "--balance",
    "blitz-fire --balance --scenery ../examples/club.csv",
    "--sight 15-30%",
    "--margin 1 --angle-step 45 --pieces 11",
    "--keep ../kept.yaml",
    "--keep ../kept-tokens.yaml",
    "blitz-jin-posts blitz-fire blitz-oracles",
    "clover-fields --scenery ../barns.yaml --pieces 22",
    "--scenery ../barns.yaml --pieces 18 --symmetric --units cm",
    "--scenery ../cases/collections/crowded-21.yaml --pieces all",
    "--scenery ../barns.yaml --pieces all",
    "--pieces 4",
]
COMMANDS = [
    "generate --seed 7",
    "generate --seed 7 --lang fr --units cm -o table.pdf -o table.png",
    "generate --seed 7 --count 3 --no-measures --ink --paper letter -o {n}.svg",
    "generate --seed 1 --scenery ../towers.yaml --pieces all --margin 0.1",
    "validate ../examples/illegal.yaml --lang fr -o faults.png",
    "validate ../kept.yaml --partial --json -o next.svg",
    "fix ../examples/illegal.yaml --units cm -o a.json -o a.svg",
    "render crossroads village -o a.pdf",
    "measure crossroads --units cm --lang fr",
    "measure hamlet --json",
    "analyse crossroads -o fairness.svg",
    "analyse crossfire --json",
    "pack ../examples/event.yaml -o pack.pdf --layouts tables",
    "pack ../moving.yaml -o pack.pdf --layouts tables --lang fr",
    "pack ../staying.yaml -o pack.pdf --layouts tables",
    "pack ../short.yaml -o pack.pdf",
    "kit -o kit.svg",
    "kit blitz-fire --scenery cards --lang fr -o kit.svg",
    "list",
    "list club",
    "list crossroads",
    *(f"list {name} --lang {lang}" for name in SCENARIOS for lang in ("en", "fr")),
    *(f"new {kind}" for kind in ("layout", "collection", "scenario", "event")),
    "ghosts shuffle --players Ana,Ben --seed 7 --key -o deal.svg -o deal.yaml --json",
    "ghosts render ../examples/ghosts.yaml",
    "ghosts validate ../examples/ghosts.yaml --json",
    "ghosts kit --seed 7 -o ghosts.pdf",
    "ghosts simulate --seed 7 --games 500",
    "ghosts simulate --seed 7 --games 500 --json",
    "ghosts play --seed 7 --bots 2",
    *(f"{name} --help" for name in main.commands),
]
INPUTS = {
    "barns.yaml": "pieces: [{name: Barn, rect: [6, 4], count: 40}]",
    "towers.yaml": "pieces: [{circle: 9, count: 9}]",
    "kept.yaml": "scenery: [{rect: [6, 4], at: [9.1, 8.3], angle: 20}, {circle: 5, at: [30, 27]}]",
    "kept-tokens.yaml": "tokens: [{owner: north, at: [9, 9]}, {owner: south, at: [39, 27]}]",
    "moving.yaml": "{seed: 1, tables: [Oak, {layout: crossroads}], rounds: 2}",
    "staying.yaml": "{seed: 1, tables: 3, scenery_stays: 1, rounds: [clover-fields, pots-of-gold]}",
    "short.yaml": "{seed: 1, tables: 2, pieces: 5}",
}


def commands():
    yield from COMMANDS
    for request in REQUESTS:
        yield from (f"generate {request} --seed {seed} -o a.yaml -o a.svg" for seed in SEEDS)
    for case in sorted(Path("cases").glob("layouts/*.yaml")):
        yield f"validate ../{case} --json -o a.svg"
        yield f"fix ../{case} -o a.json"
    yield from (f"validate ../{case}" for case in sorted(Path("cases").glob("refused/*.yaml")))


def record(folder):
    folder.mkdir()
    os.chdir(folder)
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copytree(ROOT / "tests/cases", "cases")
    for name, text in INPUTS.items():
        Path(name).write_text(text, encoding="utf-8")
    for number, command in enumerate(list(commands())):
        (place := folder / f"{number:03}").mkdir()
        os.chdir(place)
        done = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        said = f"$ {command}\nstatus {done.exit_code}\n{done.stdout}\n{done.stderr}"
        Path("output.txt").write_text(said, encoding="utf-8")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
