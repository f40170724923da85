"""The ways in which a home could lose its record, each tried against a real server."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from http.cookies import SimpleCookie

import pytest

from tests.helpers.boards import figures
from tests.helpers.cast import PASSWORD
from tests.helpers.lessons import teacher_of_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import wait_for
from tests.stored.test_stored_version_3 import SESSIONS, STORED


def family_at(server):
    """One finished round, and another in play."""
    family = RemotePlayer(server.port)
    family.finish_round()
    family.press("new-dice")
    family.press("roll-2")
    return family


def rounds(browser):
    return int(figures(browser.get("/record/")).get("Rounds", 0))


def test_a_lost_reply_or_a_copied_cookie_costs_neither_record_nor_round(servers):
    server = servers.start()
    teacher_of_a_class(server)
    [(code,)] = servers.connect().execute("SELECT join_code FROM classroom_classroom")
    posts = {
        "/teacher/sign-in/": {"username": "teacher", "password": PASSWORD},
        "/join/": {"code": code},
    }
    for path, fields in posts.items():
        family = family_at(server)
        dice = family.page.dice
        # A Home Screen icon has the cookies from before, and so has a browser that lost the reply.
        icon = RemotePlayer(server.port, family.cookies)
        assert family.submit(path, **fields).status == 200
        assert family.cookies["shutbox_session"] != icon.cookies["shutbox_session"]
        assert (family.get("/").dice, family.page.all(href="/games/")) == (dice, [])
        assert (rounds(family), rounds(icon), icon.submit("/games/").dice) == (1, 1, dice)
        for browser in (family, icon):
            browser.get("/")
            browser.finish_round()
        assert rounds(family) == 2


def test_a_first_round_is_found_though_the_household_cookie_never_came(servers):
    family = family_at(servers.start())
    del family.cookies["shutbox_household"]
    assert (rounds(family), "shutbox_household" in family.cookies) == (1, True)


@pytest.mark.parametrize(("url", "left"), [("", 2), ("http://127.0.0.1", 1)])
def test_looking_keeps_a_record_and_only_a_hosted_copy_clears_one(servers, url, left):
    server = servers.start(SHUTBOX_SWEEP_SECONDS="1", SHUTBOX_PUBLIC_URL=url)
    looker, _gone, database = family_at(server), family_at(server), servers.connect()

    def sweep_after(change):
        database.execute(change)
        database.execute("DELETE FROM django_session")
        for _ in range(2):  # the second sweep shows that the first has finished
            database.execute("INSERT INTO django_session VALUES ('old', '', '2001-01-01')")
            wait_for(lambda: not database.execute("SELECT 1 FROM django_session").fetchall())
        return len(database.execute("SELECT 1 FROM household_household").fetchall())

    nearly, over = (date.today() - timedelta(days=days) for days in (1094, 1098))
    assert sweep_after(f"UPDATE household_household SET visited_on = '{nearly}'") == 2
    assert rounds(looker) == 1
    renewed = SimpleCookie("; ".join(looker.get("/learn/").headers.get_all("Set-Cookie")))
    assert renewed["shutbox_household"]["max-age"] == "34560000"
    older = f"UPDATE household_household SET visited_on = '{over}' WHERE visited_on = '{nearly}'"
    assert (sweep_after(older), rounds(looker)) == (left, 1)


def test_a_backup_restores_everything_in_a_new_folder(laptop):
    family = family_at(laptop.start())
    dice = family.page.dice
    laptop.run("backup", "copy")
    assert "secret key" not in laptop.run("restore", "copy", "--data-dir", "new").stdout
    family.port = laptop.start("--data-dir", "new").port
    assert (rounds(family), family.get("/").dice) == (1, dice)
    assert laptop.run("backup", "again", "--data-dir", "new").returncode == 0


def test_an_older_backup_asks_for_its_key_and_loses_nothing_meanwhile(laptop, tmp_path):
    with closing(sqlite3.connect(tmp_path / "copy")) as database:
        database.executescript((STORED / "database.sql").read_text(encoding="utf-8"))
        database.executescript("UPDATE django_session SET expire_date = '9000-01-01'")
    shutil.copytree(laptop.template, laptop.data)
    assert "needs the secret key" in laptop.run("restore", "copy").stdout
    server = laptop.start()
    family = RemotePlayer(server.port, {"shutbox_session": SESSIONS["family"]["key"]})
    untouched = RemotePlayer(server.port, family.cookies)
    family.finish_round()
    assert rounds(family) == 1
    server.stop()

    (laptop.data / "secret_key").write_text("version-3-is-not-a-secret")
    family.port = untouched.port = laptop.start().port
    assert (rounds(family), rounds(untouched), untouched.get("/").dice) == (4, 4, [6, 6])
    assert (
        "secret key"
        not in laptop.run(
            "restore", "copy", "--data-dir", "b", SHUTBOX_SECRET_KEY="version-3-is-not-a-secret"
        ).stdout
    )
