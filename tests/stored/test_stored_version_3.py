"""What version 3 stored must open whole in every later version. Never edit its files.

They were made by playing on a real server: a family, a pair at a tablet, a child at home and
their teacher.
"""

import json

import pytest

from play.household.models import Member
from play.practice import store as turns
from tests.helpers.cast import PASSWORD
from tests.helpers.known_dice import DATA
from tests.helpers.players import RemoteTablet, Tablet
from tests.helpers.servers import Servers

STORED = DATA / "version-3"
SESSIONS = json.loads((STORED / "sessions.json").read_text(encoding="utf-8"))
FAMILY, TABLET = SESSIONS["family"]["data"], SESSIONS["tablet"]["data"]
RECOVERY_CODE = "3VWA-BRSB-SNZ7-23V6-B8PD"
CLASS = "/teacher/classes/1/"


def check_the_family(browser):
    game = browser.get("/")
    assert (game.open_tiles, game.dice) == ([1, 2, 3, 4, 5, 6, 7], [6, 6])
    assert game.values("data-seat") == ["Zoë", "Middling"]
    assert "Zoë 美咲 A match on 10 tiles" in browser.get("/games/").text
    assert browser.get("/last/").values("data-wins") == ["1", "0"]
    assert browser.page.values("data-standing") == ["美咲", "Zoë"]
    assert browser.get("/family/").values("data-wins") == ["0", "1"]  # Zoë, and then 美咲
    figures = [each.text for each in browser.get("/record/").all(tag="dd")]
    assert figures[-5:] == ["3", "0", "5", "12.00", "11.01"]  # one round was brought from elsewhere


def test_the_familys_session_opens(db):
    browser = Tablet()
    browser.change_session(**FAMILY)
    check_the_family(browser)
    assert [person.head_start for person in Member.objects.all()] == [2, 0]


def test_each_turn_opens():
    def seen(practice):
        return [(turn.plan.language, [a.outcome for a in turn.answers]) for turn in practice.turns]

    assert seen(turns.read(FAMILY)) == [("fr", ["first", "helped"])]
    assert seen(turns.read(FAMILY, "whiteboard")) == [("", [])]
    assert seen(turns.read(TABLET)) == [("pl", ["helped"]), ("cy", ["first"])]


@pytest.mark.slow
def test_the_database_opens(tmp_path):
    with Servers(tmp_path, postgres="") as servers:
        database = servers.load(STORED)
        port = servers.start(SHUTBOX_SECRET_KEY="version-3-is-not-a-secret").port
        family, tablet = (
            RemoteTablet(port, {"shutbox_session": SESSIONS[who]["key"]})
            for who in ("family", "tablet")
        )
        check_the_family(family)
        pages = [tablet.get("/join/"), tablet.choose(2)]
        assert [page.values("lang")[0] for page in pages] == ["cy", "pl"]
        [(card,)] = database.execute("SELECT home_code FROM classroom_pupil WHERE name = 'Noor'")
        assert "Noor" in RemoteTablet(port).get(f"/home/{card}/").text

        teacher = RemoteTablet(port)
        teacher.submit("/teacher/sign-in/", username="teacher", password=PASSWORD)
        assert "Blue" in teacher.get(CLASS).text
        assert len(teacher.get(f"{CLASS}answers.csv?period=all").html.splitlines()) == 1 + 12
        new = dict.fromkeys(("new_password1", "new_password2"), "another horse")
        page = RemoteTablet(port).submit(
            "/teacher/recover/", username="teacher", code=RECOVERY_CODE, **new
        )
        assert "Your password is changed" in page.text
