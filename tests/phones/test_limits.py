"""Whatever arrives at the socket, only that connection suffers."""

import json
import re
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from importlib.resources import files
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.phones import limits, network
from game.phones.messages import Farewell
from game.phones.network import local_addresses
from game.table.seating import MAX_SEATS
from tests.phones.rig import Rig

TOO_BIG = 1009


@pytest.fixture
def rig():
    """Afterwards the game must be as it was, and a phone that sat there all along must play."""
    with Rig() as rig:
        fox, before = rig.seat(0), rig.match.snapshot
        yield rig
        assert rig.match.snapshot == before
        fox.answer("deck")
        assert rig.match.state.turn.actions == 2


def get(rig, path, **headers):
    connection = HTTPConnection(rig.host, timeout=30)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def plain_socket(rig):
    return socket.create_connection(("127.0.0.1", rig.link.server.port), timeout=30)


def is_closed(plain):
    with suppress(ConnectionError):
        while plain.recv(4096):
            pass
    return True


def test_the_page_may_load_nothing_from_elsewhere(rig):
    status, headers, page = get(rig, "/")
    policy = headers["Content-Security-Policy"]
    assert status == 200 and f"default-src 'self'; connect-src ws://{rig.host};" in policy
    for path in re.findall(r'(?:href|src)="(.*?)"', page.decode()):
        assert get(rig, path)[0] == 200
    for file in (files("assets") / "phone").iterdir():
        assert not re.search(r"https?:|innerHTML", file.read_text("utf-8")), file.name


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/art/../__init__.py", "/%2e%2e/x", "/art/mummy/page.svg", "//"]
)
def test_only_the_pages_own_files_are_served(rig, path):
    assert get(rig, path)[0] == 404


def test_a_request_for_another_host_is_refused(rig):
    assert get(rig, "/", Host=f"table.invalid:{rig.link.server.port}")[0] == 403


@pytest.mark.parametrize("origin", [None, "null", "http://table.invalid", "http://127.0.0.1:1"])
def test_only_the_page_itself_may_open_the_line(rig, origin):
    url = f"ws://{rig.host}/table"
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin=origin, proxy=None):
        pass


def nonsense(rng):
    junk = [None, -1, 10**30, 0.5, "\ud800", "deck" * 99, [], [[]], {}, True]
    kind, field = rng.choice([("sit", "seat"), ("answer", "path"), ("undo", "x"), ("hint", "seat")])
    good = json.dumps({"type": "answer", "question": 0, "path": ["deck"]})
    return rng.choice(
        [
            rng.randbytes(rng.randrange(200)),
            good[: rng.randrange(len(good))],
            json.dumps(rng.choice(junk)),
            json.dumps({"type": rng.choice(junk)}),
            json.dumps({"type": kind, "question": 0, field: rng.choice(junk)}),
            json.dumps({"type": "sit", "seat": rng.choice([-1, 3, 10**30, "0"])}),
            json.dumps({"type": "hello", "code": "1"}),
            "[" * 2000,
        ]
    )


def test_nonsense_closes_that_connection(rig):
    rng, key = Random(1), rig.seat(1).key
    for _ in range(80):
        phone, message = rig.dial(key=key), nonsense(rng)
        phone.socket.send(message)
        assert phone.closed() == Farewell.NONSENSE, message


@pytest.mark.parametrize("path", [["market-moon"], ["chef"], ["deck", "deck"], ["hand-orb"]])
def test_so_does_a_choice_that_was_not_on_offer(path):
    with Rig() as rig:
        phone = rig.seat(0)
        phone.send("answer", question=phone.asked()["number"], path=path)
        assert phone.closed() == Farewell.NONSENSE and rig.match.snapshot.now.decisions == 0
        assert rig.dial(key=phone.key).asked()


def test_so_does_anything_before_hello(rig):
    phone = rig.dial()
    phone.send("sit", seat=1)
    assert phone.closed() == Farewell.NONSENSE


def test_so_do_bytes_that_are_no_request(rig):
    rng = Random(2)
    for size in (1, 100, 5000, 100_000):
        with plain_socket(rig) as plain:
            with suppress(ConnectionError):
                plain.sendall(rng.randbytes(size) + b"\r\n\r\n")
            assert is_closed(plain)


def test_so_does_silence(monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.5)
    with Rig() as rig, plain_socket(rig) as plain:
        assert rig.dial().closed() == Farewell.NONSENSE and is_closed(plain)


def test_a_message_may_be_as_long_as_the_limit_and_no_longer(rig):
    phone, ping = rig.guest(), '{"type": "ping"}'
    phone.socket.send(ping.ljust(limits.MESSAGE_BYTES))
    rig.settle(phone)
    phone.socket.send(ping.ljust(limits.MESSAGE_BYTES + 1))
    assert phone.closed() == TOO_BIG


@pytest.mark.parametrize("message", ['{"type": "ping"}', '{"type": "sit", "seat": null}', None])
def test_a_flood_is_cut_off(rig, message):
    phone = rig.guest()
    with suppress(ConnectionClosed):
        for _ in range(2000):
            phone.socket.send(message) if message else phone.socket.pong()
    assert phone.closed() == "cut off"


def test_the_table_reads_only_so_many_messages_between_two_frames(rig):
    phone = rig.guest()
    for _ in range(limits.EACH_FRAME + 3):
        phone.send("sit", seat=None)
    phone.meanwhile = lambda: None
    phone.send("ping")
    phone.until("a pong", lambda: phone.screen and phone.pongs)
    assert [len([*rig.link.server.received()]) for _ in range(2)] == [limits.EACH_FRAME, 3]


def test_a_full_table_of_phones_behind_one_router_gets_its_pictures(rig):
    line, loading, closing = 1, 6, 6
    with ExitStack() as stack:
        for _ in range(MAX_SEATS * (line + loading + closing)):
            stack.enter_context(plain_socket(rig))
        assert get(rig, "/art/common/tick.svg")[0] == 200


def test_one_address_gets_only_so_many_connections(rig):
    with ExitStack() as stack:
        for _ in range(limits.CONNECTIONS_OF_ONE - 1):
            stack.enter_context(plain_socket(rig))
        with pytest.raises(ConnectionError):
            get(rig, "/")


def test_only_so_many_phones_may_wait_for_a_seat(rig):
    waiting = [rig.guest() for _ in range(limits.UNSEATED)]
    assert rig.dial(code=rig.board.code).closed() == Farewell.BUSY
    assert all(phone.farewell is None for phone in waiting)


def test_the_docs_state_the_limits():
    docs = (Path(__file__).parents[2] / "docs" / "phones.md").read_text("utf-8")
    for stated in (
        f"{limits.MESSAGE_BYTES:,} bytes",
        f"{limits.FRAMES.burst} at once, then {limits.FRAMES.each_second} a second",
        f"{limits.CONNECTING.burst} at once, then {limits.CONNECTING.each_second} a second",
        f"{limits.CONNECTIONS} in all, {limits.CONNECTIONS_OF_ONE} from one address",
    ):
        assert stated in docs


def test_the_likeliest_address_comes_first_and_none_that_phones_cannot_use(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.20",
        "unplugged": "192.168.9.9",
        "no-router": "169.254.3.4",
    }
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=ip)] for n, ip in cards.items()}
    up = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr("psutil.net_if_stats", lambda: up)
    monkeypatch.setattr("socket.socket", None)  # so nothing can be sent
    assert local_addresses() == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize("address", ["0.0.0.0", "1.2.3.4", "224.0.0.1", "255.255.255.255"])
def test_an_address_that_the_internet_could_reach_is_not_local(address):
    assert not network.is_local(address)
