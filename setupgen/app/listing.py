"""`list NAME`: what setupgen has read in one scenario, layout or collection."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from setupgen.app.explain import explained
from setupgen.app.load import with_notes
from setupgen.base.errors import InputError, suggest
from setupgen.formats.collections import holds_a_collection
from setupgen.formats.shape_keys import shape_data
from setupgen.geometry.shapes import Shape
from setupgen.model.collection import Collection
from setupgen.model.items import Item, traits
from setupgen.model.themes import theme_title
from setupgen.store.builtin import builtins, name_of
from setupgen.store.loading import load_collection, load_layout, load_scenario
from setupgen.store.outputs import Warn
from setupgen.store.reading import is_file, read_text, split_sheets, workbook_bytes
from setupgen.text.localizer import Localizer
from setupgen.text.messages import PER_INCH, Length, Message, Word, counted, joined, say


def one(name: str, lang: str, units: str | None, warn: Warn) -> Iterable[str]:
    key, path = name_of(name), Path(name)
    if key in builtins("layout"):
        layout = with_notes(load_layout(builtins("layout")[key]), warn)
        title = joined([layout.name or key, layout.scenario.name], ", ")
        return _builtin(title, layout.scenery, Localizer(lang, units or "in"))
    if key in builtins("collection"):
        collection = with_notes(load_collection(builtins("collection")[key]), warn)
        return _builtin(collection.name or key, collection.pieces, Localizer(lang, units or "in"))
    known = [*builtins("scenario"), *builtins("layout"), *builtins("collection")]
    if key not in known and _is_collection(path):
        collection = with_notes(load_collection(path), warn)
        return _as_read(collection, Localizer(lang, units or _roundest_unit(collection.pieces)))
    if key not in known and not (path.suffix or path.parent.name or is_file(path)):
        hint = suggest(name, known)
        cause = say('nothing built in is called "{name}"; {hint}', name=name[:80], hint=hint)
        raise InputError(cause)
    scenario = with_notes(load_scenario(name), warn)
    localizer = Localizer(lang, units or scenario.units)
    lines = list(explained(scenario, localizer))
    if isinstance(own := scenario.collection, Collection):
        lines += ["", *_builtin(say("Its scenery"), own.pieces, localizer)]
    return lines


def _is_collection(path: Path) -> bool:
    if split_sheets(path)[1]:
        return True
    return is_file(path) and (
        workbook_bytes(path) is not None or holds_a_collection(read_text(path), str(path))
    )


def _roundest_unit(pieces: Sequence[Item]) -> str:
    """Return the unit that the pieces were probably measured in."""
    shapes = {it.shape for piece in pieces for it in piece.parts or (piece,)}
    lengths = [length for shape in shapes for length in (shape.width, shape.depth)]

    def multiples_of(*steps: float) -> int:
        return sum(any(abs(it - round(it / by) * by) < 1e-4 for by in steps) for it in lengths)

    return "cm" if multiples_of(1 / PER_INCH["mm"]) > multiples_of(1 / 16, 1 / 10) else "in"


def _builtin(title: Message, pieces: Sequence[Item], localizer: Localizer) -> list[str]:
    counts = Counter(map(localizer, map(_facts, pieces)))
    return [localizer(title), *(f"  {n} × {text}" for text, n in counts.items())]


def _as_read(collection: Collection, localizer: Localizer) -> Iterator[str]:
    total = counted(len(collection.pieces), "{n} piece", "{n} pieces")
    title = collection.name or collection.file or ""
    yield localizer(say("{title}: {text}", title=title, text=total))
    counts = Counter((piece, piece.box, piece.themes) for piece in collection.pieces)
    counts.update({(piece, piece.box, piece.themes): 0 for piece in collection.none_left})
    for (piece, *_), count in counts.items():
        yield f"  {count} × {localizer(_facts(piece))}"
        yield from (f"      - {localizer(_facts(part))}" for part in piece.parts)
    if unused := collection.unused_columns:
        n, names = len(unused), joined(unused, ", ")
        line = counted(n, "Column not used: {names}", "Columns not used: {names}", names=names)
        yield localizer(line)


def _shape_details(shape: Shape) -> list[Message]:
    """Say what a shape's two dimensions leave out."""
    data = shape_data(shape)
    if arms := data.get("l_shape") or data.get("u_shape"):
        return [say("{length} thick", length=Length(arms[2], form="size"))]
    return [say("outline of {n} points", n=len(data["polygon"]))] if "polygon" in data else []


def _facts(piece: Item) -> Message:
    facts: list[Message] = [it for it in (piece.name, piece.kind and Word(piece.kind)) if it]
    facts += [piece.shape.dimensions, *_shape_details(piece.shape), *traits(piece)]
    if piece.tags:
        facts.append(say("tags: {tags}", tags=joined(map(Word, piece.tags), " + ")))
    if piece.colour:
        facts.append(say("colour: {colour}", colour=Word(piece.colour)))
    if piece.joins:
        facts.append(say("joins: {word}", word=piece.joins))
    if piece.themes:
        facts.append(theme_title(piece.themes))
    if piece.box:
        facts.append(say("box: {box}", box=piece.box))
    return joined(facts, ", ")
