import http.client
import logging
import re
import socket
from contextlib import suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from engine.phones import addresses, limits, words
from engine.phones.link import Outgoing
from engine.phones.server import PhoneServer
from tests.phones.phone import TIMEOUT, Phone, open_socket, wait_for

FEED = Outgoing(b'{"type":"feed"}', {})


@pytest.fixture
def server():
    server = PhoneServer(lambda: ["127.0.0.1"])
    (server.origin,) = wait_for(lambda: server.origins)
    server.address = "127.0.0.1", int(server.origin.rpartition(":")[2])
    yield server
    if server.thread.is_alive():
        server.close()
    server.thread.join(TIMEOUT)
    assert not server.thread.is_alive()


def seated(server, **options):
    link = server.invite()
    server.show(link, FEED)
    phone = Phone(server.origin, link.token, **options)
    phone.next("feed")
    return link, phone


def get(server, path, **headers):
    connection = http.client.HTTPConnection(*server.address, timeout=TIMEOUT)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def assert_dropped(client):
    with pytest.raises(ConnectionClosed):
        while True:
            client.recv(TIMEOUT)


def test_it_serves_the_page_and_every_file_that_the_page_names(server):
    status, headers, page = get(server, "/?from=scanner")
    assert status == 200 and "default-src 'self'" in headers["Content-Security-Policy"]
    names = re.findall(rb'(?:href|src)="([\w.]+)"', page)
    names += re.findall(rb"url\((.+?)\)", get(server, "/phone.css")[2])
    assert [get(server, f"/{name.decode()}")[0] for name in names] == [200] * 3


@pytest.mark.parametrize("path", ["/../server.py", "/page/phone.js", "/%2e%2e/link.py", "//x"])
def test_it_serves_nothing_else(server, path):
    assert get(server, path)[::2] == (404, b"")


def test_another_host_is_refused(server):
    assert get(server, "/", Host=f"table.example:{server.address[1]}")[::2] == (403, b"")


@pytest.mark.parametrize("origin", [None, "null", "http://table.example", "http://127.0.0.1:1"])
def test_another_origin_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server.origin, origin=origin)


@pytest.mark.parametrize("token", ["", "x" * 22, "é"])
def test_a_wrong_token_gets_no_feed(server, token):
    server.show(link := server.invite(), FEED)
    phone = Phone(server.origin, token)
    assert phone.next("goodbye")["text"] == words.EXPIRED
    assert "feed" not in phone.latest and not link.claimed


def test_only_the_first_phone_can_use_a_token_even_while_it_is_away(server):
    link, phone = seated(server)
    phone.close()
    wait_for(lambda: not link.connected)
    other = Phone(server.origin, link.token)
    assert other.next("goodbye")["text"] == words.TAKEN and "feed" not in other.latest
    assert phone.again().next("feed") and link.connected


def test_a_second_tab_replaces_the_first(server):
    link, phone = seated(server)
    tab = phone.again()
    assert phone.next("goodbye") == {"type": "goodbye", "text": words.ELSEWHERE, "retry": True}
    assert_dropped(phone.socket)
    tab.sync()
    assert link.connected


def test_a_revoked_token_is_dead(server):
    link, phone = seated(server)
    server.revoke(link)
    assert phone.next("goodbye")["text"] == words.MOVED
    assert phone.again().next("goodbye")["text"] == words.EXPIRED


def test_closing_says_goodbye_and_stops_listening_despite_a_silent_client(server):
    _, phone = seated(server)
    with socket.create_connection(server.address, TIMEOUT) as silent:
        phone.sync()
        server.close()
        assert phone.next("goodbye")["text"] == words.CLOSED
        with suppress(ConnectionResetError):
            assert silent.recv(1) == b""
    server.thread.join(TIMEOUT)
    assert not server.thread.is_alive() and not server._gate.open


BAD = [
    "x" * (limits.MESSAGE_BYTES + 1),
    "x" * 100_000,
    "{",
    "[" * 1000,
    '{"x":' + "[" * 1015,
    "null",
    b"\xff\x00",
    b'{"type":"\xff"}',
    '{"type":"feed"}',
    '{"type":"tap","question":"1","option":0}',
    '{"type":"tap","question":1e999,"option":0}',
    '{"type":"hello","token":"a","device":"","languages":[]}',
]


