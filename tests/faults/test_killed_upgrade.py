"""Kill the first start on a version 1 database, at each point where it could come apart."""

import shutil
import sqlite3
import sys
from contextlib import closing

from tests.helpers.known_dice import DATA
from tests.helpers.players import RemotePlayer

DIES_AT_A_STATEMENT = """
import os, signal, sys
from django.db.backends.signals import connection_created
from shutbox_site.launcher.command import main

def watch(execute, sql, *more):
    if sql.startswith(sys.argv[1]):
        if sys.argv[2] == "after":
            execute(sql, *more)
        os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, *more)

def watch_connection(connection, **signal):
    connection.execute_wrappers.append(watch)

connection_created.connect(watch_connection)
main(["--no-browser", "--port", "0"])
"""
KEPT = (
    "SELECT id, name FROM classroom_pupil",
    "SELECT id, name, join_code FROM classroom_classroom",
    "SELECT turn_id, parts, total, outcome FROM classroom_recordedanswer",
)


def contents(database):
    return [database.execute(f"{query} ORDER BY id").fetchall() for query in KEPT]


KILLED_AT = [
    ("DROP TABLE", "after"),
    ("CREATE INDEX", "after"),
    ('INSERT INTO "django_migrations"', "before"),
    ('INSERT INTO "auth_permission"', "before"),
]


def test_a_killed_upgrade_changes_nothing_and_the_next_start_works(laptop):
    shutil.copytree(laptop.template / "static", laptop.data / "static")
    file = laptop.data / "db.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript((DATA / "version-1" / "database.sql").read_text(encoding="utf-8"))
        before, whole = contents(database), list(database.iterdump())

    for moment in KILLED_AT:
        killed = laptop.launch(*moment, command=(sys.executable, "-c", DIES_AT_A_STATEMENT))
        assert (killed.process.wait(60), killed.process.stdout.read()) == (-9, ""), moment
        with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
            assert list(database.iterdump()) == whole, moment

    assert RemotePlayer(laptop.start().port).move().status == 200
    assert contents(laptop.connect()) == before
    assert laptop.connect().execute("PRAGMA foreign_key_check").fetchall() == []
