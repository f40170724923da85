"""The `shutbox` command as a real process. CI runs these on the built wheel too."""

import signal
import socket
import stat

import pytest

from tests.players import RemotePlayer
from tests.servers import COMMAND


def test_a_turn_is_played_and_resumes_after_a_restart(servers):
    first = servers.start()
    player = RemotePlayer(first.port)
    player.move()
    before = player.move()
    assert len(before.open_tiles) < 9
    first.kill()

    player.port = servers.start().port
    assert player.get().text == before.text
    assert stat.S_IMODE((servers.data / "secret_key").stat().st_mode) == 0o600


def test_every_static_file_is_hashed_compressed_and_cached(servers):
    player = RemotePlayer(servers.start().port)
    page = player.get()
    files = [url for url in page.values("href") + page.values("src") if url.startswith("/static/")]
    assert len(files) > 5
    for url in files:
        served = player.get(url, **{"Accept-Encoding": "gzip"})
        assert (served.status, served.headers["Content-Encoding"]) == (200, "gzip")
        assert "immutable" in served.headers["Cache-Control"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(servers, stop):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # as at a terminal
    server = servers.start()
    signal.signal(signal.SIGINT, inherited)
    assert RemotePlayer(server.port).get("/healthz").status == 200
    server.process.send_signal(stop)
    assert server.process.wait(10) == 0
    assert server.log.read_text() == ""


def test_it_opens_the_browser_at_its_address(servers):
    server = servers.start(command=(COMMAND, "--port", "0"), BROWSER="echo opened %s")
    assert server.process.stdout.readline().startswith("Its data is in ")
    assert server.process.stdout.readline() == "Press Ctrl-C to stop.\n"
    assert server.process.stdout.readline() == f"opened {server.url}/\n"


def test_a_busy_port_gets_one_clear_line(servers):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = servers.run("--no-browser", "--port", port)
    assert result.returncode == 1
    assert result.stderr == f"shutbox: Port {port} is in use. Choose another with --port.\n"


def test_an_unwritable_folder_gets_one_clear_line(servers, tmp_path):
    (tmp_path / "a-file").touch()
    result = servers.run("--no-browser", "--port", 0, "--data-dir", tmp_path / "a-file" / "data")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "Cannot write to" in result.stderr


def test_version_and_django_commands(servers):
    assert servers.run("--version").stdout.startswith("shutbox 1.")
    assert "no issues" in servers.run("manage", "check", "--fail-level", "WARNING").stdout
