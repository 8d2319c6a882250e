"""How long each kind of job takes to stop, once another thread has cancelled it."""

import random
import statistics
import time
from contextlib import suppress
from functools import partial
from threading import Timer

import setupgen
from setupgen.app.analyse import analyse
from setupgen.app.fix import fix
from setupgen.app.generate import generate, request_for
from setupgen.app.load import collection_for
from setupgen.app.measure import measure
from setupgen.app.validate import validate
from setupgen.base.budget import Budget, Cancelled
from setupgen.base.options import Style

TRIES, ALLOWED = 15, 50


def generating(scenario, scenery=None, **options):
    request = request_for([scenario], scenery, None, Style(), print, **options)
    return lambda budget: generate(request, random.randrange(1_000), budget)


def mending(file, **options):
    layout = setupgen.load(file)
    collection = collection_for(None, layout, layout.scenario, print)
    return lambda budget: fix(layout, collection, Style(), budget, **options)


def jobs():
    """Yield each job's name, the job, and the most seconds before it is cancelled."""
    yield "generate, 23 barns", generating("scenery-only.yaml", "barns-23.yaml", pieces="all"), 1
    yield "generate, balanced", generating("vault-rental", balance=True), 0.2
    yield "generate, 50 x", generating("rules-50.json"), 1
    yield "fix --balance", mending("full.yaml", balance=True), 0.5
    yield "fix, 50 x", mending("spoilt-50.json"), 1
    yield "validate, 500 pieces", partial(validate, setupgen.load("five-hundred.yaml")), 0.4
    large = setupgen.load("table-50.json")
    yield "measure, 50 x", partial(measure, large), 0.4
    yield "analyse, 50 x", partial(analyse, large), 2


def wait_for_stop(job, after):
    """Return the milliseconds from the cancelling to the stop, or None if the job ended first."""
    budget, asked = Budget(), []
    timer = Timer(after, lambda: (asked.append(time.perf_counter()), budget.cancel()))
    timer.start()
    with suppress(Cancelled, setupgen.NoLayoutFound):
        job(budget=budget)
    ended = time.perf_counter()
    timer.cancel()
    timer.join()
    return 1_000 * (ended - asked[0]) if asked and asked[0] < ended else None


def report():
    random.seed(1)
    print("| Cancelled job | Runs | Median | Slowest |\n|---|---|---|---|")
    for name, job, longest in jobs():
        waits = [wait_for_stop(job, longest * n / TRIES) for n in range(1, TRIES + 1)]
        waits = [wait for wait in waits if wait is not None]
        slowest = f"{max(waits):.0f} ms" + " MISSED" * (max(waits) > ALLOWED)
        print(f"| {name} | {len(waits)} | {statistics.median(waits):.1f} ms | {slowest} |")
    print()
