"""A restore or a deletion that is cut short leaves nothing half done."""

import errno
import os
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from play.base import database
from shutbox_site.data import backups
from tests.helpers.lessons import teacher_of_a_class

CHANGES = ("open", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.chmod", "sqlite3.connect")


def restore_until(step, backup, live, how):
    """In a child process, which dies or runs out of room at that step. True if it got so far."""
    steps = count()

    def watch(event, details):
        if event in CHANGES and str(live.parent) in str(details[0]) and next(steps) == step:
            if how == "killed":
                os._exit(1)
            raise OSError(errno.ENOSPC, "No room")

    if not (child := os.fork()):
        try:
            sys.addaudithook(watch)
            with suppress(OSError):
                backups.restore(backup)
        finally:
            os._exit(int(next(steps) > step))
    return bool(os.waitpid(child, 0)[1])


def classes_in(file):
    with closing(sqlite3.connect(file)) as opened:
        names = opened.execute("SELECT name FROM classroom_classroom ORDER BY id")
        return " ".join(name for (name,) in names)


@pytest.mark.parametrize("how", ["killed", "out of room"])
def test_a_restore_leaves_the_old_data_or_the_backup(laptop, settings, monkeypatch, how):
    server = laptop.start()
    teacher = teacher_of_a_class(server)
    laptop.run("backup", "copy")
    teacher.post("/teacher/classes/1/rename/", {"name": "Birch"})
    teacher.submit("/teacher/", name="Elm")  # only in the log that the kill leaves
    server.kill()
    shutil.rmtree(laptop.data / "static")

    found = []
    for step in count():
        settings.DATA_DIR = Path(shutil.copytree(laptop.data, laptop.folder / f"try-{step}"))
        live = settings.DATA_DIR / "db.sqlite3"
        monkeypatch.setattr(database, "sqlite_file", lambda live=live: live)
        was_stopped = restore_until(step, laptop.folder / "copy", live, how)
        backups.check_the_live_file(live)
        found.append(classes_in(live))
        kept = [classes_in(folder / live.name) for folder in live.parent.glob("replaced-*")]
        assert kept == ["Birch Elm"] or (kept, found[-1]) == ([], "Birch Elm")
        shutil.rmtree(live.parent)
        if not was_stopped:
            break
    assert (found[0], found[-1], len(set(found))) == ("Birch Elm", "Oak", 2)


def test_a_start_finishes_a_restore_that_was_decided(laptop):
    server = laptop.start()
    teacher = teacher_of_a_class(server)
    laptop.run("backup", laptop.data / "db.sqlite3-restored")
    teacher.submit("/teacher/", name="Elm")
    server.kill()
    laptop.start()
    assert classes_in(laptop.data / "db.sqlite3") == "Oak"


DIES_IN_A_DELETION = """
import os, signal
from django.db.models.signals import pre_delete
from shutbox_site.launcher.command import main

def die_at_the_pupil(sender, **details):
    if sender.__name__ == "Pupil":
        os.kill(os.getpid(), signal.SIGKILL)

pre_delete.connect(die_at_the_pupil)
main(["--no-browser", "--port", "0"])
"""
A_LONG_HISTORY = """
from play.classroom.models import Pupil, PupilTurn
turn = {"pupil": Pupil.objects.get(), "task": "make", "size": 10, "level": "try"}
PupilTurn.objects.bulk_create(PupilTurn(token=number, **turn) for number in range(700))
"""


def test_a_killed_deletion_loses_nothing_and_can_be_done_again(servers):
    teacher = teacher_of_a_class(servers.start(command=(sys.executable, "-c", DIES_IN_A_DELETION)))
    servers.run("manage", "shell", "-c", A_LONG_HISTORY)
    with pytest.raises(ConnectionError):
        teacher.post("/teacher/classes/1/delete/")

    teacher.port = servers.start().port
    stored, turns = servers.connect().execute, "SELECT COUNT(*) FROM classroom_pupilturn"
    assert stored(turns).fetchall() == [(700,)]
    assert teacher.get("/teacher/classes/1/").status == 200
    teacher.post("/teacher/classes/1/delete/")
    assert stored(turns).fetchall() == [(0,)]
