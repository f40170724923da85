import json
from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session

from play.household import days, merging, record
from tests.helpers.boards import figures, link, play_best, rows, start_today
from tests.helpers.daily_choices import answer_choices
from tests.helpers.known_dice import DATA
from tests.helpers.players import Player

DAY = "2027-03-10"


@pytest.fixture
def phone(player, clock):
    clock(f"{DAY} 12:00")
    return Player()


def make_link(player):
    return urlsplit(player.submit("/record/move/").one(data_move_link=True)["href"]).path


def move(source, target):
    return target.submit(make_link(source))


def blunder(player):
    start_today(player)
    player.shut_in_turn([(1, 2, 3, 4)])
    return player.press("roll-2")


def test_the_link_brings_the_record_and_nothing_else(player, phone, settings):
    settings.PUBLIC_URL = "https://box.example.org"
    player.finish_round()
    blunder(player)
    answer_choices(player, DAY, [0, 1])
    player.change_session(joined={"version": 1, "code": "OAK"})
    before, path = figures(player.get("/record/")), make_link(player)
    assert player.page.all("qr")
    assert figures(phone.submit(path)) == figures(player.get("/record/")) == before
    assert set(phone.session) == {*merging.KEYS, "moving"}
    assert phone.get("/today/").scores == [35]
    assert figures(phone.get(link(phone.page, "Review")))["Your score"] == "= 35"


def test_looking_uses_nothing_up_and_a_used_or_wrong_link_says_so(player, phone):
    path = make_link(player)
    assert "Bring it here" in phone.get(path).text
    assert Session.objects.count() == 2
    assert phone.submit(path).status == 200
    for address in (path, path[:-3] + "/", "/record/move/%00é/"):
        for page in (Player().get(address), Player().post(address)):
            assert (page.status, "does not work" in page.text) == (404, True)
    assert not player.get("/record/move/").values("data-move-link")


@pytest.mark.parametrize(("then", "status"), [("12:09:59", 200), ("12:10:00", 404)])
def test_the_link_lasts_ten_minutes(player, phone, clock, then, status):
    path = make_link(player)
    clock(f"{DAY} {then}")
    assert phone.post(path).status == status


def test_a_browser_has_one_link_at_most_and_forgetting_ends_it(player, phone):
    first, *_, last = (make_link(player) for _ in range(4))
    assert (Session.objects.count(), phone.get(first).status) == (2, 404)
    player.submit("/record/forget/")
    assert (Session.objects.count(), phone.get(last).status) == (0, 404)


@pytest.mark.parametrize("earlier_first", [True, False])
def test_the_earlier_first_try_stands_and_counts_once(player, phone, clock, earlier_first):
    blunder(player)
    answer_choices(player, DAY, [1])
    alone = figures(player.get("/record/"))
    clock(f"{DAY} 12:05")
    start_today(phone)
    play_best(phone, f"day:{DAY}")
    answer_choices(phone, DAY, [0, 0])
    one, other = (player, phone) if earlier_first else (phone, player)
    for source, target in [(one, other), (one, other), (other, one), (one, other), (one, one)]:
        page = move(source, target)
        assert figures(page) == alone | {"Daily choices": "1 of 2"}
        assert (len(rows(page.one(id="recent"))), "your 2 rolls" in page.text) == (1, True)
        assert target.get("/today/").scores == [35]


def test_a_try_under_way_becomes_one_for_study(player, phone):
    blunder(player)
    start_today(phone)
    phone.press("roll-2")
    move(player, phone)
    assert phone.get().dice == [4, 6]
    assert "Your first try counts: 35" in phone.finish_round().text
    assert figures(phone.get("/record/"))["Rounds"] == "1"


def test_days_played_in_turn_make_one_run(player, phone, clock):
    for day in range(10, 14):
        clock(f"2027-03-{day} 12:00")
        start_today(device := (player, phone)[day % 2])
        device.finish_round()
    assert move(player, phone).numbers("data-run") == [4]


def test_what_a_release_stored_is_brought_whole_and_once(player, phone, clock):
    family = json.loads((DATA / "version-2/sessions.json").read_text("utf-8"))["family"]["data"]
    player.change_session(**family)
    for source, target in [(player, phone), (phone, player), (player, phone)]:
        move(source, target)
        assert record.load(target.session) == record.load(family)
        assert record.marks_by_rules(target.session) == record.marks_by_rules(family)
        assert record.recent_rounds(target.session) == record.recent_rounds(family)
        assert days.load_history(target.session).days == days.load_history(family).days


def test_records_too_big_to_join_are_left_as_they_are(player, phone, monkeypatch):
    monkeypatch.setattr(merging, "MOST_BROUGHT_BYTES", 50)
    player.finish_round()
    path = make_link(player)
    assert (phone.submit(path).status, phone.session, phone.get(path).status) == (422, {}, 200)
