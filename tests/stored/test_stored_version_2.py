"""What version 2 stored must open whole in every later version. Never edit its files.

They were made by playing on a real server: a family, a class's tablet and its teachers.
"""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from django.contrib.auth.models import User

from play.base.notation import write_actions
from play.classroom.models import Teacher
from play.game.new import views as new_game
from play.game.session import CODEC
from play.game.storage import store
from play.practice import store as turns
from tests.helpers.boards import figures, rows
from tests.helpers.cast import PASSWORD
from tests.helpers.known_dice import DATA
from tests.helpers.players import RemoteTablet, Tablet
from tests.helpers.servers import Servers

STORED = DATA / "version-2"
SESSIONS = json.loads((STORED / "sessions.json").read_text(encoding="utf-8"))
FAMILY, TABLET = SESSIONS["family"]["data"], SESSIONS["tablet"]["data"]
DUMP = (STORED / "database.sql").read_text(encoding="utf-8")
SECRET_KEY = "version-2-is-not-a-secret"
CLASS = "/teacher/classes/1/"


@pytest.fixture
def just_after(monkeypatch):
    """Idle limits have not run out."""
    monkeypatch.setattr(time, "time", lambda: FAMILY["practice"]["turn"]["seen_at"] + 1)


def browser_of(who):
    browser = Tablet()
    browser.change_session(**SESSIONS[who]["data"])
    return browser


@pytest.mark.parametrize("key", ["game", "finished", "today"])
def test_each_game_opens(key):
    game = CODEC.read(FAMILY, key).game
    assert (game.code, write_actions(game.actions)) == (FAMILY[key]["code"], FAMILY[key]["actions"])


def test_the_table_and_the_way_back_open(db):
    match = CODEC.read(FAMILY, store.KEY)
    assert (match.game.setup.players, match.layout, match.adders) == (("Zoë", "美咲"), "table", {0})
    assert new_game.last_choices(FAMILY).getlist("player") == ["Zoë", "美咲"]
    assert set(browser_of("family").get("/").values("data-rack")) == {"Zoë", "美咲"}
    assert "Back to the last game" in browser_of("replaced game").get("/").text
    last = CODEC.read(SESSIONS["replaced game"]["data"], store.KEY).last_game
    assert write_actions(last.game.actions) == "r2 1+9"


def test_the_record_and_what_is_studied_open(db):
    browser = browser_of("family")
    page = browser.get("/record/")
    assert (figures(page)["Rounds"], figures(page)["Points lost a round"]) == ("2", "0.84")
    assert (len(rows(page.one(id="recent"))), "your 12 rolls" in page.text) == (3, True)
    assert figures(browser.get("/review/?round=2"))["Your score"] == "= 9"
    assert browser.get("/last/").scores == [9]
    day = browser.get("/today/?day=2026-12-25")
    assert (day.scores, day.numbers("data-par")) == ([2], [7])


@pytest.mark.parametrize(
    ("session", "key", "task", "outcomes"),
    [
        (FAMILY, "practice", "step", ["first", "helped"]),
        (FAMILY, "practice_aside", "facts", ["first"]),
        (TABLET, "class_turn", "mine", ["first", "helped"]),
    ],
)
def test_each_turn_opens(just_after, session, key, task, outcomes):
    turn = turns.read(session, key).saved.turn
    assert (turn.plan.task, [answer.outcome for answer in turn.answers]) == (task, outcomes)
    assert [asked.code for asked in turn.dealt] == session[key]["turn"]["dealt"].split()


def test_a_teacher_is_still_signed_in_or_still_timed_out(db, just_after, settings):
    settings.SECRET_KEY = SECRET_KEY
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(DUMP)
        (password,) = database.execute("SELECT password FROM auth_user WHERE id = 1").fetchone()
    Teacher.objects.create(user=User.objects.create(pk=1, username="teacher", password=password))
    assert "Your classes" in browser_of("teacher").get("/teacher/").text
    assert "You were signed out" in browser_of("idle teacher").get("/teacher/").text


@pytest.mark.slow
def test_the_database_opens(tmp_path):
    with Servers(tmp_path, postgres="") as servers:
        database = servers.load(STORED)
        database.execute("UPDATE classroom_invitation SET expires_at = '9000-01-01'")
        port = servers.start(SHUTBOX_SECRET_KEY=SECRET_KEY).port
        family, tablet = (
            RemoteTablet(port, {"shutbox_session": SESSIONS[who]["key"]})
            for who in ("family", "tablet")
        )
        assert set(family.get("/").values("data-rack")) == {"Zoë", "美咲"}
        assert {name.text for name in tablet.get("/join/").all(tag="bdi")} >= {"Amara", "Łukasz"}
        assert tablet.choose(2).values("data-question")[0].count("-") == 1

        teacher = RemoteTablet(port)
        teacher.submit("/teacher/sign-in/", username="colleague", password=PASSWORD)
        assert "Today: My box" in teacher.get(CLASS).text
        assert "Doubles and near doubles" in teacher.page.one("register").text
        assert len(teacher.get(f"{CLASS}pupils/1/").all("past-turn")) == 2
        _, *lines = teacher.get(f"{CLASS}answers.csv?period=all").html.splitlines()
        assert len(lines) == DUMP.count('INSERT INTO "classroom_recordedanswer"') > 0
        assert all("?" in row for row in lines)
        [(code,)] = database.execute("SELECT code FROM classroom_invitation WHERE hands_over")
        assert "now yours" in teacher.submit("/teacher/invitation/", code=code).text
