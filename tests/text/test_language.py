import json
import re

import pages
import pytest
from phrases import templates
from samples import EXAMPLES

from setupgen.text.localizer import LANGUAGES, catalogue


@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"en"}))
def test_a_catalogue_has_every_phrase_with_the_same_blanks(lang):
    phrases = catalogue(lang)["phrases"]
    assert set(phrases) == set(templates())
    for english, translated in phrases.items():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", translated))


def test_findings_and_sheets_are_in_french(run):
    options = [EXAMPLES / "illegal.yaml", "--lang", "fr"]
    output = run("validate", *options, "--json", "-o", "a.svg", status=1).stdout
    messages = [it["message"] for it in json.loads(output)["layouts"][0]["findings"]]
    assert messages[2] == "H (Crates) est à 1,75 po du bord est ; il faut 3 po"
    for term in ("Zone de déploiement", "Ligne médiane", "Banquier 2", "Non conforme : 4 erreurs"):
        assert term in pages.words("a.svg")
    assert "déplacez B de 1/4 po vers l’est" in run("fix", *options).stdout
