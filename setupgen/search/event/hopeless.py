"""Refusing a table of an event before anything is dealt or saved."""

from setupgen.base.errors import NoLayoutFound
from setupgen.check.validation import check
from setupgen.search.event.plans import TablePlan
from setupgen.search.event.table_generator import TableGenerator, under
from setupgen.search.generator import Generator
from setupgen.text.messages import say


def refuse_hopeless(plan: TablePlan, generator: TableGenerator) -> None:
    """Raise `NoLayoutFound` at once for an illegal fixed layout, or keys that no table meets."""
    event, fixed = generator.event, plan.table.layout
    rounds = plan.open_rounds(event)
    scenarios = list(dict.fromkeys(map(event.scenario, rounds)))
    for scenario in scenarios:
        if fixed and (errors := check(under(fixed, scenario), generator.budget).errors):
            raise NoLayoutFound(
                say(
                    "{file} is not legal for {name}: {message}.",
                    file=fixed.file or "",
                    name=scenario.name,
                    message=errors[0].explanation,
                ),
                errors[0].rule,
            )
    if scenarios and not plan.lead and not plan.saved:
        box = plan.box if plan.table.scenery or not event.scenery else event.scenery.pieces
        for group in [scenarios] if event.scenery_stays else [[it] for it in scenarios]:
            Generator(generator.request(group, box))
