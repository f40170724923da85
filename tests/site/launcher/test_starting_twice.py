import socket
from contextlib import ExitStack

import pytest

from shutbox_site.launcher import ports
from shutbox_site.server import listeners
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import free_port, refusal


@pytest.mark.parametrize("flags", [(), ("--lan",), ("--or-next",)])
def test_a_second_start_opens_the_running_game(servers, flags):
    first = servers.start()
    second = servers.run("--port", first.port, *flags, BROWSER="echo opened %s")
    lines = second.stdout.splitlines()
    assert (second.returncode, second.stderr) == (0, "")
    assert lines[0] == f"Shut the Box is already running at {first.url}/"
    assert f"opened {first.url}/" in lines
    assert RemotePlayer(first.port).get("/healthz").status == 200


def test_a_game_with_other_data_is_not_mistaken_for_this_one(servers):
    first = servers.start()
    second = servers.run("--no-browser", "--port", first.port, "--data-dir", "other")
    assert "is in use" in refusal(second)


def test_a_killed_game_is_not_mistaken_for_a_running_one(servers):
    first = servers.start()
    first.kill()
    assert servers.start("--port", first.port).port == first.port


def test_a_port_that_answers_is_in_use_even_where_binding_would_succeed(monkeypatch):
    monkeypatch.setattr(listeners, "listen", lambda host, port: pytest.fail("it took the port"))
    other = socket.create_server(("127.0.0.1", 0))
    with other, ExitStack() as held, pytest.raises(ports.PortInUse):
        ports.take("0.0.0.0", other.getsockname()[1], held)


def test_a_launcher_passes_over_a_busy_port_and_finds_its_game_there_later(monkeypatch):
    busy = free_port()
    monkeypatch.setattr(ports, "_answers", lambda host, port: port == busy)
    monkeypatch.setattr(listeners, "listen", lambda host, port: port)
    with ExitStack() as held:
        assert ports.take("127.0.0.1", busy, held, or_next=True) == busy + 1
        monkeypatch.setattr(ports, "_answers", lambda host, port: False)
        with pytest.raises(ports.AlreadyRunning) as found:
            ports.take("127.0.0.1", busy, held, or_next=True)
    assert found.value.port == busy + 1
