"""What the commands share: options, messages, progress and exit statuses."""

import atexit
import errno
import functools
import gc
import glob
import io
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from operator import length_hint
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from setupgen.base import maxima
from setupgen.base.chance import MAX_SEED, seed_from
from setupgen.base.errors import InputError, SetupgenError, suggest
from setupgen.base.options import FLIPS, PAPERS, Style
from setupgen.cli import language
from setupgen.cli.help import click_speaking, translated
from setupgen.cli.status import Status, cleared
from setupgen.text.localizer import LANGUAGES, Localizer
from setupgen.text.messages import PER_INCH, Message, say

_OUT_OF_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO)
# The arguments and options that may name a file to read.
_INPUTS = {"file", "files", "keep", "name", "scenario", "scenarios", "scenery"}

T = TypeVar("T")
Command = Callable[..., None]
Decorator = Callable[[Command], Command]


def _expanded(context: click.Context, param: click.Parameter, given: Any) -> Any:
    """No shell on Windows expands wildcards."""
    if isinstance(given, tuple):
        return tuple(file for name in given for file in _matches(name))
    file, *others = _matches(given) if given else [given]
    if others:
        cause = say("{pattern} matches {n} files; name only one", pattern=given, n=1 + len(others))
        raise refused(cause)
    return file


def _matches(name: str) -> list[str]:
    """Only `*` and `?` are wild, as a name on Windows may hold brackets."""
    if not {"*", "?"} & {*name} or os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def prepare_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An old terminal cannot show every name.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # Starting threads that setupgen never uses takes much of numpy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Little of the work makes cycles, so looking for them often, or at exit, is waste.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


