"""What each call from the page asks of the editor."""

import math
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from setupgen.app.editing import additions, changes, queries
from setupgen.app.editing.changes import Changed
from setupgen.app.editing.open_table import (
    OpenTable,
    empty_table,
    table_in_file,
    uploaded_table,
)
from setupgen.app.editing.play import scenery_player
from setupgen.app.editing.proposals import QUESTIONS, Question
from setupgen.app.editing.screens import Data
from setupgen.app.editing.tray import other_games
from setupgen.app.editing.views import proposal_view
from setupgen.base.options import PAPERS
from setupgen.formats.spreadsheet import SeveralSheets
from setupgen.model.collection import Collection
from setupgen.model.items import unplaced
from setupgen.store.builtin import builtins
from setupgen.store.loading import load_scenario
from setupgen.store.outputs import PAGE_ENDINGS
from setupgen.store.uploads import (
    Upload,
    Wanted,
    original_of,
    plain_name,
    receive,
    uploaded_collection,
    uploaded_scenario,
    with_sheets,
)
from setupgen.text.localizer import LANGUAGES, catalogue
from setupgen.text.messages import PER_INCH, say
from setupgen.web.calls import Call, Values

_TABS = ("pieces", "check", "suggest", "play", "photo", "file")


def _view(call: Call) -> Data:
    return {"view": call.editor.view(call.screen, call.warn)}


def _start(call: Call) -> Data:
    call.notes.extend(call.editor.notes)
    lang = call.screen.localizer.lang
    return {
        "lang": lang,
        "languages": [{"id": it, "name": catalogue(it)["name"]} for it in LANGUAGES],
        "phrases": catalogue(lang)["phrases"],
        "preferences": call.editor.drafts.files.preferences(),
        **queries.choices(call.screen),
        **_view(call),
    }


def _prefer(call: Call) -> Data:
    values = Values(dict(call.values.typed("picked")))
    allowed = {"lang": LANGUAGES, "units": PER_INCH, "tab": _TABS}
    picked = {key: values.choice(key, it) for key, it in allowed.items() if key in values}
    call.editor.drafts.files.prefer(picked)
    return {}


def _look(call: Call) -> Data:
    call.editor.follow_the_disk(call.warn)
    return {} if call.seen == call.editor.now.number else _view(call)


def _trial(call: Call) -> Data:
    id, at, angle = call.values.text("id"), call.values.point("at"), call.values.number("angle")
    return queries.trial(call.editor.now.table, id, at, angle, call.screen)


def _made(call: Call, table: OpenTable, changed: Changed) -> Data:
    call.notes.extend(changed.notes)
    call.editor.change(
        replace(table, layout=changed.layout), call.warn, call.values.text("gesture")
    )
    return _view(call) | {"selected": changed.selected}


def _replaced(call: Call, new: Callable[[OpenTable], OpenTable]) -> Data:
    with call.editor.as_seen(call.seen) as table:
        call.editor.change(new(table), call.warn)
        return _view(call)


def _change(call: Call) -> Data:
    values, units, id = call.values, call.screen.units, call.values.text("id")
    with call.editor.as_seen(call.seen, [id]) as table:
        layout, typed = table.layout, values.text("typed")
        ways: dict[str, Callable[[], Changed]] = {
            "move": lambda: changes.move(
                layout, id, values.point("at"), values.number("angle"), units
            ),
            "nudge": lambda: changes.nudge(layout, id, values.point("steps"), units),
            "turn": lambda: changes.turn(layout, id, values.number("degrees"), units),
            "mirror": lambda: changes.mirror(layout, id, units),
            "distance": lambda: changes.set_distance(
                layout, id, values.whole("mark"), typed, units
            ),
            "edge": lambda: changes.other_edge(layout, id, values.whole("mark"), units),
            "angle": lambda: changes.set_angle(layout, id, typed, units),
            "lock": lambda: changes.toggle_lock(layout, id),
            "give": lambda: changes.give(layout, id, values.text("player")),
            "describe": lambda: changes.describe(layout, id, values.typed("piece"), units),
            "copy": lambda: additions.copied(table, id, units),
            "remove": lambda: changes.remove(layout, id),
        }
        changed = ways[how := values.choice("how", ways)]()
        if how == "describe":  # Its older self must not stay in the tray.
            old, new = (unplaced(changes.find(it, id)) for it in (layout, changed.layout))
            table = replace(table, made=tuple(new if it == old else it for it in table.made))
        is_gone = how == "remove" and id == table.in_hand
        return _made(call, replace(table, in_hand=None) if is_gone else table, changed)


