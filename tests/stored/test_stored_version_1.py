"""What version 1 stored must open whole in every later version. Never edit its files."""

import json
import time

import pytest

from play.practice import store
from tests.helpers.cast import PASSWORD
from tests.helpers.known_dice import DATA
from tests.helpers.players import RemoteTablet, Tablet
from tests.helpers.servers import Servers

STORED = DATA / "version-1"
SESSION = json.loads((STORED / "session.json").read_text(encoding="utf-8"))
SESSION_KEY = "wjnc5239e36o4e8akx3a5emtcnzahpvc"


def check_the_session(browser):
    rounds, boxes_shut, best, *_ = (each.text for each in browser.get("/record/").all(tag="dd"))
    assert (rounds, boxes_shut, best) == ("1", "0", "11")
    assert {"Zoë", "美咲"} <= set(browser.get("/new/").values("value"))

    browser.board = "/"
    match = browser.get()
    assert (match.open_tiles, match.dice) == ([1, 3, 4, 5, 6, 7, 8, 9, 10], [4, 1])
    assert match.values("data-player") == ["美咲"]
    assert "At most two tiles a roll. Own dice. This is round 2 of 3" in match.text
    rows = [[cell.text for cell in row.all(tag="td")] for row in match.all(tag="tr")]
    assert [row for row in rows if row] == [["10", "10"], ["27", "27"]]
    assert browser.move().status == 200

    browser.board = "/practice/play/"
    assert browser.get().dice == [2, 3]
    assert "Make 5" in browser.press("number", number=5).text


def test_a_saved_session_opens(db):
    browser = Tablet()
    browser.change_session(**SESSION)
    check_the_session(browser)


def test_a_class_turn_in_a_saved_session_opens(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: SESSION["class_turn"]["turn"]["seen_at"])
    turn = store.read(SESSION, "class_turn").saved.turn
    assert (turn.asked.code, turn.question.open_tiles) == ("3+?=10", {0, 2, 3, 4, 6, 7, 8, 9, 10})
    assert [answer.outcome for answer in turn.answers] == ["first", "first", "helped"]


@pytest.mark.slow
def test_a_saved_database_opens(tmp_path):
    with Servers(tmp_path, postgres="") as servers:
        servers.load(STORED)
        server = servers.start(SHUTBOX_SECRET_KEY="version-1")
        browser = RemoteTablet(server.port, {"shutbox_session": SESSION_KEY})
        check_the_session(browser)
        assert "🦊 Amara" in browser.get("/join/").text

        browser.submit("/teacher/sign-in/", username="teacher", password=PASSWORD)
        report = browser.get("/teacher/classes/1/report/?period=all")
        kind = report.one(id="kinds").one(tag="li")
        assert kind.text == "Finding the partner: 2 right first time, 1 needed help"
