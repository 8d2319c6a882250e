"""The lists beside a map, and the key beneath it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from setupgen.draw.flow import Row, bulleted, heading, paragraph
from setupgen.draw.ground import Marking, markings
from setupgen.draw.labels import Label
from setupgen.draw.map import Overlay, finding_label, objective_name, shade_room, suggested_token
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MUTED, Page, trace
from setupgen.draw.text import shortened, width_of, wrapped
from setupgen.draw.view import View
from setupgen.language import (
    Speech,
    Voice,
    Word,
    capitalised,
    counted,
    joined,
    player_name,
    say,
)
from setupgen.model.items import Item
from setupgen.model.layout import Layout
from setupgen.rules.selectors import dimensions
from setupgen.rules.turns import toss_name

Symbol = Callable[[Page, float, float], None]  # Draws at a centre.
MOST_FINDINGS = 99


@dataclass(frozen=True)
class Legend:
    layout: Layout
    overlay: Overlay
    palette: Palette
    voice: Voice

    def rows(self, width: float, *, compact: bool) -> list[Row]:
        """Return what the sheet must show."""
        return [*self._findings(width), *self._scenery(width, compact), *self._order(width)]

    def _findings(self, width: float) -> Iterator[Row]:
        findings = self.overlay.findings
        if findings:
            yield heading(self.voice(say("What to check")), width, self.palette.alarm)
        for number, finding in enumerate(findings[:MOST_FINDINGS], 1):
            label = replace(finding_label(finding, str(number), self.palette), size=2.4)
            text = self.voice(finding.speech) + "."
            text = text if text.startswith(finding.items) else capitalised(text)
            yield paragraph(text, width, indent=6, bullet=partial(_badge, label))
        if (more := len(findings) - MOST_FINDINGS) > 0:
            yield paragraph(self.voice(counted(more, "And {n} more.", "And {n} more.")), width)

    def _scenery(self, width: float, compact: bool) -> Iterator[Row]:
        pieces = self.layout.scenery
        if pieces:
            yield heading(self.voice(say("Scenery")), width)
            id_width = min(16, max(width_of(piece.id, 3.1, True) for piece in pieces)) + 1.6
            yield from (self._piece(piece, width, id_width, compact) for piece in pieces)

    def _piece(self, piece: Item, width: float, id_width: float, compact: bool) -> Row:
        voice, picture = self.voice, 6.0 if compact else 8.0
        indent = picture + 2 + id_width
        kind = Word(piece.kind, capital=not piece.name) if piece.kind else None
        title = voice(piece.name or kind or say("Scenery"))
        facts: list[Speech] = [kind] if kind and piece.name else []
        facts.append(dimensions(piece.shape))
        facts += [say("size {n}", n=piece.size)] if piece.size else []
        facts += [Word(tag) for tag in piece.tags]
        size = 2.3 if compact else 2.5
        names = wrapped(title, width - indent - 5, size + 0.4, bold=True, most=2)
        details = wrapped(voice(joined(facts, " · ")), width - indent, size, most=3)
        leading = size + (0.6 if compact else 0.9)
        height = max(picture, leading * (len(names) + len(details))) + (0.6 if compact else 1.2)

        def draw(page: Page, x: float, y: float) -> None:
            self._picture(page, piece, x, y + (height - picture) / 2, picture)
            y += (height - leading * (len(names) + len(details) - 1)) / 2
            page.text(
                shortened(piece.id, id_width - 1, 3.1, True), x + picture + 2, y, 3.1, bold=True
            )
            if piece.owner:
                self.palette.token(page, (x + width - 1.7, y), 1.4, piece.owner)
            for line, text in enumerate(names):
                page.text(text, x + indent, y + leading * line, size + 0.4, bold=True)
            for line, text in enumerate(details, len(names)):
                page.text(text, x + indent, y + leading * line, size, fill=MUTED)

        return Row(height, draw)

    def _picture(self, page: Page, piece: Item, x: float, y: float, side: float) -> None:
        """Draw a piece small, turned as it is on the table."""
        west, south, east, north = piece.footprint.bounds
        half = max(east - west, north - south) / 2 * 1.04
        u, v = (west + east) / 2, (south + north) / 2
        view = View((u - half, v - half, u + half, v + half), x, y, side / 2 / half)
        self.palette.piece(page, view.path(piece.footprint.outline), piece.kind, stroke=0.25)

    def _order(self, width: float) -> Iterator[Row]:
        layout, voice = self.layout, self.voice
        lines: list[Speech] = [
            say("{player} won {toss}.", player=player_name(player), toss=toss_name(toss))
            for toss, player in layout.tosses.items()
        ]
        if any(piece.owner for piece in layout.scenery):
            lines.append(say("The mark beside each piece shows who places it."))
        if layout.tosses and layout.tokens:
            order = joined((token.id for token in layout.tokens), ", ")
            lines.append(say("Tokens, in order: {ids}.", ids=order))
        if lines:
            yield heading(voice(say("Placing")), width)
            yield paragraph(voice(joined(lines, " ")), width, 2.5)

    def rules(self, width: float) -> list[Row]:
        """Return a reminder of the rules, for a sheet that has room for it."""
        rules = [rule for rule in self.layout.scenario.rules if rule.level == "error"]
        texts = [capitalised(self.voice(rule.explain())) + "." for rule in rules]
        rows = [bulleted(text, width, 2.3, MUTED) for text in texts]
        return [heading(self.voice(say("Set-up rules")), width), *rows] if rows else []

    def key(self) -> Iterator[tuple[Symbol, str]]:
        layout, palette, voice, overlay = self.layout, self.palette, self.voice, self.overlay
        for owner in (*layout.scenario.players, None):
            if any(token.owner == owner for token in layout.tokens):
                who = owner and player_name(owner)
                name = say("{player}’s token", player=who) if who else say("Token")
                yield partial(_token, palette, owner), voice(name)
            elif owner and any(piece.owner == owner for piece in layout.scenery):
                yield partial(_token, palette, owner), voice(player_name(owner))
        if layout.objectives:
            names = {objective_name(it, voice).rstrip("0123456789 ") for it in layout.objectives}
            text = (
                names.pop() if len(names) == 1 and len(min(names)) > 2 else voice(say("Objective"))
            )
            yield (lambda page, x, y: palette.objective(page, (x, y), 1.8)), text
        for marking in markings(layout.scenario):
            yield partial(_marking, palette, marking), capitalised(voice(marking.name))
        if overlay.suggested:
            text = voice(say("One way to place the tokens"))
            yield (lambda page, x, y: suggested_token(page, (x, y), 1.7, INK)), text
        if overlay.room:
            speech = say("Where the centre of the next token may go")
            if overlay.next_player:
                who = player_name(overlay.next_player)
                speech = say("Where the centre of {player}’s next token may go", player=who)
            yield (lambda page, x, y: shade_room(page, _swatch(x, y), palette)), voice(speech)


def _badge(label: Label, page: Page, x: float, y: float) -> None:
    label.draw(page, (x, y))


def _token(palette: Palette, owner: str | None, page: Page, x: float, y: float) -> None:
    palette.token(page, (x, y), 1.8, owner)


def _swatch(x: float, y: float) -> str:
    return trace([(x - 3, y - 1.7), (x + 3, y - 1.7), (x + 3, y + 1.7), (x - 3, y + 1.7)])


def _marking(palette: Palette, marking: Marking, page: Page, x: float, y: float) -> None:
    if marking.divides:
        page.line((x - 3.5, y), (x + 3.5, y), **marking.stroke)
    else:
        palette.zone(page, _swatch(x, y), marking.index)
