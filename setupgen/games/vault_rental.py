"""The Vault Rental's own pages: the daomings, the score sheet, and a summary of the rules."""

from collections.abc import Callable, Iterator
from functools import partial

from setupgen.draw.cutouts import Cutout
from setupgen.draw.cutting import Cards, flipped
from setupgen.draw.document import Columns, document
from setupgen.draw.flow import FlowRow, bulleted, heading, paragraph, space
from setupgen.draw.names import full_name
from setupgen.draw.palette import Palette
from setupgen.draw.svg import INK, MUTED, WHITE, XY, Page
from setupgen.draw.view import Box
from setupgen.model.scenario import BankerMovement, Scenario
from setupgen.text.localizer import Localizer
from setupgen.text.messages import Length, Message, capitalised, joined, player_name, say

NewPage = Callable[[Message, Message], Page]

DAOMINGS = (5, 5, 3, 3, 3, 3, 1, 1, 1, 1, 1, 1)
_ROUNDS = range(2, 9)


def daomings(
    scenario: Scenario, frame: Box, back: Page, palette: Palette, localizer: Localizer, flip: str
) -> Cutout:
    """The fronts show the value and the owner. The backs, which go on `back`, are all alike."""
    side, across, down = 25.4 if len(scenario.players) < 5 else 14, 6, 2 * len(scenario.players)
    coins = [(player, value) for player in scenario.players for value in DAOMINGS]

    def draw(front: Page, left: float, top: float) -> None:
        cards = Cards((front.width - side * across) / 2, top + 5, side, across, down)
        cards.rule(front)
        for index, (player, value) in enumerate(coins):
            (x, y), colour = cards.centre(index), palette.colour(player)
            front.circle(x, y, side * 0.42, fill=WHITE, stroke=colour, stroke_width=0.7)
            front.text(
                str(value), x, y - side * 0.1, side * 0.45, anchor="middle", bold=True, fill=colour
            )
            palette.token(front, (x, y + side * 0.24), side * 0.1, player)
        with flipped(back, flip):
            cards.rule(back, back=True)
            for index in range(len(coins)):
                _coin_back(back, cards.behind(back, cards.centre(index)), side / 2 - 3, palette)
        text = localizer(say("Use card, or paper thick enough to hide the values."))
        paragraph(text, cards.size[0], 3).draw(front, cards.left, cards.top + cards.size[1] + 5)

    return Cutout(frame[2] - frame[0], side * down + 17, draw)


def _coin_back(page: Page, at: XY, radius: float, palette: Palette) -> None:
    (x, y), hole = at, radius * 0.3
    page.circle(x, y, radius - 0.2, fill=palette.tone("#e8c15a"), stroke=INK, stroke_width=0.4)
    page.circle(x, y, radius * 0.78, fill="none", stroke=INK, stroke_width=0.2)
    page.rect(x - hole, y - hole, 2 * hole, 2 * hole, fill=WHITE, stroke=INK, stroke_width=0.4)


def score_sheet(scenario: Scenario, new_page: NewPage, localizer: Localizer) -> list[Page]:
    players = [localizer(player_name(player)) for player in scenario.players]
    groups = [localizer(full_name(banker)) for banker in scenario.objectives]
    groups += [localizer(say("VP this round")), localizer(say("Total VP"))]

    def rows(width: float) -> Iterator[FlowRow]:
        for player in players:
            yield Columns(width, [1, 5], 3.4).row([player, ""], least=11)
        yield space(6)
        wide = Columns(width, [1, *[len(players)] * len(groups)], 2.9, boxed=True)
        yield wide.row([localizer(say("Round")), *groups], head=True, least=9)
        cells = Columns(width, [1] * (1 + len(players) * len(groups)), 2.9, boxed=True)
        yield cells.row(["", *players * len(groups)], least=7)
        for number in _ROUNDS:
            yield cells.row([str(number), *[""] * (len(players) * len(groups))], least=17)
        yield space(4)
        for note in (
            say("Under each banker, write what each player has given him since the game began."),
            *_VICTORY,
        ):
            yield bulleted(localizer(note), width, 3, MUTED)

    page = partial(new_page, say("Score sheet"), scenario.name)
    return document(page, lambda width: list(rows(width)), least=190)


_VICTORY = (
    say(
        "After each round, show all that each banker holds. Whoever gave him more scores 1 VP. "
        "Then hide it again."
    ),
    say("Finish a round on 6 VP or more to win. Nobody can score more than 8 VP."),
    say(
        "It is a draw if both players reach 6 VP, if time runs out first, or if a player has no "
        "figure left."
    ),
)


def _walk(rule: BankerMovement, units: str) -> Message:
    """Nobody multiplies by 2.54 at the table, so metric distances are listed."""
    if units == "in":
        return say(
            "{pip} for each pip, plus {bonus}", pip=Length(rule.pip), bonus=Length(rule.bonus)
        )
    walks = ((n, Length(n * rule.pip + rule.bonus, form="size")) for n in range(1, rule.die + 1))
    return joined((say("{length} on a {n}", length=it, n=n) for n, it in walks), "; ")


def _sections(scenario: Scenario, units: str) -> dict[Message, list[Message]]:
    assert scenario.bankers
    rules = [rule for rule in scenario.rules if rule.level == "error"]
    inch = Length(1, form="size")
    return {
        say("1. The bankers and the scenery"): [
            say("Stand the bankers where the map shows them. They are size 2."),
            *(rule.explain() for rule in rules if "tokens" not in rule.groups),
        ],
        say("2. The component tokens"): [
            *(rule.explain() for rule in rules if "tokens" in rule.groups),
            say("If the tokens cannot all be placed, change the scenery."),
        ],
        say("3. Deployment"): [
            say(
                "Take turns to deploy the figures of one card. Whoever has more cards starts; "
                "with as many, make an opposed Mind roll."
            ),
            say(
                "Secretly share your 12 daomings among your figures: two 5s, four 3s and six 1s. "
                "Your opponent may ask how many a figure carries, but not their values."
            ),
        ],
        say("The bankers’ move"): [
            say(
                "From round 2, before initiative, roll a white die for each banker. He walks "
                "the way that the symbol points: {distance}.",
                distance=_walk(scenario.bankers, units),
            ),
            say(
                "Scenery stops him, and so does the table’s edge. If he starts against scenery, "
                "he follows its outline in that direction."
            ),
            say(
                "Figures do not stop him. If he would end on a base, put him just before it or "
                "just past it."
            ),
        ],
        say("Daomings"): [
            say(
                "From round 2, a figure that ends an action within {inch} of a banker may hand "
                "him one daoming, face down.",
                inch=inch,
            ),
            say("A figure that dies drops its daomings, face down, where it stood."),
            say(
                "A figure within {inch} may pick them up for 1 action point. It cannot hand any "
                "over at the end of that action.",
                inch=inch,
            ),
        ],
        say("Victory"): list(_VICTORY),
    }


def summary(scenario: Scenario, new_page: NewPage, localizer: Localizer) -> list[Page]:
    def rows(width: float) -> Iterator[FlowRow]:
        for title, lines in _sections(scenario, localizer.units).items():
            yield heading(localizer(title), width, size=4)
            for line in lines:
                yield bulleted(capitalised(localizer(line)).rstrip(".") + ".", width, 3.1)

    page = partial(new_page, scenario.name, say("An unofficial summary of a scenario for Alkemy"))
    return document(page, lambda width: list(rows(width)), least=190)
