import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.lessons import tablet_in_a_class
from tests.players import RemotePlayer
from tests.servers import Servers


@pytest.fixture
def servers(tmp_path):
    with Servers(tmp_path, postgres="") as on_sqlite:
        yield on_sqlite


def test_a_backup_taken_during_play_restores(servers, tmp_path):
    server = servers.start()
    tablet, player = tablet_in_a_class(server), RemotePlayer(server.port)
    saved = tablet.answer_rightly()
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(servers.run, "backup", "copy.sqlite3")
        while not backup.done():
            assert player.move().status == 200
    assert backup.result().returncode == 0
    tablet.answer_rightly()
    server.kill()

    # As docs/hosting.md says.
    for file in servers.data.glob("db.sqlite3*"):
        file.unlink()
    shutil.copy(tmp_path / "copy.sqlite3", servers.data / "db.sqlite3")
    tablet.port = servers.start().port
    assert tablet.get().open_tiles == saved.open_tiles
    database = servers.connect()
    assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert database.execute("SELECT COUNT(*) FROM classroom_recordedanswer").fetchone() == (1,)


def test_a_backup_never_overwrites_and_says_why_it_failed(servers, tmp_path):
    assert "no data" in servers.run("backup", "copy").stderr
    servers.start()
    (tmp_path / "copy").write_text("precious")
    assert "already there" in servers.run("backup", "copy").stderr
    assert (tmp_path / "copy").read_text() == "precious"
    assert "Cannot write" in servers.run("backup", "missing/copy").stderr


def test_a_forgotten_password_is_reset_from_the_command_line(servers):
    server = servers.start()
    tablet_in_a_class(server)
    servers.run("manage", "changepassword", "teacher", typed="another horse\n" * 2)
    browser = RemotePlayer(server.port)
    page = browser.submit("/teacher/sign-in/", username="teacher", password="another horse")
    assert "Oak" in page.text
