import io
import json
import os
import re
import sys
from pathlib import Path
from string import Formatter

import click
import pages
import pytest
from phrases import CLICKS_PHRASES, templates, untranslatable, untranslatable_on_the_page
from referee import read
from samples import CASES, EXAMPLES, barns

import setupgen
from setupgen.base.options import STARTERS
from setupgen.cli import language, main
from setupgen.text.localizer import LANGUAGES, catalogue

ENGLISH = re.compile(r"\b(the|is|of|and|with|this|not|has|to|for|use|wrote|note|Error|Usage)\b")


def english_in(text):
    """Commands, options and quoted words are the same in every language."""
    return ENGLISH.findall(re.sub(r"`.*?`|«.*?»|--[\w-]+|\S*[/_.-]\w\S*|\bof\b:?", "", text))


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"en"}))
def test_a_catalogue_has_every_phrase_with_the_same_blanks(lang):
    phrases = catalogue(lang)["phrases"]
    assert set(phrases) == set(templates())
    for english, translated in phrases.items():
        assert blanks(english) == blanks(translated)


def test_no_message_escapes_the_catalogue():
    assert [*untranslatable(), *untranslatable_on_the_page()] == []


def test_the_french_has_none_of_the_words_that_jar():
    texts = [*catalogue("fr")["phrases"].values(), *catalogue("fr")["words"].values()]
    assert not [it for it in texts if re.search(r"(?i)\b(graine|po|déséquilibre)\b|'\w", it)]


def test_click_still_uses_the_phrases_that_are_translated():
    source = "".join(it.read_text("utf-8") for it in Path(click.__file__).parent.glob("*.py"))
    assert [it for it in CLICKS_PHRASES if json.dumps(it) not in source] == []


def test_findings_and_sheets_are_in_french(run):
    options = [EXAMPLES / "illegal.yaml", "--lang", "fr"]
    output = run("validate", *options, "--json", "-o", "a.svg", status=1).stdout
    messages = [it["message"] for it in json.loads(output)["layouts"][0]["findings"]]
    assert messages[2] == "H (Crates) est à 1,75″ du bord est ; il faut 3″"
    for term in ("Zone de déploiement", "Ligne médiane", "Banquier 2", "Non conforme : 4 erreurs"):
        assert term in pages.words("a.svg")
    assert "déplacez B de 1/4″ vers l’est" in run("fix", *options).stdout
    assert "Banquier 2 " in run("measure", *options).stdout


def commands(group=main, path=()):
    yield path
    for name, command in getattr(group, "commands", {}).items():
        yield from commands(command, (*path, name))


@pytest.mark.parametrize("command", list(commands()), ids=" ".join)
def test_help_is_french_with_the_option_before_or_after(run, command):
    before = run("--lang", "fr", *command, "--help").stdout
    assert before == run(*command, "--help", "--lang=fr").stdout
    assert before.startswith("Utilisation :")
    assert not english_in(before)
    assert run(*command, "--help").stdout.startswith("Usage:")


@pytest.mark.parametrize("file", sorted(CASES.glob("refused/*.yaml")), ids=lambda path: path.stem)
def test_a_refused_file_is_explained_in_french_with_its_line(run, file):
    said = run("validate", file, "--lang", "fr", status=2).stderr
    assert re.match(rf"{re.escape(str(file))}:\d+: ", said)
    assert not english_in(said)


@pytest.mark.parametrize(
    "options",
    [
        "frobnicate", "generate --sede 1", "generate --seed x", "generate --count 0",
        "render crossroads", "validate", "generate --paper a9", "new",
        "generate --seed", "generate --margin wide",
        "measure a b", "validate missing.yaml", "generate nowhere", "generate -o a.doc",
        "generate --pieces 2", "generate --pieces 60", "ghosts shuffle --players 9",
        "generate --scenery faulty.csv", "list faulty.csv", "pack faulty.csv -o a.pdf",
    ],
)  # fmt: skip
def test_every_kind_of_mistake_is_explained_in_french(run, write, options):
    write(
        "Nom;Largeur;Profondeur;Qté;Peint\nGrange;six;4;2;oui\nTour;01-févr;;1;non\n", "faulty.csv"
    )
    said = run("--lang", "fr", *options.split(), status=(1, 2)).stderr
    assert said
    assert not english_in(said)


