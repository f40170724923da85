import select
import socket
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.helpers.players import RemotePlayer
from tests.helpers.servers import COMMAND


def open_files(server):
    for link in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):  # a connection may close while we look
            yield link.readlink()


def test_stalled_uploads_and_idle_connections_hold_nobody_up(servers):
    server = servers.start()
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        held = [stack.enter_context(socket.create_connection(address)) for _ in range(300)]
        for connection in held[:50]:
            connection.sendall(
                b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\na="
            )
        assert RemotePlayer(server.port).finish_round().scores
        # Play went on while they were held, not after the server had dropped them.
        assert select.select(held, [], [], 0)[0] == []


@pytest.mark.parametrize(("limit", "can_be_raised"), [("-Sn 256", True), ("-n 256", False)])
def test_play_goes_on_with_more_connections_than_open_files(servers, limit, can_be_raised):
    limited = f'ulimit {limit}; exec "$0" --no-browser --port 0'
    server = servers.start(command=("bash", "-c", limited, COMMAND))
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        held = [stack.enter_context(socket.create_connection(address)) for _ in range(260)]
        assert RemotePlayer(server.port).finish_round().scores
        dropped = select.select(held, [], [], 0)[0]
    assert bool(dropped) != can_be_raised
    assert held[-1] not in dropped
    assert server.log.read_text() == ""


@pytest.mark.parametrize(("size", "status"), [(1_500_000, 200), (9_000_000, 413)])
def test_a_large_post_never_reaches_the_disk(servers, tmp_path, size, status):
    (spool := tmp_path / "spool").mkdir()
    server = servers.start(TMPDIR=str(spool))
    player = RemotePlayer(server.port)
    body = urlencode(player.get().hidden_fields | {"action": "roll-2", "padding": ""})
    upload = player.connect()
    upload.putrequest("POST", "/")
    upload.putheader("Cookie", f"shutbox_csrf={player.cookies['shutbox_csrf']}")
    upload.putheader("Content-Type", "application/x-www-form-urlencoded")
    upload.putheader("HX-Request", "true")
    upload.putheader("Content-Length", size)
    upload.endheaders(body.ljust(size - 1, "x").encode())
    for _ in range(size // 100_000):  # each request lets the server read more of the upload
        player.get("/healthz")
    held = list(open_files(server))
    assert server.log in held
    assert [file for file in held if file.is_relative_to(spool)] == []
    upload.send(b"x")
    assert upload.getresponse().status == status
