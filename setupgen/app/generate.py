"""Making random legal tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from setupgen.app.load import collection_for, with_notes
from setupgen.app.save import MapContent, TablePages
from setupgen.base.budget import Budget
from setupgen.base.options import DEFAULT_SCENARIO, Style
from setupgen.measures.misses import cautions
from setupgen.model.layout import Layout
from setupgen.model.themes import theme_title, themes_on
from setupgen.place.joined_sections import joins_hint
from setupgen.rules.selectors import Items
from setupgen.search.generator import Generator
from setupgen.search.request import Request, SettingNames
from setupgen.search.result import GeneratedTable
from setupgen.store.loading import Source, load_layout, load_scenario
from setupgen.store.outputs import Outputs, Warn
from setupgen.store.saving import unused_stem
from setupgen.text.messages import Message, joined, say

_FLAGS = SettingNames(
    "--pieces", "--scenery", "--symmetric", "--margin", "--angle-step", "--effort"
)
_BY_DEFAULT = say("the symmetry, with `--no-symmetric`")


def request_for(
    scenarios: Sequence[Source],
    scenery: Source | None,
    keep: Layout | Source | None,
    style: Style,
    warn: Warn,
    **options: Any,
) -> Request:
    """Read what a request names. `options` are the other fields of a `Request`."""
    loaded = tuple(with_notes(load_scenario(it), warn) for it in scenarios)
    if keep is not None and not isinstance(keep, Layout):
        keep = with_notes(load_layout(keep, loaded[0] if loaded else None), warn)
    loaded = loaded or (keep.scenario if keep else load_scenario(DEFAULT_SCENARIO),)
    collection = collection_for(scenery, keep, loaded[0], warn).in_language(style.lang)
    options |= {
        "repeatable": scenery is None and not (keep and keep.collection),
        "units": style.units,
        "names": _FLAGS if options.get("symmetric") else replace(_FLAGS, symmetric=_BY_DEFAULT),
    }
    return Request(loaded, collection, keep=keep, **options)


def hint_for(request: Request) -> Message | None:
    """Return advice on the user's own collection, if there is any."""
    return None if request.repeatable else joins_hint(request.collection)


def generate(request: Request, seed: int, budget: Budget | None = None) -> GeneratedTable:
    return Generator(request).generate(seed, budget or Budget())


def outputs_for(
    request: Request, paths: Sequence[str], count: int, *, force: bool, warn: Warn
) -> Outputs:
    inputs = [path for it in request.scenarios for path in (it.path, *it.parent_paths)]
    kept = request.keep.sources if request.keep else ()
    return Outputs(paths, count, [*inputs, request.collection.file, *kept], warn=warn, force=force)


@dataclass(frozen=True)
class Saved:
    summary: Message
    files: Sequence[Path]
    notes: Sequence[Message]
    is_as_asked: bool


def generate_and_save(
    request: Request,
    seed: int,
    outputs: Outputs,
    style: Style,
    shows: MapContent,
    budget: Budget | None = None,
) -> Iterator[Saved]:
    """Make as many tables as `outputs` counts. A long run with no `budget` uses several cores.

    With no paths in `outputs`, each table gets a YAML file and a map, named by its seed.
    """
    job = _LayoutJob(Generator(request), seed, outputs, style, shows, budget or Budget())
    if budget or outputs.count == 1 or outputs.has_book:
        return map(job, range(outputs.count))
    from setupgen.store.workers import in_parallel

    is_slow = request.balance or request.sight
    return in_parallel(job, range(outputs.count), each=3 if is_slow else 50)


@dataclass(frozen=True)
class _LayoutJob:
    generator: Generator
    seed: int
    outputs: Outputs
    style: Style
    shows: MapContent
    budget: Budget

    def __call__(self, index: int) -> Saved:
        generated = self.generator.generate(self.seed + index, self.budget)
        layout, outputs = generated.layout, self.outputs
        scenario = layout.scenario
        if not outputs.paths:
            stem = scenario.builtin or (scenario.path.stem if scenario.path else "table")
            name = unused_stem(f"{stem}-{layout.seed}", (".yaml", ".svg"))
            outputs = Outputs([f"{name}.yaml", f"{name}.svg"], warn=outputs.warn)
        pages = TablePages(
            layout,
            self.style,
            generated.report,
            self.shows,
            theme_title(themes_on(layout.scenery, self.generator.request.theme)),
            budget=self.budget,
            cautions=cautions(generated.misses, generated.doubts),
        )
        files = outputs.add(index + 1, pages)
        things = [Items(it).some(n) for it in ("scenery", "tokens") if (n := len(layout.group(it)))]
        about = say("{scenario}, seed {seed}", scenario=scenario.name, seed=str(layout.seed))
        about = say("{title}: {text}", title=about, text=joined(things)) if things else about
        return Saved(about, files, generated.notes, not generated.misses)
