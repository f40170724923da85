import sqlite3
from contextlib import closing
from random import Random

import pytest

from play.base import database as logs
from play.base.database import empty_log, rewrite
from tests.helpers.lessons import teacher_of_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import wait_for


def is_on_disk(folder, name):
    return any(name.encode() in file.read_bytes() for file in folder.glob("db.sqlite3*"))


def test_rows_that_were_once_moved_leave_no_copy(tmp_path):
    """With this seed, `secure_delete` and an empty log alone leave a name behind."""
    random, file = Random(3), tmp_path / "db.sqlite3"
    names = [f"Name{random.getrandbits(40):010x}" + "x" * random.randrange(26) for _ in range(900)]
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF; PRAGMA secure_delete=ON;"
            "CREATE TABLE pupil (id INTEGER PRIMARY KEY AUTOINCREMENT, name, level DEFAULT '');"
            "CREATE INDEX by_name ON pupil (name)"
        )
        database.executemany("INSERT INTO pupil (name) VALUES (?)", zip(names))
        gone = random.sample(range(900), 700)
        for number in gone:
            change = ["y" * random.randrange(20), random.randrange(900)]
            database.execute("UPDATE pupil SET level = ? WHERE id = ?", change)
            database.execute("DELETE FROM pupil WHERE id = ?", [number + 1])
        remaining = database.execute("SELECT * FROM pupil").fetchall()

        rewrite(database, ["pupil"])
        assert empty_log(database)
        assert database.execute("SELECT * FROM pupil").fetchall() == remaining
    stored = file.read_bytes()
    assert [names[number] for number in gone if names[number][:14].encode() in stored] == []


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("/teacher/classes/1/pupils/1/delete/", ["Amara"]),
        ("/teacher/classes/1/delete/", ["Amara", "Oak"]),
        ("/teacher/account/delete/", ["Amara", "Oak", "pbkdf2"]),
    ],
)
def test_a_deleted_name_is_gone_while_the_server_runs(laptop, path, names):
    teacher = teacher_of_a_class(laptop.start())
    assert all(is_on_disk(laptop.data, name) for name in names)
    assert teacher.submit(path).status == 200
    wait_for(lambda: not any(is_on_disk(laptop.data, name) for name in names), seconds=10)


def test_the_log_is_not_copied_while_another_connection_writes(tmp_path, monkeypatch):
    file = tmp_path / "db.sqlite3"
    monkeypatch.setattr(logs, "sqlite_file", lambda: file)
    monkeypatch.setattr(logs, "LONGEST_LOG_BYTES", 0)
    with logs.connect_briefly(file) as writer, logs.connect_briefly(file) as other:
        writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE Amara (a); BEGIN IMMEDIATE")
        logs.keep_log_short()
        assert not empty_log(other)
        assert b"Amara" not in file.read_bytes()
        writer.rollback()
        logs.keep_log_short()
        assert b"Amara" in file.read_bytes()


@pytest.mark.parametrize(("size", "is_copied"), [(3_900_000, False), (4_000_000, True)])
def test_the_log_is_copied_once_it_passes_4_mb(tmp_path, monkeypatch, size, is_copied):
    file = tmp_path / "db.sqlite3"
    monkeypatch.setattr(logs, "sqlite_file", lambda: file)
    with logs.connect_briefly(file) as writer:
        writer.executescript(f"PRAGMA journal_mode=WAL; CREATE TABLE a AS SELECT zeroblob({size})")
        logs.keep_log_short()
        assert (file.stat().st_size > size) == is_copied


def test_a_writer_who_gets_in_before_the_log_is_cut_has_nothing_copied(tmp_path):
    file = tmp_path / "db.sqlite3"
    with logs.connect_briefly(file) as writer, logs.connect_briefly(file) as other:
        writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE Amara (a)")
        late = "CREATE TABLE Benedict (b); BEGIN IMMEDIATE"
        other.set_trace_callback(lambda sql: "TRUNCATE" in sql and writer.executescript(late))
        assert not empty_log(other)
        assert [name in file.read_bytes() for name in (b"Amara", b"Benedict")] == [True, False]


def test_sqlite_makes_no_checkpoints_of_its_own_and_the_log_stays_short(laptop):
    asked = "from django.db import connection as c; print(c.cursor().execute(%r).fetchone())"
    player = RemotePlayer(laptop.start().port)
    shell = laptop.run("manage", "shell", "-v0", "-c", asked % "PRAGMA wal_autocheckpoint")
    assert shell.stdout == "(0,)\n"
    for _ in range(400):  # each writes more than 20 kB
        player.get("/healthz")
    assert (laptop.data / "db.sqlite3-wal").stat().st_size < 4_400_000


def test_an_open_reader_delays_the_scrubbing_but_does_not_stop_it(laptop):
    teacher = teacher_of_a_class(laptop.start())
    report = laptop.connect()
    report.execute("BEGIN")
    report.execute("SELECT * FROM classroom_pupil").fetchall()
    assert teacher.submit("/teacher/classes/1/pupils/1/delete/").status == 200
    assert teacher.start().status == 200
    report.close()
    wait_for(lambda: not is_on_disk(laptop.data, "Amara"), seconds=10)
