"""A real server on loopback. The test turns waitress's own loop, one step at a time."""

import resource
import select
import socket
import struct
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from waitress import buffers, wasyncore

from shutbox_site.server import internals, listeners
from shutbox_site.server.internals import ExtraListener
from tests.helpers.servers import wait_for


def request(size, body=b""):
    head = f"POST /{size} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


class Site(ExitStack):
    def __init__(self):
        super().__init__()
        self.server = listeners.Server(self.application, listeners.listen("127.0.0.1", 0))
        self.waitress = self.server._waitress
        self.callback(wasyncore.close_all, self.waitress._map)
        self.callback(self.waitress.task_dispatcher.shutdown)

    def application(self, environ, start_response):
        """`/5` answers five x's and a full stop."""
        self.environ, self.body = environ, environ["wsgi.input"].read()
        answer = b"x" * int(environ["PATH_INFO"][1:]) + b"."
        start_response("200 OK", [("Content-Length", str(len(answer)))])
        return [answer]

    def step(self):
        self.waitress.pull_trigger()  # so that the step does not wait
        wasyncore.loop(use_poll=True, map=self.waitress._map, count=1)

    def until(self, condition):
        return wait_for(lambda: self.step() or condition(), pause=0)

    def in_a_thread(self, action, *arguments):
        """Run an action that blocks until the loop turns, and turn the loop meanwhile."""
        thread = threading.Thread(target=action, args=arguments)
        thread.start()
        self.until(lambda: not thread.is_alive())

    def connect(self, address=None):
        """Return the client's and the server's end of a new connection."""
        address = address or ("127.0.0.1", self.server.port)
        client = self.enter_context(socket.create_connection(address))
        ours = self.waitress.active_channels.values()
        [connection] = self.until(lambda: [c for c in ours if c.addr == client.getsockname()])
        return client, connection

    def ask(self, client, data, answers=1):
        self.in_a_thread(client.sendall, data)
        return self.read(client, answers)

    def read(self, client, answers=1):
        """Read until that many answers have ended, or the server hangs up."""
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
def site():
    with Site() as started:
        yield started


def test_a_large_answer_reaches_a_slow_reader_whole(site):
    client, _ = site.connect()
    answer = site.ask(client, request(20_000_000))
    assert answer.partition(b"\r\n\r\n")[2] == b"x" * 20_000_000 + b"."


def test_a_client_that_stops_reading_holds_no_thread_and_is_dropped_at_60_s(site, monkeypatch):
    monkeypatch.delattr(buffers, "TempfileBasedBuffer")

    def stream(environ, start_response):
        start_response("200 OK", [])
        return (b"x" * 1_000_000 for _ in range(40))

    site.waitress.application = stream
    client, connection = site.connect()
    client.sendall(request(1))
    site.until(lambda: connection.close_when_flushed and not connection.requests)
    site.step()
    assert connection.total_outbufs_len > 20_000_000
    clock = SimpleNamespace(time=lambda: connection.last_activity + 59)
    monkeypatch.setattr(internals, "time", clock)
    site.step()
    site.step()
    assert connection.connected
    clock.time = lambda: connection.last_activity + 61
    site.until(lambda: not connection.connected)


def test_a_reply_to_head_has_its_length_and_no_body(site):
    client, _ = site.connect()
    head, answer, body = site.ask(client, b"HEAD /5 HTTP/1.1\r\n\r\n" + request(2)).split(
        b"\r\n\r\n"
    )
    assert (b"Content-Length: 6" in head, answer[:12], body) == (True, b"HTTP/1.1 200", b"xx.")


def test_requests_sent_together_are_answered_in_order(site):
    client, _ = site.connect()
    answers = site.ask(client, request(1) + request(2) + request(3), 3).split(b".HTTP")
    assert [answer.split(b"\n")[-1] for answer in answers] == [b"x", b"xx", b"xxx."]


@pytest.mark.parametrize("unfinished", [b"", b"GET /", request(5_000_000)])
def test_a_new_client_is_served_after_another_resets_its_connection(site, unfinished):
    client, connection = site.connect()
    client.sendall(unfinished)
    site.step()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.close()
    site.until(lambda: not connection.connected)
    newcomer, _ = site.connect()
    assert site.ask(newcomer, request(2)).endswith(b"\nxx.")


def test_a_full_server_drops_the_connection_idle_for_longest(site):
    site.waitress.adj.connection_limit = 12  # ten of these are kept spare
    (other, _), (idlest, connection) = site.connect(), site.connect()
    connection.last_activity -= 1
    newcomer, _ = site.connect()
    site.until(lambda: not connection.connected)
    assert site.read(idlest) == b""
    for client in (other, newcomer):
        assert site.ask(client, request(2)).endswith(b"\nxx.")


@pytest.mark.parametrize(("platform", "most"), [("linux", 900), ("win32", 450)])
def test_the_connection_limit_is_900_or_450_on_windows(monkeypatch, platform, most):
    monkeypatch.setattr(internals, "sys", SimpleNamespace(platform=platform, maxsize=sys.maxsize))
    monkeypatch.setattr(resource, "getrlimit", lambda kind: (resource.RLIM_INFINITY,) * 2)
    assert internals.connection_limit() == most


@pytest.mark.parametrize(("seconds", "is_closed"), [(30, False), (31, True)])
def test_an_idle_connection_is_closed_after_30_seconds(site, seconds, is_closed):
    _, connection = site.connect()
    connection.last_activity = 0
    site.waitress.maintenance(now=seconds)
    assert connection.will_close == is_closed


@pytest.mark.parametrize(("size", "status"), [(31_999_999, b"200"), (32_000_000, b"413")])
def test_a_body_of_32_mb_is_refused_unread(site, size, status):
    client, _ = site.connect()
    whole = request(1, b"n" * size)
    assert site.ask(client, whole if status == b"200" else whole[:-size]).split()[1] == status


def test_a_large_body_never_reaches_the_disk(site, settings, monkeypatch):
    body = b"n" * (site.waitress.adj.inbuf_overflow * 2)
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = len(body)
    monkeypatch.delattr(buffers, "TempfileBasedBuffer")
    monkeypatch.delattr(tempfile, "TemporaryFile")
    client, _ = site.connect()
    assert site.ask(client, request(1, body)).endswith(b"\nx.")
    assert site.body == body


def test_a_body_that_django_will_refuse_is_counted_but_not_kept(site, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1000
    client, _ = site.connect()
    site.ask(client, request(1, b"n" * 100_000))
    assert site.environ["CONTENT_LENGTH"] == "100000"
    assert len(site.body) <= 1000


def test_each_request_says_when_it_joined_the_queue(site, monkeypatch):
    client, _ = site.connect()
    for now in (100, 200):
        clocks = SimpleNamespace(monotonic=lambda now=now: now, time=time.time)
        monkeypatch.setattr(internals, "time", clocks)
        site.ask(client, request(1))
        assert site.environ["shutbox.queued_at"] == now


def test_an_extra_listener_serves_until_it_is_shut_and_closes_only_its_own_clients(site):
    try:
        listener = listeners.listen("::1", 0)
    except OSError:
        listener = listeners.listen("127.0.0.2", 0)  # no IPv6, but Linux has more loopbacks
    extra = ExtraListener(site.waitress, listener)
    (teacher, _), (tablet, _) = site.connect(), site.connect(listener.getsockname()[:2])
    assert site.ask(tablet, request(2)).endswith(b"\nxx.")
    site.in_a_thread(extra.shut)
    assert listener.fileno() == -1
    assert site.read(tablet) == b""
    assert site.ask(teacher, request(3)).endswith(b"\nxxx.")
