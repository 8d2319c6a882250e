"""Common names of colours that CSS does not have."""

from setupgen.text.messages import folded

# CSS's "darkgrey" is lighter than its "grey", and its "brown" is a red.
_WORDS = {
    "black": "noir, noire",
    "white": "blanc, blanche",
    "grey": "gris, grise",
    "dimgrey": "gris fonce",
    "lightgrey": "gris clair",
    "red": "rouge",
    "green": "vert, verte",
    "darkgreen": "vert fonce",
    "lightgreen": "vert clair",
    "blue": "bleu, bleue",
    "darkblue": "bleu fonce",
    "lightblue": "bleu clair",
    "yellow": "jaune",
    "saddlebrown": "marron, brun, brune",
    "pink": "rose",
    "khaki": "kaki",
    "tan": "sable, sand",
}
_CSS_NAMES = {word: name for name, words in _WORDS.items() for word in words.split(", ")}


def css_name(colour: str) -> str | None:
    return _CSS_NAMES.get(folded(colour))
