"""What version 4 stored must open whole in every later version. Never edit its files.

They were made by playing on a real server: a family round the table, their child's own box, a
pair in a check, and their teacher.
"""

import gzip
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from play.classroom.learners import learner_of
from play.classroom.models import Pupil, RecordedAnswer
from play.practice import store as turns
from tests.helpers.boards import open_in
from tests.helpers.cast import PASSWORD, make_teacher, signed_in_unseen
from tests.helpers.known_dice import DATA
from tests.helpers.players import RemoteTablet, Tablet
from tests.helpers.servers import Servers

STORED = DATA / "version-4"
SESSIONS = json.loads((STORED / "sessions.json").read_text(encoding="utf-8"))
FAMILY = SESSIONS["family"]
CLASS = "/teacher/classes/1/"


def check_the_session(browser):
    racks = {rack["data-rack"]: open_in(rack) for rack in browser.get("/").all(data_rack=True)}
    assert (racks["Kit"], browser.page.dice) == ([1, 2, 4, 5, 6, 8, 9], [6, 4])
    assert browser.get("/puzzles/?rolls=7,11,7,6,5,9").open_tiles == [1, 2, 3, 4, 5, 6, 8, 9]


def test_the_familys_session_opens(db):
    browser = Tablet()
    browser.change_session(**FAMILY["data"])
    check_the_session(browser)


def test_the_pairs_turns_open():
    seen = [(bool(t.check), len(t.answers)) for t in turns.read(SESSIONS["tablet"]["data"]).turns]
    assert seen == [(False, 2), (True, 1)]


def test_the_class_file_opens_with_its_check(db):
    make_teacher("teacher")
    file = SimpleUploadedFile("oak.shutbox", gzip.compress((STORED / "class.jsonl").read_bytes()))
    signed_in_unseen("teacher").client.post("/teacher/open-class/", {"file": file})
    assert RecordedAnswer.objects.count() == 11
    assert learner_of(Pupil.objects.get(name="Amara")).checks[0].held == ("counting", "within-5")


@pytest.mark.slow
def test_the_database_opens(tmp_path):
    with Servers(tmp_path, postgres="") as servers:
        servers.load(STORED)
        port = servers.start(SHUTBOX_SECRET_KEY="version-4-is-not-a-secret").port
        cookies = {"shutbox_session": FAMILY["key"], "shutbox_household": FAMILY["household"]}
        family = RemoteTablet(port, cookies)
        check_the_session(family)
        assert "Real dice Zoë 34 ★ 美咲 43" in family.get("/family/").text
        assert "A match on 9 tiles, in round 1." in family.get("/games/").text
        assert family.get("/today/choices/?day=2026-12-30").values("data-choices") == ["2"]
        assert family.get("/today/?day=2026-12-30").values("data-par")
        assert family.get("/my-box/1/").values("data-step") == ["bonds-to-10"]
        box = family.post("/my-box/1/open/")
        assert (box.values("data-question"), box.open_tiles) == (
            ["3+7=?"],
            [1, 2, 3, 4, 5, 8, 9, 10],
        )

        family.post("/my-box/", {"name": "Zoë"})
        family.post("/my-box/2/", {"name": "Zed"})
        assert "Real dice Zed 34 ★" in family.get("/family/").text
        assert "Zed" in family.get("/games/").text

        teacher = RemoteTablet(port)
        teacher.submit("/teacher/sign-in/", username="teacher", password=PASSWORD)
        assert len(teacher.get(f"{CLASS}answers.csv?period=all").html.splitlines()) == 1 + 11
