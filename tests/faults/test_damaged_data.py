"""Damaged data stops the start with one line that says what to do, and overwrites nothing."""

import os
import shutil

import pytest
from django.core.exceptions import ImproperlyConfigured

from shutbox_site.data import database_file
from tests.helpers.lessons import teacher_of_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import refusal, wait_for

PAGE = 4096


def refused_untouched(laptop):
    before = laptop.stored_files()
    line = laptop.fail_to_start()
    assert laptop.stored_files() == before
    return line


@pytest.fixture
def file(laptop):
    shutil.copytree(laptop.template, laptop.data)
    (laptop.data / "secret_key").write_text("k" * 50)
    return laptop.data / "db.sqlite3"


def test_an_empty_secret_key_is_refused(laptop, file):
    (laptop.data / "secret_key").write_text("")
    assert "secret_key is damaged" in refused_untouched(laptop)


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database" * 99,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:100] + bytes(PAGE - 100) + whole[PAGE:],
        lambda whole: whole[: 4 * PAGE] + b"\xff" * (8 * PAGE) + whole[12 * PAGE :],
    ],
    ids=["another kind of file", "cut short", "no schema", "pages overwritten"],
)
def test_a_damaged_database_is_refused(laptop, file, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert "is damaged. Put a backup in its place with: shutbox restore" in refused_untouched(
        laptop
    )
    assert "is damaged" in refusal(laptop.run("backup", "copy"))


def test_data_from_a_newer_release_is_refused(servers):
    servers.start().stop()
    later = "INSERT INTO django_migrations VALUES (999, 'classroom', '9999_later', '2099-01-01')"
    servers.connect().execute(later)
    assert "from a newer Shut the Box" in servers.fail_to_start()


@pytest.mark.parametrize("name", ["db.sqlite3", "db.sqlite3-wal", "db.sqlite3-shm"])
def test_a_read_only_database_is_refused(tmp_path, monkeypatch, name):
    (tmp_path / name).touch()
    # Root may write to any file, whatever its mode.
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != name or not mode & os.W_OK)
    with pytest.raises(ImproperlyConfigured, match=f"Cannot write to .*{name}. Allow that"):
        database_file.check(tmp_path / "db.sqlite3")


@pytest.mark.parametrize("copy", ["a backup", "a plain copy"])
def test_an_older_file_over_the_log_of_a_killed_server_is_refused(laptop, file, tmp_path, copy):
    stamp = database_file.beside(file, "stamp")
    stamp.unlink(missing_ok=True)
    older = file.read_bytes()
    server = laptop.start()
    wait_for(stamp.exists)
    if copy == "a backup":
        laptop.run("backup", "copy")
        older = (tmp_path / "copy").read_bytes()
    teacher_of_a_class(server)
    server.kill()
    file.write_bytes(older)
    assert "Move db.sqlite3-wal out of that folder" in refused_untouched(laptop)

    database_file.beside(file, "wal").rename(tmp_path / "moved")
    assert RemotePlayer(laptop.start().port).move().status == 200


def test_a_log_whose_database_has_gone_is_refused(laptop, file):
    server = laptop.start()
    teacher_of_a_class(server)
    server.kill()
    file.unlink()
    assert "Move db.sqlite3-wal" in refused_untouched(laptop)
