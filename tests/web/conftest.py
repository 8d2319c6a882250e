import socket
from contextlib import ExitStack

import pytest
from browsing import DEVICES, Player, installed_chrome
from playwright.sync_api import expect, sync_playwright
from serving import editing

PATIENCE = 30_000  # Milliseconds.


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *given, **options: stack.enter_context(editing(*given, **options))


@pytest.fixture(scope="session")
def browser():
    if not (chrome := installed_chrome()):
        pytest.skip("the browser tests need Chrome or Chromium, on the PATH or named by CHROME")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chrome)


@pytest.fixture
def device():
    """A test whose gestures or page differ on a phone is marked `by_touch_too`."""
    return "mouse"


@pytest.fixture
def sit_down(serve, browser):
    """Seat a player at a server. No page may fail, or ask another host for anything."""
    players = []

    def sit_down(client, device, address=None, **settings):
        context = browser.new_context(**DEVICES[device] | {"locale": "en-GB"} | settings)
        context.set_default_timeout(PATIENCE)
        players.append(Player(context, client, device))
        return players[-1].open(address)

    yield sit_down
    for player in players:
        player.page.context.close()
    for player in players:
        assert player.errors == []
        assert all(it.url.startswith(("http://127.0.0.", "blob:")) for it in player.requests)


@pytest.fixture
def edit(serve, sit_down, device):
    """Start the editor with these arguments, and seat a player at it."""
    return lambda *given, **settings: sit_down(serve(*given), device, **settings)


@pytest.fixture
def local_network(monkeypatch):
    """A second address of the loopback stands for it, so that no test is open to a real one."""
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr("setupgen.web.server.local_addresses", lambda: ["127.0.0.2"])
