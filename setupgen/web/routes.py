"""The editor's routes: its page's files, and `POST /api/NAME` for each call. All are internal."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import font_source_sans_pro
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from setupgen.app.editing.documents import ChangedOnDisk
from setupgen.app.editing.editor import Editor, Overtaken
from setupgen.app.editing.screens import Data
from setupgen.base import maxima
from setupgen.base.budget import Cancelled
from setupgen.base.errors import InputError, SetupgenError
from setupgen.text.messages import say
from setupgen.web.calls import Call, Malformed, Values
from setupgen.web.guards import browser_language, refusal
from setupgen.web.handlers import HANDLERS

_STATIC = Path(__file__).parent / "static"
_FONTS = Path(font_source_sans_pro.__file__).parent / "files"
# The system's own table cannot be trusted: Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_MOST_BYTES, _MOST_UPLOADED = 20_000, maxima.WORKBOOK_BYTES
_FAILURES = {Overtaken: "overtaken", ChangedOnDisk: "changed", Cancelled: "cancelled"}


@dataclass(frozen=True)
class Site:
    """With no `lang`, each browser gets its own. `phones` has the QR code of each address."""

    editor: Editor
    lang: str | None
    units: str | None
    phones: Mapping[str, str]

    def app(self) -> Starlette:
        files = {f"/{it.relative_to(_STATIC).as_posix()}": it for it in _STATIC.rglob("*")}
        files |= {f"/{it}.ttf": _FONTS / f"SourceSansPro-{it}.ttf" for it in ("Regular", "Bold")}
        files["/"] = _STATIC / "index.html"

        def file(request: Request) -> Response:
            path = files.get(request.scope["path"])
            if not path or path.suffix not in _TYPES:
                return Response(status_code=404)
            return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

        api = Route("/api/{name}", self._api, methods=["POST"])
        return Starlette(routes=[api, Route("/{path:path}", file)])

    async def _api(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in HANDLERS:
            return Response(status_code=404)
        most = _MOST_UPLOADED if name == "upload" else _MOST_BYTES
        with suppress(Malformed, ClientDisconnect):
            if (body := await _body(request, most)) is None:
                message = say("this is too large; the limit is {most:,} bytes", most=most)
                return refusal(413, message, request.headers)
            text = request.query_params.get("values", "") if name == "upload" else body
            lang = self.lang or browser_language(request.headers)
            call = Call(self.editor, Values.parse(text), body, lang, self.units)
            return await run_in_threadpool(self._answer, name, call)
        return refusal(400, say("the request cannot be understood"), request.headers)

    def _answer(self, name: str, call: Call) -> Response:
        word = call.screen.note
        try:
            data = HANDLERS[name](call)
        except SetupgenError as error:
            problems = error.problems if isinstance(error, InputError) else (error,)
            message = "\n".join(word(it.message) for it in problems)
            return _json({"kind": _FAILURES.get(type(error), "input"), "message": message}, 409)
        if name == "start":
            phones = [{"address": address, "code": code} for address, code in self.phones.items()]
            data |= {"phones": phones, "mostBytes": _MOST_UPLOADED}
            data["given"] = {"lang": self.lang, "units": self.units}
        return _json(data | {"notes": list(dict.fromkeys(map(word, call.notes)))}, 200)


async def _body(request: Request, most: int) -> bytes | None:
    """Return None as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)


def _json(data: Data, status: int) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")
