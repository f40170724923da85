"""The `shutbox` command as a real process. CI runs these on the built wheel too."""

import shutil
import signal
import socket
import stat
from pathlib import Path

import pytest

from tests.helpers.lessons import speaks_welsh, tablet_in_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import COMMAND


def test_a_turn_is_played_and_resumes_after_a_restart(servers):
    servers.template = None
    first = servers.start()
    player = RemotePlayer(first.port)
    player.move()
    before = player.move()
    assert len(before.open_tiles) < 9
    first.kill()

    player.port = servers.start().port
    assert player.get().text == before.text
    assert stat.S_IMODE((servers.data / "secret_key").stat().st_mode) == 0o600


def test_translations_work_with_no_other_program_installed(servers):
    assert speaks_welsh(servers.start(PATH="").port)


def test_every_style_sheet_and_script_is_hashed_compressed_and_cached(servers):
    player = RemotePlayer(servers.start().port)
    page = player.get()
    files = [
        url for url in page.values("href") + page.values("src") if url.endswith((".css", ".js"))
    ]
    assert len(files) > 5
    for url in files:
        served = player.get(url, **{"Accept-Encoding": "gzip"})
        assert (served.status, served.headers["Content-Encoding"]) == (200, "gzip")
        assert "immutable" in served.headers["Cache-Control"]


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"{")])
@pytest.mark.parametrize("pattern", ["css/base.*", "staticfiles.json"])
def test_damaged_static_files_are_collected_again(servers, damage, pattern):
    shutil.copytree(servers.template, servers.data)
    whole = {file: file.read_bytes() for file in (servers.data / "static").glob(pattern)}
    for file in whole:
        damage(file)
    player = RemotePlayer(servers.start().port)
    sheet = next(url for url in player.get().values("href") if "/css/base." in url)
    assert len(player.get(sheet, **{"Accept-Encoding": "gzip"}).html) > 1000
    assert {file: file.stat().st_size for file in whole} == {f: len(b) for f, b in whole.items()}


def start_as_at_a_terminal(servers, number, handler=signal.default_int_handler):
    inherited = signal.signal(number, handler)
    try:
        return servers.start()
    finally:
        signal.signal(number, inherited)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_server_stops_cleanly_and_leaves_everything_in_one_file(laptop, stop):
    server = start_as_at_a_terminal(laptop, stop)
    tablet_in_a_class(server)
    server.process.send_signal(stop)
    assert server.process.wait(30) == 0
    assert server.log.read_text() == ""
    assert b"Amara" in laptop.stored_files()["db.sqlite3"]
    assert not laptop.stored_files().get("db.sqlite3-wal")


def test_the_server_outlives_its_terminal_under_nohup(servers):
    server = start_as_at_a_terminal(servers, signal.SIGHUP, signal.SIG_IGN)
    server.process.send_signal(signal.SIGHUP)
    assert RemotePlayer(server.port).finish_round().scores
    assert server.process.poll() is None


def test_the_server_says_where_its_data_really_is(laptop, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "link").symlink_to("elsewhere")
    server = laptop.start("--data-dir", "link/Zoë", PYTHONIOENCODING="ascii")
    assert server.rest_of_greeting() == f"Its data is in {tmp_path}/elsewhere/Zo\\xeb\n"


def test_the_server_opens_the_browser_at_its_address(servers):
    server = servers.start(command=(COMMAND, "--port", "0"), BROWSER="echo opened %s")
    server.rest_of_greeting()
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
    assert servers.run("--version").stdout.startswith("shutbox 2.")
    assert "no issues" in servers.run("manage", "check", "--fail-level", "WARNING").stdout
