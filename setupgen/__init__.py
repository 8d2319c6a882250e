"""Check, generate and print table set-ups.

The names in `__all__` are the public API, which `docs/api.md` describes. Every submodule but
`setupgen.ghosts` is internal. This file imports nothing until a name is used: it runs before the
command line can answer a Ctrl-C.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from setupgen.api import analyse, fix, generate, kit, load, measure, pack, save, validate
    from setupgen.base.errors import InputError, NoLayoutFound, SetupgenError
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


_HOMES = dict.fromkeys(__all__, "api") | {
    "InputError": "base.errors",
    "Layout": "model.layout",
    "NoLayoutFound": "base.errors",
    "Report": "model.findings",
    "SetupgenError": "base.errors",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name in _HOMES:
        return getattr(import_module(f"setupgen.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'setupgen' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
