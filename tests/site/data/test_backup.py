import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from shutbox_site.data import backups
from tests.helpers.lessons import tablet_in_a_class, teacher_of_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import refusal


def answers_in(file):
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute("SELECT COUNT(*) FROM classroom_recordedanswer").fetchone()[0]


def test_a_backup_taken_during_play_restores_and_what_it_replaces_is_kept(laptop):
    server = laptop.start()
    tablet, player = tablet_in_a_class(server), RemotePlayer(server.port)
    saved = tablet.answer_rightly()
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(laptop.run, "backup", "copy.sqlite3")
        while not backup.done():
            assert player.move().status == 200
    assert backup.result().returncode == 0
    tablet.answer_rightly()
    assert "The game is running" in refusal(laptop.run("restore", "copy.sqlite3"))
    server.kill()

    restored = laptop.run("restore", "copy.sqlite3")
    (kept,) = laptop.data.glob("replaced-*")
    assert str(kept) in restored.stdout
    server = laptop.start()
    tablet.port = server.port
    assert tablet.get().open_tiles == saved.open_tiles
    server.stop()
    assert answers_in(laptop.data / "db.sqlite3") == 1

    # The second answer was only in the log that the kill left.
    assert laptop.run("restore", kept / "db.sqlite3").returncode == 0
    assert answers_in(laptop.data / "db.sqlite3") == 2


def test_a_backup_restores_on_a_new_computer_and_over_damaged_data(laptop):
    teacher_of_a_class(laptop.start())
    laptop.run("backup", "copy")
    for folder in ("new", "damaged"):
        if folder == "damaged":
            Path(laptop.folder, folder).mkdir()
            Path(laptop.folder, folder, "db.sqlite3").write_text("rubbish")
        assert laptop.run("restore", "copy", "--data-dir", folder).returncode == 0
        assert b"Amara" in Path(laptop.folder, folder, "db.sqlite3").read_bytes()


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(statement)


FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (999, 'classroom', '9999_later', '2099')"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (Path.unlink, "There is no file"),
        (lambda file: file.write_bytes(b""), "not a Shut the Box backup"),
        (lambda file: file.write_text("Name,Score\n" * 50), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:30_000]), "is damaged"),
        (lambda file: run_sql(file, "DROP TABLE django_migrations"), "not a Shut the Box backup"),
        (lambda file: run_sql(file, FROM_THE_FUTURE), "from a newer"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(laptop, tmp_path, spoil, said):
    shutil.copytree(laptop.template, laptop.data)
    spoil(Path(shutil.copy(laptop.data / "db.sqlite3", tmp_path / "copy")))
    before = laptop.stored_files()["db.sqlite3"]
    assert said in refusal(laptop.run("restore", "copy"))
    assert laptop.stored_files()["db.sqlite3"] == before
    assert [each.name for each in laptop.data.iterdir() if each.is_dir()] == ["static"]


def test_a_backup_never_overwrites_and_says_why_it_failed(laptop, tmp_path):
    assert "no data" in laptop.run("backup", "copy", "--data-dir", "unused").stderr
    laptop.start()
    (tmp_path / "copy").write_text("precious")
    assert "already there" in laptop.run("backup", "copy").stderr
    assert (tmp_path / "copy").read_text() == "precious"
    assert "Cannot write" in laptop.run("backup", "missing/copy").stderr


def test_a_forgotten_password_is_reset_from_the_command_line(laptop):
    server = laptop.start()
    tablet_in_a_class(server)
    laptop.run("manage", "changepassword", "teacher", typed="another horse\n" * 2)
    browser = RemotePlayer(server.port)
    page = browser.submit("/teacher/sign-in/", username="teacher", password="another horse")
    assert "Oak" in page.text


def test_what_a_restore_replaced_is_cleared_after_30_days(tmp_path):
    names = [f"replaced-{date.today() - timedelta(days=days)}-0a1b2c3d" for days in (30, 31)]
    for name in (*names, "replaced-by-hand"):
        (tmp_path / name).mkdir()
    backups.clear_replaced(tmp_path / "db.sqlite3")
    assert {folder.name for folder in tmp_path.iterdir()} == {names[0], "replaced-by-hand"}