def _add(call: Call) -> Data:
    """A token that is placed in turn needs the whole table seen, or two could take one turn."""
    values, screen, in_turn = call.values, call.screen, call.values.flag("inTurn")
    at, reach = values.point("at"), values.number("reach") if "reach" in values else math.inf
    is_token = "tray" not in values and "piece" not in values
    room = None
    if in_turn and is_token and (now := call.editor.now).number == call.seen:
        additions.refuse_out_of_play(now.table, now.full_verdict(), at)
        room = now.next_room()
    with call.editor.as_seen(call.seen, None if in_turn else ()) as table:
        if is_token:
            kind = values.text("kind") if "kind" in values else None
            item = changes.new_token(table.layout, values.text("player"), kind)
        elif "tray" in values:
            item = additions.from_tray(table, values.whole("tray"), screen.localizer.lang)
        else:
            item = changes.typed_piece(values.typed("piece"), screen.units)
            table = replace(table, made=(*table.made, unplaced(item)))
        if in_turn and not is_token:
            item = replace(item, owner=scenery_player(table.layout))
        changed = changes.add(table.layout, item, at, screen.units, reach, room)
        is_held = in_turn and not (is_token and "reach" in values)
        return _made(call, replace(table, in_hand=changed.selected if is_held else None), changed)


def _toss(call: Call) -> Data:
    toss, winner = call.values.text("toss"), call.values.text("winner")
    with call.editor.as_seen(call.seen) as table:
        return _made(call, table, changes.toss(table.layout, toss, winner))


def _take_tokens_off(call: Call) -> Data:
    with call.editor.as_seen(call.seen) as table:
        return _made(call, table, changes.without_tokens(table.layout))


def _undo(call: Call) -> Data:
    with call.editor.as_seen(call.seen):
        call.editor.undo(call.warn)
        return _view(call)


def _redo(call: Call) -> Data:
    with call.editor.as_seen(call.seen):
        call.editor.redo(call.warn)
        return _view(call)


def _scenario(call: Call) -> Data:
    scenario = load_scenario(call.values.choice("name", builtins("scenario")))
    return _replaced(call, lambda table: additions.with_scenario(table, scenario, call.warn))


def _opened(call: Call, new: Callable[[OpenTable, Collection | None], OpenTable]) -> Data:
    with call.editor.as_seen(call.seen) as table:
        call.editor.open_table(new(table, additions.scenery_to_carry(table)), call.warn)
        return _view(call)


def _opened_file(call: Call, file: Path) -> Data:
    return _opened(call, lambda _, scenery: table_in_file(file, None, scenery, call.warn))


def _fresh(call: Call) -> Data:
    if "layout" not in call.values:
        return _opened(call, lambda it, scenery: empty_table(it.layout.scenario, scenery))
    return _opened_file(call, builtins("layout")[call.values.choice("layout", builtins("layout"))])


def _game(call: Call) -> Data:
    path = call.editor.now.table.document.path
    name = call.values.choice("id", other_games(path))
    return _opened_file(call, (path or Path()).with_name(name))


def _draft(call: Call) -> Data:
    with call.editor.as_seen(call.seen):
        if not call.editor.open_draft(
            call.values.choice("id", call.editor.other_drafts), call.warn
        ):
            call.warn(say("that work is open in another editor, or has gone"))
        return _view(call)


def _reload(call: Call) -> Data:
    with call.editor.as_seen(call.seen):
        call.editor.reload(call.warn, discard=call.values.flag("discard"))
        return _view(call)


