"""Where a region lies, in words that a tape can follow."""

from collections.abc import Iterator

from setupgen.base.options import TOLERANCE
from setupgen.geometry.footprint import Footprint
from setupgen.model.scenario import Region, Scenario
from setupgen.rules.selectors import Edges, Zone
from setupgen.text.messages import Length, Message, say


def where_region_lies(region: Region, scenario: Scenario) -> Iterator[Message]:
    for player, part in region.parts.items():
        zone = Zone(region, player).one
        west, south, east, north = (part.core & scenario.table.core).bounds
        if strip := _strip(part, scenario):
            yield say(
                "{zone} is {depth} deep, along {edge}",
                zone=zone,
                depth=_taped(strip[1]),
                edge=Edges(strip[0]).one,
            )
            continue
        yield say(
            "{zone} lies from {west} to {east} from the west edge, and from {south} to {north} "
            "from the south edge{shaped}",
            zone=zone,
            west=_taped(west),
            east=_taped(east),
            south=_taped(south),
            north=_taped(north),
            shaped="" if _is_box(part) else say(", shaped as on the map"),
        )


def _taped(inches: float) -> Length:
    return Length(inches, form="size")


def _is_box(part: Footprint) -> bool:
    return part.core.area > part.core.envelope.area * 0.9999


def _strip(part: Footprint, scenario: Scenario) -> tuple[str, float] | None:
    """Return the edge that a region runs all along, and its depth, if it is such a strip."""
    west, south, east, north = part.bounds
    # By edge: how far the region is from the opposite one, and its depth if it is a strip.
    gaps = {
        "north": (south, scenario.depth),
        "south": (scenario.depth - north, scenario.depth),
        "east": (west, scenario.width),
        "west": (scenario.width - east, scenario.width),
    }
    open_sides = [(edge, side - gap) for edge, (gap, side) in gaps.items() if gap > TOLERANCE]
    return open_sides[0] if len(open_sides) == 1 and _is_box(part) else None
