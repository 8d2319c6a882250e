"""The guards, against a server of the tests' own."""

import json
import socket
from pathlib import Path
from types import SimpleNamespace

import pytest
from serving import Refused
from tables import TWO_BARNS

from setupgen.web import server
from setupgen.web.handlers import HANDLERS


@pytest.fixture
def client(serve, write):
    return serve(write(TWO_BARNS))


@pytest.mark.parametrize("token", [None, "", "wrong", "é"])
def test_no_call_is_answered_without_the_token(client, token):
    for name in HANDLERS:
        response = client.request(f"/api/{name}", '{"seen": 0}', {"x-setupgen-token": token})
        assert response.status == 403 and b"Barn" not in response.content
    assert client.request("/api/start", "{}").status == 200


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "example.org"},
        {"Host": "127.0.0.1.example.org"},
        {"Host": "localhost:1"},
        {"Origin": "http://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(client, header):
    assert client.request("/api/fresh", '{"seen": 0}', header).status == 403
    assert client.request("/", None, header).status == 403
    assert len(client.layout.scenery) == 2


def test_the_page_holds_no_data_and_may_reach_no_other_host(client):
    page = client.request("/", None, {"x-setupgen-token": None})
    assert page.status == 200 and client.url.fragment.encode() not in page.content
    assert "default-src 'self'" in page.getheader("content-security-policy")
    assert client.request("/main.js").getheader("content-type").startswith("text/javascript")
    for path in ("/../routes.py", "/%2e%2e/routes.py", "/table.yaml", "/board", "/api/start"):
        assert client.request(path).status == 404


@pytest.mark.parametrize("key", ["scenario", "collection"])
@pytest.mark.parametrize("path", ["secret.yaml", "../{folder}/secret.yaml", "{whole}", "secret"])
def test_a_path_inside_an_upload_is_asked_for_and_never_read(client, write, key, path):
    secret = {"name": "Secret", **({"table": [9, 9]} if key == "scenario" else {"pieces": []})}
    whole = Path(write(secret, "secret.yaml")).resolve()
    before, path = client.layout, path.format(folder=whole.parent.name, whole=whole)
    answer = client.upload(
        "layout", "mine.yaml", json.dumps({key: path, "scenery": [{"piece": "P"}]})
    )
    assert answer["wanted"]["kind"] == key
    assert "Secret" not in json.dumps(answer) and client.layout is before


@pytest.mark.parametrize("name", ["../../out.yaml", "/tmp/out.yaml", "..\\out.yaml"])
def test_an_upload_s_name_leads_nowhere(client, name):
    client.upload("layout", name, TWO_BARNS)
    client.call("save")
    assert sorted(path.name for path in Path().iterdir()) == ["out.yaml", "table.yaml"]


def test_only_built_in_names_are_opened_by_name(client):
    for route, key in (("fresh", "layout"), ("scenario", "name")):
        with pytest.raises(Refused) as refused:
            client.call(route, **{key: "table.yaml"})
        assert refused.value.status == 400


@pytest.mark.parametrize("route", ["upload", "change"])
def test_an_oversized_request_is_refused_before_it_is_sent(client, route):
    assert client.request(f"/api/{route}", "", {"Content-Length": str(10**10)}).status == 413


def test_a_request_that_states_no_size_is_cut_short(client):
    with client.connection() as connection:
        connection.putrequest("POST", "/api/change")
        connection.putheader("x-setupgen-token", client.url.fragment)
        connection.putheader("Transfer-Encoding", "chunked")
        connection.endheaders(b"7530\r\n" + b" " * 30_000 + b"\r\n")
        assert connection.getresponse().status == 413


@pytest.mark.sweep
@pytest.mark.parametrize(
    "odd",
    [None, True, -1, 10**400, float("nan"), "\ud800", [], [[]], {"a": 1}],
    ids=lambda it: ascii(it)[:9],
)
def test_no_odd_value_makes_the_server_fail(client, odd):
    usual = {"id": "A", "at": [9, 9], "angle": 0, "steps": [1, 0], "degrees": 5, "mark": 0}
    usual |= {"typed": "4", "lang": "fr", "units": "cm", "player": "north", "toss": "sides"}
    calls = [("change", {"how": it}) for it in ("move", "nudge", "turn", "distance", "give")]
    calls += [("add", {"tray": 0}), ("add", {"piece": {"circle": "3"}}), ("accept", {"key": "a"})]
    calls += [("trial", {}), ("toss", {"winner": "north"})]
    for route, own in calls:
        for key in (*usual, *own, "seen"):
            values = {"seen": client.editor.now.number, **usual, **own, key: odd}
            assert client.request(f"/api/{route}", json.dumps(values)).status in (200, 400, 409)


def test_without_phone_only_the_loopback_is_bound(serve, local_network):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", serve().url.port))
    client = serve(phone=True)
    assert client.for_phones == [client.address.replace("127.0.0.1", "127.0.0.2")]


def test_only_private_addresses_are_offered_and_the_likeliest_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "eth1": "8.8.4.4"}
    found |= {"eth2": "169.254.1.1", "Wi-Fi": "192.168.1.20"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: adapters)
    assert server.local_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
