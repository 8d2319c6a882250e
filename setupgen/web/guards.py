"""Who may talk to the editor: its own page, by an address that it printed."""

from collections.abc import Collection
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from setupgen.text.localizer import LANGUAGES, Localizer
from setupgen.text.messages import Message, say

TOKEN_HEADER = "x-setupgen-token"
_SOURCES = (
    "default-src 'self'",
    "img-src 'self' blob: data:",
    "frame-ancestors 'none'",
    "base-uri 'none'",
    "form-action 'none'",
)
_HEADERS = {
    "content-security-policy": "; ".join(_SOURCES),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def browser_language(headers: Headers) -> str:
    wanted = (it.strip()[:2].casefold() for it in headers.get("accept-language", "").split(","))
    return next((it for it in wanted if it in LANGUAGES), "en")


def refusal(status: int, message: Message, headers: Headers) -> Response:
    """The connection is closed, so that the rest of the request is never read."""
    data = {"kind": "refused", "message": Localizer(browser_language(headers))(message)}
    return JSONResponse(data, status, {"connection": "close"})


class Guard:
    """`Host` stops DNS rebinding, `Origin` stops other sites, and the token stops everyone else."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], token: str) -> None:
        self.app, self.hosts, self.token = app, hosts, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        headers = Headers(scope=scope)
        if self._admits(headers, needs_token=scope["path"].startswith("/api/")):
            await self.app(scope, receive, send_safely)
            return
        message = say(
            "This is not the editor’s present address. Open the one that `setupgen edit` "
            "printed when it last started, or scan its code again."
        )
        await refusal(403, message, headers)(scope, receive, send_safely)

    def _admits(self, headers: Headers, *, needs_token: bool) -> bool:
        host = headers.get("host", "").casefold()
        if host not in self.hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return False
        token = headers.get(TOKEN_HEADER, "")
        return not needs_token or compare_digest(token.encode(), self.token.encode())