def test_notes_are_in_french_even_from_worker_processes(run, write):
    result = run("list", CASES / "collections/inventaire.csv", "--lang", "fr")
    assert result.stderr.startswith("remarque : ")
    event = {"tables": 6, "seed": 1, "scenery": write(barns(60), "club.yaml"), "balance": False}
    packed = run("pack", write(event), "--pages", "lists", "-o", "a.pdf", "--lang", "fr")
    assert not english_in(result.stderr + packed.output)


def test_the_variable_is_the_default_and_the_option_wins(run, monkeypatch):
    monkeypatch.setenv("SETUPGEN_LANG", "fr_BE.UTF-8")
    assert "conforme" in run("validate", "crossroads", "-o", "a.svg").stdout
    assert "Décors" in pages.words("a.svg")
    assert "legal" in run("validate", "crossroads", "--lang", "en").stdout
    assert os.environ["SETUPGEN_LANG"] == "fr_BE.UTF-8"
    with pytest.raises(setupgen.InputError, match="there is no such file"):
        setupgen.load("missing.yaml")
    monkeypatch.setenv("SETUPGEN_LANG", "tlh")
    assert 'SETUPGEN_LANG is "tlh"' in run("validate", "crossroads").stderr


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_only_a_terminal_follows_the_system_s_language(run, monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert "not legal" in run("validate", EXAMPLES / "illegal.yaml", status=1).stdout

    def on_a_terminal(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", screen := Terminal())
            main(["validate", str(EXAMPLES / "illegal.yaml"), *arguments], standalone_mode=False)
        return screen.getvalue()

    assert "non conforme" in on_a_terminal("-o", "a.svg")
    assert "Not legal" in pages.words("a.svg")
    assert "it needs 3 in" in on_a_terminal("--json")
    assert "not legal" in on_a_terminal("--lang", "en")
    monkeypatch.setenv("LC_ALL", "C")
    assert language.of_stream(Terminal()) == "en"


def without_names(data):
    if isinstance(data, dict):
        words = ("name", "piece", "assumptions")
        return {key: None if key in words else without_names(it) for key, it in data.items()}
    return list(map(without_names, data)) if isinstance(data, list) else data


@pytest.mark.parametrize("kind", STARTERS)
def test_a_starter_s_comments_and_names_are_translated(run, kind):
    run("new", kind, "-o", "en.yaml")
    run("new", kind, "-o", "fr.yaml", "--lang", "fr")
    french, english = read("fr.yaml"), read("en.yaml")
    assert without_names(french) == without_names(english)
    assert not re.search("My |Manor|Say here", str(french))
    commands = {"layout": "validate", "event": "pack -o a.pdf --pages lists"}
    run(*commands.get(kind, "list").split(), "fr.yaml")
    comments = re.findall(r"#.*", Path("fr.yaml").read_text("utf-8"))
    assert not english_in(" ".join(it for it in comments if "{" not in it))


def test_a_french_spreadsheet_is_read_back_and_refused_in_its_own_words(run):
    head = "Nom;Type;Largeur (cm);Profondeur (cm);Quantité;Couleur\n"
    Path("a.csv").write_text(head + "Gîte;house;3;4;1;gris foncé", "utf-8")
    assert re.search("maison.*couleur : gris foncé", run("list", "a.csv", "--lang", "fr").stdout)
    Path("a.csv").write_text(head + "Gîte;house;3;4;0,5;", "utf-8")
    assert "la quantité doit" in run("list", "a.csv", "--lang", "fr", status=2).stderr


def test_a_french_colour_in_yaml_is_told_its_css_name(run, write):
    file = write({"pieces": [{"rect": [3, 4], "colour": "Rouge"}]})
    assert "did you mean red?" in run("list", file, status=2).stderr
