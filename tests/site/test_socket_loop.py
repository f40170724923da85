"""A real server on loopback, whose loop the test turns one step at a time."""

import select
import socket
import struct
import threading
from contextlib import ExitStack

import pytest

from shutbox_site import server, socket_loop
from shutbox_site.connections import Connection
from shutbox_site.socket_loop import SocketLoop
from tests.servers import wait_for


def application(environ, start_response):
    """`/5` answers five x's and a full stop."""
    body = b"x" * int(environ["PATH_INFO"][1:]) + b"."
    start_response("200 OK", [("Content-Length", str(len(body)))])
    return [body]


def request(size):
    return f"GET /{size} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()


class Site(ExitStack):
    def __init__(self):
        super().__init__()
        self.server = server.Server(application, server.listen("127.0.0.1", 0))
        self.waitress = self.server._waitress
        self.loop = SocketLoop(self.waitress._map)
        self.callback(self.waitress.asyncore.close_all, self.waitress._map)
        self.callback(self.waitress.task_dispatcher.shutdown)

    def step(self):
        self.waitress.pull_trigger()  # so that the step does not wait
        self.loop.step()

    def until(self, condition):
        return wait_for(lambda: self.step() or condition(), pause=0)

    def connect(self):
        """Both ends of a new connection."""
        client = self.enter_context(socket.create_connection(("127.0.0.1", self.server.port)))
        ours = self.waitress.active_channels.values()
        [connection] = self.until(lambda: [c for c in ours if c.addr == client.getsockname()])
        self.step()
        return client, connection

    def read(self, client, answers=1):
        """Until that many answers have ended, or the server hangs up."""
        received = bytearray()
        while received.count(b"x.") < answers:
            self.until(lambda: select.select([client], [], [], 0)[0])
            try:
                more = client.recv(1 << 20)
            except ConnectionResetError:
                break
            if not more:
                break
            received += more
        return received


@pytest.fixture
def site(monkeypatch):
    """Its clock stands still, so no answer can be waiting for the next look round."""
    monkeypatch.setattr(socket_loop, "monotonic", lambda: 100)
    with Site() as started:
        yield started


def test_a_resting_connection_costs_other_requests_nothing(site):
    (_, resting), (client, _) = site.connect(), site.connect()
    asked = []
    resting.readable = lambda: asked.append("readable") or True
    for _ in range(3):
        client.sendall(request(3))
        assert site.read(client).endswith(b"\nxxx.")
    assert asked == []


def test_a_large_answer_reaches_a_slow_reader_whole(site):
    client, _ = site.connect()
    client.sendall(request(20_000_000))
    assert site.read(client).partition(b"\r\n\r\n")[2] == b"x" * 20_000_000 + b"."


def test_requests_sent_together_are_answered_in_order(site):
    client, _ = site.connect()
    client.sendall(request(1) + request(2) + request(3))
    answers = site.read(client, 3).split(b".HTTP")
    assert [answer.split(b"\n")[-1] for answer in answers] == [b"x", b"xx", b"xxx."]


@pytest.mark.parametrize("unfinished", [b"", b"GET /", request(5_000_000)])
def test_a_newcomer_is_served_in_the_place_of_one_who_vanished(site, unfinished):
    client, connection = site.connect()
    client.sendall(unfinished)
    site.step()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.close()
    site.until(lambda: not connection.connected)
    newcomer, _ = site.connect()
    newcomer.sendall(request(2))
    assert site.read(newcomer).endswith(b"\nxx.")
    assert connection not in site.loop._watched


def test_an_idle_connection_is_dropped_at_the_next_look_round(site, monkeypatch):
    client, connection = site.connect()
    site.waitress.maintenance(connection.last_activity + 31)
    monkeypatch.setattr(socket_loop, "monotonic", lambda: 101)
    assert site.read(client) == b""


def test_a_connection_marked_for_closing_gets_no_more_answers(site):
    client, connection = site.connect()
    connection.will_close = True
    client.sendall(request(3))
    site.step()
    assert (connection.requests, connection.total_outbufs_len) == ([], 0)
    assert site.read(client) == b""


def test_a_full_server_makes_room_at_once(site):
    site.waitress.adj.connection_limit = 12
    idlest, _ = site.connect()
    site.connect()
    site.connect()
    assert site.read(idlest) == b""


def test_the_loop_leaves_a_connection_to_the_thread_that_is_sending_on_it(site):
    client, connection = site.connect()
    is_sending, may_send = threading.Event(), threading.Event()

    def send(*data, **options):
        is_sending.set()
        may_send.wait(60)
        return Connection.send(connection, *data, **options)

    connection.send = send
    client.sendall(request(3))
    site.until(is_sending.is_set)
    wants_the_loop = connection.writable()
    may_send.set()
    assert site.read(client).endswith(b"\nxxx.")
    assert not wants_the_loop
