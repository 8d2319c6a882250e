import json
import os
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import HealthCheck, settings
from samples import reference

from setupgen.cli import main


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests, and whole sweeps.")


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        max_examples=100 if config.option.all else 20,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[*HealthCheck],
    )
    settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


def pytest_collection_modifyitems(config, items):
    """A plain run takes every fifth case of a sweep, so that it still runs each such test."""
    seen, kept, left = Counter(), [], []
    for item in () if config.option.all or config.option.keyword else items:
        seen[item.function] += 1
        is_passed_over = item.get_closest_marker("sweep") and seen[item.function] % 5 != 1
        (left if is_passed_over or item.get_closest_marker("slow") else kept).append(item)
    if left:
        config.hook.pytest_deselected(items=left)
        items[:] = kept


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    drafts = tmp_path_factory.getbasetemp() / "state" / tmp_path.name
    monkeypatch.setattr("platformdirs.user_state_path", lambda *_, **__: drafts)
    for name in ("XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):  # For another process.
        monkeypatch.setenv(name, str(drafts))
    for name in ("SETUPGEN_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run():
    """Run a command, and check its exit status. An exception is a traceback, so it fails."""

    def run(*arguments, status=0, input=None):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(main, words, input=input, catch_exceptions=False)
        assert result.exit_code in (status if isinstance(status, tuple) else (status,)), (
            result.output
        )
        return result

    return run


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """A folder that all the processes of a run share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture
def once(home):
    """Fill the test's folder by a call, or with a copy of what it gave an earlier test."""

    def once(name, fill):
        with FileLock(home / f"{name}.lock"):
            if (home / name).exists():
                shutil.copytree(home / name, ".", dirs_exist_ok=True)
            else:
                fill()
                shutil.copytree(".", home / name)

    return once


@pytest.fixture
def generated(run, home, pytestconfig):
    """Return the files of a scenario's tables, each made once: two seeds', or six with --all."""

    def generated(scenario, count=6 if pytestconfig.option.all else 2):
        files = [home / f"{scenario.stem}-{seed}.json" for seed in range(1, count + 1)]
        for seed, file in enumerate(files, 1):
            with FileLock(file.with_suffix(".lock")):
                if not file.exists():
                    run("generate", reference(scenario), "--seed", seed, "-o", file)
        return files

    return generated


@pytest.fixture
def no_workers(monkeypatch, pytestconfig):
    """A plain run keeps the cores busy, so workers would cost their start and gain nothing."""
    if not pytestconfig.option.all:
        monkeypatch.setattr("setupgen.store.workers._MOST", 1)


@pytest.fixture
def write():
    """Write text or data to a file, and return its name."""

    def write(content, name="table.yaml"):
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, sort_keys=False, default_flow_style=None)
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return write


@pytest.fixture
def report(run):
    """Return the JSON report on one layout file."""

    def report(*arguments):
        result = run("validate", "--json", *arguments, status=(0, 1))
        (entry,) = json.loads(result.stdout)["layouts"]
        assert entry["legal"] == (result.exit_code == 0)
        return entry

    return report