@pytest.mark.parametrize("message", BAD, ids=range(len(BAD)))
def test_a_bad_message_costs_only_its_own_connection(server, message, caplog):
    link, phone = seated(server)
    _, other = seated(server)
    for client in (open_socket(server.origin), phone.socket):
        with pytest.raises(ConnectionClosed):
            client.send(message)
            while True:
                client.recv(TIMEOUT)
    other.sync()
    assert not link.taps and phone.again().next("feed")
    assert not [record for record in caplog.records if record.name == "asyncio"]


def test_a_flood_of_messages_is_cut_off(server, monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))
    link, phone = seated(server)
    with pytest.raises(ConnectionClosed):
        for _ in range(60):
            phone.send(type="tap", question=0, option=0)
            phone.sync()
    assert 0 < len(link.taps) <= 8


def test_connections_are_limited_and_a_seated_phone_keeps_its_own(server):
    _, phone = seated(server)
    room = limits.CONNECTIONS_PER_ADDRESS - 1
    idle = [socket.create_connection(server.address, TIMEOUT) for _ in range(room)]
    wait_for(lambda: len(server._gate.open) == room + 1)
    with pytest.raises(ConnectionError):
        get(server, "/")
    phone.sync()
    for raw in idle:
        raw.close()
    wait_for(lambda: len(server._gate.open) == 1)
    assert get(server, "/")[0] == 200


def test_the_gate_limits_the_total_and_the_rate_of_new_connections(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 0))
    gate = limits.Gate()
    assert sum(gate.admit(n, f"phone {n}") for n in range(200)) == limits.CONNECTIONS
    admitted = 0
    for n in range(200):
        gate.open.clear()
        admitted += gate.admit(n, "one phone")
    assert admitted == 100


def test_a_client_that_stops_reading_delays_nobody_and_is_dropped(server, monkeypatch):
    stalled_link, stalled = seated(server, max_queue=1)
    link, phone = seated(server)
    monkeypatch.setattr(limits, "PATIENCE", 0.3)
    big = Outgoing(b'{"type":"feed","log":"%s"}' % (b"x" * 2_000_000), {})
    wait_for(lambda: not stalled_link.connected, lambda: server.show(stalled_link, big))
    monkeypatch.undo()
    server.show(link, Outgoing(b'{"type":"feed","question":2}', {}))
    assert phone.next("feed")["question"] == 2
    assert stalled.again().next("feed")


def test_a_client_that_never_says_hello_is_dropped(server, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.05)
    assert_dropped(open_socket(server.origin))


def test_a_picture_is_sent_once_to_each_connection(server):
    link, phone = seated(server)
    for question in (1, 2, 3):
        feed = b'{"type":"feed","question":%d}' % question
        server.show(link, Outgoing(feed, {"Ace": lambda: "data:,"}))
        phone.next("feed")
    assert sum('"picture"' in message for message in phone.received) == 1
    assert phone.again().next("picture")["title"] == "Ace"


def test_nothing_is_logged_even_at_the_debug_level(server, caplog):
    caplog.set_level(logging.DEBUG)
    link, phone = seated(server, logger=logging.Logger("the test's own client"))
    phone.sync()
    assert link.token not in caplog.text and "websockets" not in caplog.text


def test_a_network_that_appears_later_is_used(monkeypatch):
    monkeypatch.setattr("engine.phones.server._RESCAN_SECONDS", 0.01)
    found = []
    server = PhoneServer(lambda: found)
    wait_for(lambda: server.origins == [])
    found.append("127.0.0.1")
    assert Phone(*wait_for(lambda: server.origins), "").next("welcome")
    server.close()


def test_a_chosen_address_that_is_not_one_opens_nothing(monkeypatch):
    monkeypatch.setenv(addresses.VARIABLE, "not..an address")
    server = PhoneServer()
    wait_for(lambda: server.origins == [])
    server.close()


def test_only_private_addresses_are_listed_with_the_likeliest_first(monkeypatch):
    texts = "127.0.0.1", "172.17.0.1", "203.0.113.5", "10.42.0.1", "192.168.1.7", "100.64.0.2"
    ips = [SimpleNamespace(ip=text, is_IPv4=True) for text in texts]
    ips.append(SimpleNamespace(ip=("::1", 0, 0), is_IPv4=False))
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert addresses.local_addresses() == ["127.0.0.1"]
    monkeypatch.delenv(addresses.VARIABLE)
    assert addresses.local_addresses() == ["192.168.1.7", "10.42.0.1", "172.17.0.1"]