def _upload(call: Call) -> Data:
    editor, values = call.editor, call.values
    kind = values.choice("kind", ("layout", "scenario", "collection"))
    file = receive(editor.upload_folder, values.text("name"), call.content)
    here = editor.now.table.document.path
    original = original_of(file, [*([here.parent] if here else []), editor.folder])
    try:
        if sheets := values.text("sheets"):
            file, original = with_sheets(file, sheets), original and with_sheets(original, sheets)
        if "for" in values:
            return _open(call, editor.uploads[values.text("for")].with_companion(kind, file))
        if kind == "layout":
            return _opened_file(call, original) if original else _open(call, Upload(file))
        if kind == "collection":
            scenery = replace(uploaded_collection(file), path=original and original.resolve())
            return _replaced(call, lambda table: additions.with_scenery(table, scenery, call.warn))
    except SeveralSheets as several:
        return {"sheets": several.names}
    scenario = replace(uploaded_scenario(file), path=original and original.resolve())
    return _replaced(call, lambda table: additions.with_scenario(table, scenario, call.warn))


def _open(call: Call, upload: Upload) -> Data:
    try:
        return _opened(call, lambda _, scenery: uploaded_table(upload, scenery, call.warn))
    except Wanted as wanted:
        message = say(
            "{file} needs another file, {other}. Choose that one too.",
            file=upload.path.name,
            other=plain_name(wanted.name),
        )
        key, words = call.editor.uploads.hold(upload), call.screen.localizer(message)
        return {"wanted": {"kind": wanted.kind, "for": key, "message": words}}


def _ask(call: Call) -> Data:
    editor, values, screen = call.editor, call.values, call.screen
    with editor.as_seen(call.seen) as table:
        budget = editor.search_budget(values.text("search"))
    is_sample, with_tokens = table.own_scenery is None, not values.flag("noTokens")
    question = Question(
        table.layout, table.collection, is_sample, screen.style, budget, with_tokens
    )
    proposal = QUESTIONS[values.choice("job", QUESTIONS)](question)
    call.notes.extend(proposal.notes)
    key = editor.proposals.hold(replace(table, layout=proposal.layout))
    return {
        "proposal": proposal_view(proposal, table, screen, budget) | {"key": key, "seen": call.seen}
    }


def _cancel(call: Call) -> Data:
    call.editor.search_budget(call.values.text("search")).cancel()
    return {}


def _save(call: Call) -> Data:
    overwrite, as_copy = call.values.flag("overwrite"), call.values.flag("asCopy")
    with call.editor.as_seen(call.seen):
        call.editor.save(call.screen.units, call.warn, overwrite=overwrite, as_copy=as_copy)
        return _view(call)


def _download(call: Call) -> Data:
    values = call.values
    style = replace(call.screen.style, paper=values.choice("paper", PAPERS), ink=values.flag("ink"))
    ending = values.choice("ending", (".yaml", ".html", *PAGE_ENDINGS))
    with call.editor.as_seen(call.seen):
        version = call.editor.now
    files = queries.download(
        version,
        ending,
        style,
        "players" if values.flag("forPlayers") else "measures",
        call.warn,
    )
    return {"files": [{"name": it.name, "base64": b64encode(files[it]).decode()} for it in files]}


HANDLERS: dict[str, Callable[[Call], Data]] = {
    "start": _start,
    "look": _look,
    "trial": _trial,
    "room": lambda call: queries.room(call.editor.now.table, call.values.text("id")),
    "settle": lambda call: queries.settled(call.editor.version(call.seen), call.screen),
    "doubts": lambda call: queries.doubts(call.editor.version(call.seen), call.screen),
    "fairness": lambda call: queries.fairness(call.editor.version(call.seen), call.screen),
    "change": _change,
    "add": _add,
    "toss": _toss,
    "take-tokens-off": _take_tokens_off,
    "undo": _undo,
    "redo": _redo,
    "scenario": _scenario,
    "end-turn": lambda call: _replaced(call, lambda table: replace(table, in_hand=None)),
    "prefer": _prefer,
    "fresh": _fresh,
    "game": _game,
    "draft": _draft,
    "reload": _reload,
    "upload": _upload,
    "ask": _ask,
    "cancel": _cancel,
    "accept": lambda call: _replaced(
        call, lambda _: call.editor.proposals[call.values.text("key")]
    ),
    "save": _save,
    "download": _download,
}
