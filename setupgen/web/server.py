"""The editor's server: on this computer alone or, for a phone, on the local network too."""

import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import IPv4Address
from secrets import token_urlsafe
from threading import Thread
from typing import NamedTuple

import ifaddr
import segno
import uvicorn

from setupgen.app.editing.editor import Editor
from setupgen.base.errors import InputError
from setupgen.store.system_errors import reason
from setupgen.text.messages import say
from setupgen.web.guards import Guard
from setupgen.web.routes import Site

USUAL_PORT = 8736
_LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "hyper-v", "tun", "utun")


class Addresses(NamedTuple):
    here: str
    for_phones: Sequence[str]


def local_addresses() -> list[str]:
    """Return this computer's addresses on private networks, with the likeliest Wi-Fi one first."""
    found = [
        (any(word in adapter.nice_name.casefold() for word in _VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda it: (it[0], it[1].packed[0] != 192))
    usable = (ip for _, ip in found if not (ip.is_global or ip.is_loopback or ip.is_link_local))
    return list(dict.fromkeys(map(str, usable)))


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        problem = say(
            "port {port} cannot be used: {why}; try --port 0", port=str(port), why=reason(error)
        )
        raise InputError(problem) from None


@contextmanager
def serving(
    editor: Editor,
    port: int | None = None,
    *,
    phone: bool = False,
    lang: str | None = None,
    units: str | None = None,
) -> Iterator[Addresses]:
    """Serve the editor from another thread. With no `port`, any will do if the usual is taken."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(_listening(port))]
        port, token = sockets[0].getsockname()[1], token_urlsafe(16)
        for address in local_addresses() if phone else ():
            with suppress(OSError):  # Its adapter is down.
                sockets.append(stack.enter_context(socket.create_server((address, port))))
        for listening in sockets:
            # Or a small answer would wait for the browser to acknowledge its headers.
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        names = [it.getsockname()[0] for it in sockets]
        here, *for_phones = (f"http://{name}:{port}/#{token}" for name in names)
        codes = {it: segno.make(it, micro=False).svg_data_uri(light="white") for it in for_phones}
        hosts = {f"{name}:{port}".removesuffix(":80") for name in (*names, "localhost")}
        config = uvicorn.Config(
            Guard(Site(editor, lang, units, codes).app(), hosts, token),
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            proxy_headers=False,
            server_header=False,
        )
        server = uvicorn.Server(config)
        (thread := Thread(target=server.run, args=(sockets,), daemon=True)).start()
        try:
            yield Addresses(here, for_phones)
        finally:
            editor.stop_work()
            server.should_exit = True
            thread.join(5)