class Commands(click.Group):
    """Lists commands in the order that they were added, and gives their inputs wildcards."""

    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        for param in cmd.params:
            if param.name in _INPUTS:
                param.callback = _expanded
        super().add_command(cmd, name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


class Program(Commands):
    """Turns setupgen's errors into messages and exit statuses."""

    def main(self, args: Sequence[str] | None = None, *_: Any, **kwargs: Any) -> Any:
        prepare_process()
        kwargs["windows_expand_args"] = False  # It would change every word with a * or a ~.
        args = sys.argv[1:] if args is None else list(args)
        with _sigterm_as_ctrl_c(), language.as_asked_in(args):
            lang = language.of_stream(sys.stdout if {"-h", "--help"} & {*args} else sys.stderr)
            program = translated(self, Localizer(lang).translated)
            try:
                with click_speaking(lang):
                    return click.Group.main(program, args, **kwargs)
            except OSError as error:
                if error.errno == errno.EINVAL and not error.filename:  # Windows' closed pipe.
                    _give_up_output(1)
                if error.errno not in _OUT_OF_ROOM:
                    raise
                from setupgen.store.system_errors import reason

                with suppress(OSError):
                    complain(say("the output cannot be written: {why}", why=reason(error)))
                _give_up_output(2)

    def invoke(self, ctx: click.Context) -> Any:
        if (unknown := os.environ.get(language.VARIABLE)) and not language.chosen():
            hint = suggest(unknown, LANGUAGES)
            note = say(
                'SETUPGEN_LANG is "{value}", which is not used; {hint}', value=unknown, hint=hint
            )
            warn(note)
        try:
            return super().invoke(ctx)
        except SetupgenError as error:
            complain(error.message)
            ctx.exit(2 if isinstance(error, InputError) else 1)


def _give_up_output(status: int) -> NoReturn:
    """What is left in the streams would fail again, and loudly, when Python flushes them."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    """Ctrl-C stops the workers, and leaves no file half written."""
    try:
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    except ValueError:  # This is not the main thread.
        yield
        return
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def shown_lang(*, err: bool = False) -> str:
    return language.of_stream(sys.stderr if err else sys.stdout)


def on_screen(style: Style) -> Style:
    """Return the style of what is printed, whose language may not be that of the files."""
    return replace(style, lang=shown_lang())


def worded(message: Message, *, err: bool = False) -> str:
    return Localizer(shown_lang(err=err))(message)


def refused(message: Message) -> click.BadParameter:
    return click.BadParameter(worded(message, err=True))


def tell(messages: Iterable[Message], *, err: bool = False) -> None:
    for message in messages:
        click.echo(worded(message, err=err), err=err)


def complain(message: Message) -> None:
    with cleared():
        tell([message], err=True)


def warn(message: Message) -> None:
    """Print a note, once in a run, however many files lead to it."""
    context = click.get_current_context(silent=True)  # A worker process has none.
    given = context.meta.setdefault("notes", set()) if context else set()
    if message not in given:
        given.add(message)
        complain(say("note: {text}", text=message))


def choice(
    name: str, choices: Iterable[str], default: str | None, help: str, **more: Any
) -> Decorator:
    kind = click.Choice(list(choices), case_sensitive=False)
    return click.option(name, type=kind, default=default, show_default=True, help=help, **more)


# `language` has read its value already, so click only checks it and describes it.
lang_option = choice(
    "--lang",
    LANGUAGES,
    None,
    "The language of pages and messages. [default: SETUPGEN_LANG]",
    expose_value=False,
)
# Eager, because a bare length in another option is in these units.
units_option = choice(
    "--units", PER_INCH, None, "The unit shown. [default: the scenario's]", is_eager=True
)
flip_option = choice("--flip", FLIPS, "long", "The edge that your printer flips a sheet on.")
measures_option = click.option(
    "--no-measures",
    "shows",
    is_flag=True,
    callback=lambda context, option, bare: "players" if bare else "measures",
    help="Draw the players' map, with no distances and no grid.",
)
scenario_option = click.option(
    "--scenario", metavar="SCENARIO", help="Use this scenario instead of the one in the file."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
force_option = click.option(
    "--force", is_flag=True, help="Let -o replace an input, or a file that was typed or edited."
)
_SEEDS = click.IntRange(-MAX_SEED, MAX_SEED - maxima.COUNT)  # As a type, it would fill the help.
seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    callback=lambda context, option, seed: seed_from(_SEEDS(seed, option, context)),
    help="The same seed and options give the same result. [default: random]",
)
effort_option = click.option(
    "--effort",
    type=click.FloatRange(0, maxima.EFFORT, min_open=True),
    default=1.0,
    metavar="N",
    help="Search N times as long as usual before giving up. [default: 1]",
)
count_option = click.option(
    "--count",
    type=click.IntRange(1, maxima.COUNT),
    default=1,
    metavar="N",
    help="How many to make. Their seeds count up from --seed.",
)


def output_option(help: str, *, required: bool = False) -> Decorator:
    return click.option(
        "-o", "--output", "paths", multiple=True, required=required, metavar="PATH", help=help
    )


def style_options(command: Command) -> Command:
    """Add the options of everything that draws, and pass them on as one `style`."""

    @choice("--paper", PAPERS, "a4", "The size of the page.")
    @lang_option
    @units_option
    @click.option("--ink", is_flag=True, help="Draw in black and white.")
    @functools.wraps(command)
    def styled(paper: str, units: str | None, ink: bool, **options: Any) -> None:
        command(style=Style(paper, language.of_files(), units, ink), **options)

    return styled


def was_given(option: str) -> bool:
    source = click.get_current_context().get_parameter_source(option)
    return source is click.core.ParameterSource.COMMANDLINE


def progress(
    things: Iterable[T], label: Message, count: int = 0, status: Status | None = None
) -> Iterator[T]:
    """Go through things. A terminal shows a bar if there are several, and else the `status`."""
    if (count := length_hint(things, count)) < 2:
        yield from (status or Status()).each(things)
        return
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        things, count, label=worded(label, err=True), file=sys.stderr, hidden=hidden
    ) as bar:
        yield from bar


def print_json(result: object) -> None:
    """Print a result, or plain data that holds some."""
    import json

    from setupgen.formats.results import to_data

    localizer = Localizer(language.of_files())
    click.echo(json.dumps(result, indent=2, default=lambda it: to_data(it, localizer)))


def wrote(file: Path) -> Message:
    return say("wrote {file}", file=file)


def announce(files: Iterable[Path], *, err: bool = False) -> None:
    tell(map(wrote, files), err=err)
