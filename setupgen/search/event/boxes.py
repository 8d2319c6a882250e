"""How many pieces a table needs, and a box of them for each new table."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from setupgen.base.chance import Chance
from setupgen.base.errors import NoLayoutFound
from setupgen.model.event import Event
from setupgen.model.items import Item
from setupgen.model.scenario import Scenario
from setupgen.place.demand import count_range, kinds_needed, seats_wanted, usual_counts
from setupgen.place.partial_table import PartialTable
from setupgen.place.twins import identical_pairs, near_twins
from setupgen.rules.selectors import Items
from setupgen.search.dealing import can_be_dealt, even_hands
from setupgen.search.event.box_split import Box, boxes
from setupgen.text.messages import Message, counted, joined, say

_OVERSIZE = 1.25  # Times the area of the largest piece in a scenario's own collection.
_ALIKE = 1.05  # The fullest box, over the emptiest. A balance that was asked for comes first.


def piece_count(event: Event, scenarios: Sequence[Scenario]) -> int:
    """Return how many pieces stand on a table that is to suit these scenarios."""
    table = PartialTable.empty(*scenarios)
    most = count_range(table, "scenery")[1]
    if event.pieces is None:
        count = usual_counts(table, "scenery")[0]
        return count + count % 2 if event.symmetric and count < most else count
    # When the scenery moves, a round that allows fewer pieces leaves some in the box.
    return int(event.pieces if event.scenery_stays else min(event.pieces, most))


def box_size(event: Event) -> int:
    """Return how many pieces a table needs for the rounds still to play."""
    rounds = event.rounds[event.played :] or event.rounds
    groups = [rounds] if event.scenery_stays else [(it,) for it in rounds]
    kept = len(event.keep.scenery) if event.keep else 0
    return max(0, max(piece_count(event, it) for it in dict.fromkeys(groups)) - kept)


def new_boxes(
    event: Event, seed: int, club: Sequence[Item], tables: int, usual: Sequence[float] | None = None
) -> list[Box]:
    """Share some of a club's pieces out, or raise `NoLayoutFound` to say what is missing."""
    if not tables:
        return []
    size, copies = box_size(event), 1 + event.symmetric
    needs: Counter[Items] = Counter()
    for scenario in dict.fromkeys(event.rounds[event.played :]):
        for need in kinds_needed(PartialTable.empty(scenario), "scenery"):
            players = len(scenario.players) if need.owners and len(need.owners) == 1 else 1
            needs |= {need.subject: -(-need.low * players // copies)}
    # A symmetric event shares out pairs, and then a piece for the centre if the size is odd.
    units, alike = identical_pairs(club) if event.symmetric else list(club), {}
    if event.symmetric and len(units) < size // 2 * tables:
        alike = near_twins(club, event.rounds[-1].blocks_sight)
        units += alike
    wants = [(Items("scenery"), size // copies), *needs.items()]
    subject = counted(tables, "{n} table needs", "{n} tables need")
    missing = [
        say(
            "{subject} {things}, {each} each, and it has {owned}{paired} free: {n} missing",
            subject=subject,
            things=what.some(each * tables * copies),
            each=each * copies,
            owned=have * copies,
            paired=say(" in pairs") if event.symmetric else "",
            n=(each * tables - have) * copies,
        )
        for what, each in wants
        if (have := what.count(units)) < each * tables
    ]
    if missing:
        raise shortage(event, joined(missing, "; "))
    samples = (it.pieces for it in event.usual_scenery.values())
    largest = min(max((piece.outline.area for piece in it), default=0) for it in samples)
    seats = max(map(seats_wanted, event.rounds))

    def is_halvable(box: Box) -> bool:
        rules = event.rounds[-1]
        return event.symmetric or not can_be_dealt(box, rules) or any(even_hands(box, rules))

    found = boxes(
        units,
        tables,
        size // copies,
        Chance(seed),
        needs,
        largest * _OVERSIZE,
        event.rounds[-1].blocks_sight,
        is_halvable=is_halvable,
        spread=math.inf if event.balance else _ALIKE,
        # Where every piece must bear a token, one would stand in the water.
        unfit={it for it in units if it.waters and not it.joins} if size <= seats else (),
        usual=usual,
    )
    return _with_twins(event, found, club, alike, size) if event.symmetric else found


def _with_twins(
    event: Event, halves: Sequence[Box], club: Sequence[Item], alike: Mapping[Item, Item], size: int
) -> list[Box]:
    left, whole = Counter(club) - Counter(it for box in halves for it in box), []
    for box in halves:
        whole.append(list(box))
        for piece in box:
            left[twin := piece if left[piece] else alike[piece]] -= 1
            whole[-1].append(twin)
    lone = sorted(left.elements(), key=lambda it: (it.outline.period == 360, not left[it] % 2))
    if size % 2 and (lacking := len(whole) - len(lone)) > 0:
        missing = say("Each table needs one more piece for its centre: {n} missing", n=lacking)
        raise shortage(event, missing)
    return [box + lone[n : n + size % 2] for n, box in enumerate(whole)]


def shortage(event: Event, missing: Message) -> NoLayoutFound:
    source = event.scenery.title if event.scenery else say("The collection")
    return NoLayoutFound(
        say(
            "{source} is short of scenery. {missing}. Add pieces, use fewer tables, or "
            "give a table its own scenery.",
            source=source,
            missing=missing,
        )
    )
