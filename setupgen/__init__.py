"""Check, generate and print table set-ups.

The names in `__all__` are the public API, which `docs/api.md` describes. Every submodule but
`setupgen.ghosts` is internal. Names are imported on first use, so that `--help` starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from setupgen.base.errors import InputError, NoLayoutFound, SetupgenError

if TYPE_CHECKING:
    from setupgen.api import analyse, fix, generate, kit, load, measure, pack, save, validate
    from setupgen.model.findings import Report
    from setupgen.model.layout import Layout

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "Layout",
    "NoLayoutFound",
    "Report",
    "SetupgenError",
    "analyse",
    "fix",
    "generate",
    "kit",
    "load",
    "measure",
    "pack",
    "save",
    "validate",
]


def __getattr__(name: str) -> object:
    if name in __all__:
        return getattr(import_module("setupgen.api"), name)
    raise AttributeError(f"module 'setupgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
