"""What each call from the page asks of the editor."""

import math
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from setupgen.app.editing import additions, changes, queries
from setupgen.app.editing.changes import Changed
from setupgen.app.editing.open_table import OpenTable, empty_table, table_in_file, uploaded_table
from setupgen.app.editing.play import scenery_player
from setupgen.app.editing.proposals import QUESTIONS, Question
from setupgen.app.editing.screens import Data
from setupgen.app.editing.tray import other_games
from setupgen.app.editing.views import proposal_view
from setupgen.app.save import MapContent
from setupgen.base.options import PAPERS
from setupgen.formats.spreadsheet import SeveralSheets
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

Handler = Callable[[Call], Data]

_TABS = ("pieces", "check", "suggest", "play", "photo", "file")


def _view(call: Call) -> Data:
    return {"view": call.editor.view(call.screen, call.warn)}


def _if_seen(act: Callable[[Call], Data | None]) -> Handler:
    """Act only if the screen has seen the table as it stands, and answer with the new view."""

    def handler(call: Call) -> Data:
        with call.editor.as_seen(call.seen):
            return act(call) or _view(call)

    return handler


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
    return queries.trial(call.table, id, at, angle, call.screen)


def _made(call: Call, table: OpenTable, changed: Changed) -> Data:
    call.notes.extend(changed.notes)
    gesture = call.values.text("gesture")
    call.editor.change(replace(table, layout=changed.layout), call.warn, gesture)
    return _view(call) | {"selected": changed.selected}


def _show(call: Call, table: OpenTable) -> None:
    call.editor.change(table, call.warn)


