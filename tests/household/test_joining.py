from copy import deepcopy
from urllib.parse import urlsplit

import pytest

from play.household.models import Household
from tests.helpers.boards import figures, link, play_best, rows, start_today
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES
from tests.helpers.players import Player
from tests.helpers.puzzles import open_puzzle, reach_a_dead_end, solve_on_the_page

DAY = "2027-03-10"


@pytest.fixture
def phone(player, clock):
    clock(f"{DAY} 12:00")
    return Player()


def make_link(player):
    return urlsplit(player.submit("/record/move/").one(data_move_link=True)["href"]).path


def join(inviter, joiner):
    return joiner.submit(make_link(inviter))


def blunder(player):
    start_today(player)
    player.shut_in_turn([(1, 2, 3, 4)])
    return player.press("roll-2")


def rounds(player):
    return int(figures(player.get("/record/")).get("Rounds", 0))


def test_two_browsers_have_one_record_from_then_on(player, phone):
    player.finish_round()
    phone.finish_round()
    for inviter, joiner in [(player, phone), (player, phone), (phone, player)]:
        join(inviter, joiner)
        assert (rounds(player), rounds(phone), Household.objects.count()) == (2, 2, 1)
    phone.start()
    phone.finish_round()
    assert (rounds(player), len(rows(player.page.one(id="recent")))) == (3, 3)


def test_people_wins_and_waiting_games_are_joined(player, phone):
    for device in (player, phone):
        device.start(players=2, player=["Ana", "Ben"], dice="own", code=LUCKY)
        device.shut_in_turn(LUCKY_CLOSURES)
        device.start(player="Kit")
        device.press("roll-2")
        device.start()
    join(player, phone)
    assert phone.get("/last/").values("data-wins") == ["2", "0"]
    assert [each["value"] for each in phone.get("/new/").all(name="person")] == [
        "Ana",
        "Ben",
        "Kit",
    ]
    assert len(player.get("/games/").all("waiting-game")) == 2


def test_a_link_works_once_and_says_so_to_its_own_browsers(player, phone):
    path = make_link(player)
    assert "Open the link on your other device" in player.submit(path).text
    assert "Bring it here" in phone.get(path).text
    for page in (phone.submit(path), phone.post(path), phone.get(path), player.get(path)):
        assert "The link has worked" in page.text
    for address in (path, path[:-3] + "/", "/record/move/%00é/"):
        for page in (Player().get(address), Player().post(address)):
            assert (page.status, "does not work" in page.text) == (404, True)
    assert not player.get("/record/move/").values("data-move-link")


def test_a_new_device_joins_though_the_first_reply_is_lost(player, phone):
    player.finish_round()
    phone.get(path := make_link(player))
    before = deepcopy(phone.client.cookies)
    phone.post(path)
    phone.client.cookies = before
    assert "The link has worked" in phone.post(path).text
    assert rounds(phone) == 1


@pytest.mark.parametrize(("then", "status"), [("12:09:59", 200), ("12:10:00", 404)])
def test_the_link_lasts_ten_minutes(player, phone, clock, then, status):
    path = make_link(player)
    clock(f"{DAY} {then}")
    assert phone.post(path).status == status


def test_another_link_or_forgetting_ends_the_last(player, phone):
    first, last = make_link(player), make_link(player)
    assert phone.get(first).status == 404
    player.submit("/record/forget/")
    assert phone.get(last).status == 404


@pytest.mark.parametrize(("answer", "left"), [({}, 1), ({"everywhere": 1}, 0)])
def test_forgetting_is_for_this_device_or_for_all(player, phone, answer, left):
    player.finish_round()
    join(player, phone)
    assert phone.get("/record/forget/").one(name="everywhere").text == "Forget on all devices"
    phone.submit("/record/forget/", **answer)
    assert (rounds(phone), rounds(player), Household.objects.count()) == (0, left, left)


@pytest.mark.parametrize("earlier_invites", [True, False])
def test_the_first_to_finish_a_day_counts(player, phone, clock, earlier_invites):
    start_today(phone)
    blunder(player)
    open_puzzle(player, "/today/choices/")
    reach_a_dead_end(player)
    alone = figures(player.get("/record/"))
    clock(f"{DAY} 12:05")
    play_best(phone, f"day:{DAY}")
    open_puzzle(phone, "/today/choices/")
    solve_on_the_page(phone)
    join(*((player, phone) if earlier_invites else (phone, player)))
    for device in (player, phone):
        page = device.get("/record/")
        assert figures(page) == alone | {"Puzzles solved": "1 of 1"}
        assert (len(rows(page.one(id="recent"))), "your 2 rolls" in page.text) == (1, True)
        review = device.get(link(device.get("/today/"), "Review"))
        tries = [each.text for each in review.one(id="tries").all(tag="h3")]
        assert tries == ["Try 1: score 35", "Try 2: score 12"]


def test_a_day_half_played_is_the_same_try_on_both(player, phone):
    start_today(player)
    start_today(phone)
    phone.press("roll-2")
    join(player, phone)
    stale = phone.get()
    assert player.get().dice == [4, 6]
    player.press("shut", [1, 2, 3, 4])
    assert phone.press("shut", [1, 9], on=stale).status == 409
    assert (phone.press("roll-2").scores, player.get().scores, rounds(player)) == ([35], [35], 1)


def test_days_played_in_turn_make_one_run(player, phone, clock):
    for day in range(10, 14):
        clock(f"2027-03-{day} 12:00")
        start_today(device := (player, phone)[day % 2])
        device.finish_round()
    assert join(player, phone).numbers("data-run") == [4]
