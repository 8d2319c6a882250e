"""The whole guide. It is a readable list as it stands, and its script shows a step at a time."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from setupgen.draw.ground import seats
from setupgen.draw.guide.content import GuideGame, GuideTable
from setupgen.draw.guide.games import GameSteps
from setupgen.draw.guide.maps import Maps
from setupgen.draw.guide.markup import Texts, element
from setupgen.draw.names import dotted
from setupgen.formats.seals import digest
from setupgen.model.scenario import SIDES
from setupgen.text.localizer import LANGUAGES, catalogue
from setupgen.text.messages import Message, Word, player_name, say

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
_PROLOGUE = "<!DOCTYPE html>\n"
_VIEWPORT = "width=device-width,initial-scale=1"
_HERE = Path(__file__).parent


def guide(title: Message, tables: Sequence[GuideTable]) -> str:
    """A lone table, which is no event's, opens at once. Others are chosen from a list."""
    games = [game for table in tables for game in table.games]
    lang = tables[0].lang
    languages = sorted(LANGUAGES, key=lambda it: it != lang)
    texts = Texts(languages, list(games[0].measured) or ["in"])
    maps = Maps([it.layout for it in games])
    is_alone = len(games) == 1 and not games[0].round
    if not title:
        title = tables[0].title if is_alone else games[0].layout.scenario.name
    main = element(
        "main",
        None if is_alone else _choice(tables, texts),
        *(it for table in tables for it in _table(table, texts, maps, is_alone=is_alone)),
    )
    header = element("header", texts("h1", title), _tools(texts, has_steps=bool(games[0].measured)))
    footer = element(
        "footer",
        texts("button", say("Back"), id="back"),
        element("span", id="count"),
        texts("button", say("Next"), id="next"),
        texts("button", say("Start again"), id="again"),
        hidden="",
    )
    data = {
        "id": digest(tostring(main, "unicode")),
        "languages": {it: catalogue(it)["name"] for it in languages},
        "units": texts.units,
        "texts": list(texts.table),
    }
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content=_VIEWPORT),
        element("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        element("link", rel="icon", href="data:,"),
        texts("title", title),
        element("style", text=(_HERE / "guide.css").read_text("utf-8")),
    )
    safe = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    body = element(
        "body",
        maps.shared(),
        header,
        main,
        footer,
        element("script", text=safe, type="application/json", id="data"),
        element("script", text=(_HERE / "guide.js").read_text("utf-8"), type="module"),
    )
    return _PROLOGUE + tostring(element("html", head, body, lang=lang), "unicode", "html") + "\n"


def _tools(texts: Texts, *, has_steps: bool) -> Element:
    pairs = zip(texts.units, texts.units[::-1], strict=True)
    others = (texts("span", Word(other), data_units=it) for it, other in pairs)
    return element(
        "div",
        texts("button", say("Turn"), id="turn"),
        element("button", *others, id="units", class_="building") if has_steps else None,
        element("button", id="language"),
        texts("button", say("Players’ view"), id="players") if has_steps else None,
        id="tools",
        hidden="",
    )


def _choice(tables: Sequence[GuideTable], texts: Texts) -> Element:
    links = (element("li", texts("a", it.title, href=f"#table-{it.number}")) for it in tables)
    question = texts("h2", say("Which table are you at?"), id="question")
    return element("nav", question, element("ul", *links), id="tables", aria_labelledby="question")


def _table(table: GuideTable, texts: Texts, maps: Maps, *, is_alone: bool) -> Iterator[Element]:
    def id_of(game: GuideGame) -> str:
        return f"table-{table.number}" + f"-round-{game.round}" * bool(game.round)

    if table.games[0].round:
        yield element("div", id=f"table-{table.number}")
    for before, game in pairwise([table.played, *table.games]):
        assert game
        id, round = id_of(game), say("Round {n}", n=game.round)
        title = dotted(table.title, game.round and round)
        links = [] if is_alone else [texts("a", say("Tables"), href="#tables")]
        for other in table.games if len(table.games) > 1 else ():
            links.append(texts("a", say("Round {n}", n=other.round), href=f"#{id_of(other)}"))
            links[-1].attrib |= {"aria-current": "page"} if other is game else {}
        note = dotted(game.round and game.layout.scenario.name, table.note)
        yield element(
            "article",
            element(
                "div",
                texts("h2", title, id=f"{id}-title"),
                texts("p", note) if note.parts else None,
                class_="alone title" if is_alone else "title",
            ),
            element("p", *links, class_="links") if links else None,
            *(texts.sentence("p", it, class_="caution") for it in game.cautions),
            *(texts.sentence("p", it, class_="caution building") for it in game.faults),
            maps.map(game.layout, f"{id}-title"),
            _sides(game, texts),
            *GameSteps(game, before, texts, maps).elements(),
            id=id,
        )


def _sides(game: GuideGame, texts: Texts) -> Element:
    """The script writes these round the map."""
    seated, names = seats(game.layout), list[Element]()
    for side in SIDES:
        who = [player_name(it) for it in [seated.get(side, side)] if it.casefold() != side]
        name = dotted(Word(side, capital=True), *who)
        names.append(texts("span", name, data_side=side, hidden=""))
    return element("p", texts("span", say("North is at the top.")), *names, class_="sides")