def _change(call: Call) -> Data:
    values, units, id = call.values, call.screen.units, call.values.text("id")
    with call.editor.as_seen(call.seen, [id]) as table:
        layout, typed = table.layout, values.text("typed")
        point, number, whole = values.point, values.number, values.whole
        ways: dict[str, Callable[[], Changed]] = {
            "move": lambda: changes.move(layout, id, point("at"), number("angle"), units),
            "nudge": lambda: changes.nudge(layout, id, point("steps"), units),
            "turn": lambda: changes.turn(layout, id, number("degrees"), units),
            "mirror": lambda: changes.mirror(layout, id, units),
            "distance": lambda: changes.set_distance(layout, id, whole("mark"), typed, units),
            "edge": lambda: changes.other_edge(layout, id, whole("mark"), units),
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
    return _made(call, call.table, changes.toss(call.table.layout, toss, winner))


def _take_tokens_off(call: Call) -> Data:
    return _made(call, call.table, changes.without_tokens(call.table.layout))


def _scenario(call: Call) -> None:
    scenario = load_scenario(call.values.choice("name", builtins("scenario")))
    _show(call, additions.with_scenario(call.table, scenario, call.warn))


def _open_file(call: Call, file: Path) -> None:
    scenery = additions.scenery_to_carry(call.table)
    call.editor.open_table(table_in_file(file, None, scenery, call.warn), call.warn)


def _fresh(call: Call) -> None:
    if "layout" in call.values:
        _open_file(call, builtins("layout")[call.values.choice("layout", builtins("layout"))])
    else:
        _show(call, empty_table(call.table.layout.scenario, additions.scenery_to_carry(call.table)))


def _game(call: Call) -> None:
    path = call.table.document.path
    name = call.values.choice("id", other_games(path))
    _open_file(call, (path or Path()).with_name(name))


def _draft(call: Call) -> None:
    if not call.editor.open_draft(call.values.choice("id", call.editor.other_drafts), call.warn):
        call.warn(say("that work is open in another editor, or has gone"))


def _reload(call: Call) -> None:
    call.editor.reload(call.warn, discard=call.values.flag("discard"))


def _upload(call: Call) -> Data | None:
    """Answer with a question if the file cannot be used as it is."""
    editor, values, table = call.editor, call.values, call.table
    kind = values.choice("kind", ("layout", "scenario", "collection"))
    file = receive(editor.upload_folder, values.text("name"), call.content)
    here = table.document.path
    original = original_of(file, [*([here.parent] if here else []), editor.folder])
    try:
        if sheets := values.text("sheets"):
            file, original = with_sheets(file, sheets), original and with_sheets(original, sheets)
        if "for" in values:
            return _open(call, editor.uploads[values.text("for")].with_companion(kind, file))
        if kind == "collection":
            scenery = replace(uploaded_collection(file), path=original and original.resolve())
            _show(call, additions.with_scenery(table, scenery, call.warn))
        elif kind == "scenario":
            scenario = replace(uploaded_scenario(file), path=original and original.resolve())
            _show(call, additions.with_scenario(table, scenario, call.warn))
        elif original:
            _open_file(call, original)
        else:
            return _open(call, Upload(file))
    except SeveralSheets as several:
        return {"sheets": several.names}
    return None


def _open(call: Call, upload: Upload) -> Data:
    try:
        _show(call, uploaded_table(upload, additions.scenery_to_carry(call.table), call.warn))
    except Wanted as wanted:
        file, other = upload.path.name, plain_name(wanted.name)
        text = say(
            "{file} needs another file, {other}. Choose that one too.", file=file, other=other
        )
        key, words = call.editor.uploads.hold(upload), call.screen.localizer(text)
        return {"wanted": {"kind": wanted.kind, "for": key, "message": words}}
    return _view(call)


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
    view = proposal_view(proposal, table, screen, budget)
    return {"proposal": view | {"key": key, "seen": call.seen}}


def _accept(call: Call) -> None:
    _show(call, call.editor.proposals[call.values.text("key")])


def _cancel(call: Call) -> Data:
    call.editor.search_budget(call.values.text("search")).cancel()
    return {}


def _save(call: Call) -> None:
    overwrite, as_copy = call.values.flag("overwrite"), call.values.flag("asCopy")
    call.editor.save(call.screen.units, call.warn, overwrite=overwrite, as_copy=as_copy)


def _download(call: Call) -> Data:
    values = call.values
    style = replace(call.screen.style, paper=values.choice("paper", PAPERS), ink=values.flag("ink"))
    ending = values.choice("ending", (".yaml", ".html", *PAGE_ENDINGS))
    with call.editor.as_seen(call.seen):
        version = call.editor.now
    shows: MapContent = "players" if values.flag("forPlayers") else "measures"
    files = queries.download(version, ending, style, shows, call.warn)
    return {"files": [{"name": it.name, "base64": b64encode(files[it]).decode()} for it in files]}


HANDLERS: dict[str, Handler] = {
    "start": _start,
    "look": _look,
    "trial": _trial,
    "room": lambda call: queries.room(call.table, call.values.text("id")),
    "settle": lambda call: queries.settled(call.editor.version(call.seen), call.screen),
    "doubts": lambda call: queries.doubts(call.editor.version(call.seen), call.screen),
    "fairness": lambda call: queries.fairness(call.editor.version(call.seen), call.screen),
    "change": _change,
    "add": _add,
    "toss": _if_seen(_toss),
    "take-tokens-off": _if_seen(_take_tokens_off),
    "undo": _if_seen(lambda call: call.editor.undo(call.warn)),
    "redo": _if_seen(lambda call: call.editor.redo(call.warn)),
    "scenario": _if_seen(_scenario),
    "end-turn": _if_seen(lambda call: _show(call, replace(call.table, in_hand=None))),
    "prefer": _prefer,
    "fresh": _if_seen(_fresh),
    "game": _if_seen(_game),
    "draft": _if_seen(_draft),
    "reload": _if_seen(_reload),
    "upload": _if_seen(_upload),
    "ask": _ask,
    "cancel": _cancel,
    "accept": _if_seen(_accept),
    "save": _if_seen(_save),
    "download": _download,
}
