"""Making and saving one of a run of tables, which another process may do."""

from collections.abc import Sequence
from dataclasses import dataclass

from setupgen.app.save import MapContent, TablePages
from setupgen.base.budget import Budget
from setupgen.base.options import Style
from setupgen.rules.selectors import Items
from setupgen.search.generate import Generator
from setupgen.store.outputs import Outputs
from setupgen.store.saving import unused_stem
from setupgen.text.localizer import Localizer
from setupgen.text.messages import joined, say


@dataclass(frozen=True)
class Batch:
    """With no paths in `outputs`, each table gets a YAML file and a map, named by its seed."""

    generator: Generator
    seed: int
    outputs: Outputs
    style: Style
    shows: MapContent

    def __call__(self, index: int) -> tuple[list[str], Sequence[str]]:
        """Return the lines that announce a table, and its notes."""
        generated = self.generator.generate(self.seed + index, Budget())
        layout, outputs = generated.layout, self.outputs
        scenario = layout.scenario
        if not outputs.paths:
            stem = scenario.builtin or (scenario.path.stem if scenario.path else "table")
            name = unused_stem(f"{stem}-{layout.seed}", (".yaml", ".svg"))
            outputs = Outputs([f"{name}.yaml", f"{name}.svg"], warn=outputs.warn)
        files = outputs.add(index + 1, TablePages(layout, self.style, generated.report, self.shows))
        things = [
            Items(it).some(len(layout.group(it)))
            for it in ("scenery", "tokens")
            if layout.group(it)
        ]
        about = say("{scenario}, seed {seed}", scenario=scenario.name, seed=str(layout.seed))
        about = say("{title}: {text}", title=about, text=joined(things)) if things else about
        return [
            Localizer(self.style.lang)(about),
            *(f"wrote {file}" for file in files),
        ], generated.notes
