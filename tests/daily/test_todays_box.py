import pytest
from django.contrib.sessions.models import Session

from play.household.models import Day, Household
from tests.helpers.boards import figures, link, play_best, start_today
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Player

DAY = "2027-03-10"  # 4+6, 1+2, 6+5, 3+6, 5+2, and par is 12


@pytest.fixture(autouse=True)
def noon(clock):
    clock(f"{DAY} 12:00")


def blunder(player):
    player.shut_in_turn([(1, 2, 3, 4)])
    return player.press("roll-2")


def marks(page):
    cells = page.all(data_day=True)
    return {cell["data-day"]: cell.one(tag="b").text for cell in cells if cell.all(tag="b")}


def offers_start(page):
    return any(button.text == "Start" for button in page.all(tag="button"))


def test_opening_todays_page_saves_nothing(player):
    assert offers_start(player.get("/today/"))
    assert player.get("/today/calendar/").status == 200
    assert (Session.objects.count(), Household.objects.count()) == (0, 0)


def test_the_dice_depend_on_the_date_alone_and_never_change(player, clock):
    player.start(tiles=12, score="count")
    for someone in (player, Player()):
        assert start_today(someone).open_tiles == list(range(1, 10))
        assert someone.press("roll-2").dice == [4, 6]
    clock("2027-03-11 00:00")
    start_today(player)
    assert player.press("roll-2").dice == [5, 3]


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [
        ("Pacific/Auckland", "2027-03-10 10:59", "2027-03-10"),
        ("Pacific/Auckland", "2027-03-10 11:00", "2027-03-11"),
        ("America/Los_Angeles", "2027-03-10 07:59", "2027-03-09"),
        ("Europe/London", "2027-07-01 23:00", "2027-07-02"),
        ("Nowhere/Much", "2027-03-10 23:59", "2027-03-10"),
        ("Europe", "2027-03-10 00:00", "2027-03-10"),
    ],
)
def test_the_day_turns_at_the_players_own_midnight(player, clock, zone, moment, day):
    clock(moment)
    player.client.cookies["shutbox_zone"] = zone
    assert player.get("/today/").values("datetime") == [day]


def test_par_shows_only_afterwards(player):
    assert not start_today(player).values("data-par")
    assert not player.shut_in_turn([(1, 2, 3, 4)]).values("data-par")
    page = player.press("roll-2")
    assert (page.scores, page.numbers("data-par")) == ([35], [12])
    assert "you are 23 over" in page.one("par").text
    assert marks(page) == {DAY: "+23"}


def test_best_play_makes_par_and_counts_for_the_record(player):
    start_today(player)
    page = play_best(player, f"day:{DAY}")
    assert (page.values("data-cost"), marks(page)) == (["0.00"], {DAY: "Par"})
    for language, mark in {"fr": "Par", "pl": "0", "ar": "0"}.items():
        assert marks(player.get("/today/", **{"Accept-Language": language})) == {DAY: mark}
    record = player.get("/record/")
    assert figures(record)["Best score"] == "12"
    assert figures(player.get(link(record, "Wed 10 Mar")))["Your score"] == "= 12"


def test_the_first_try_counts_and_retries_are_for_study(player):
    start_today(player)
    shared = blunder(player).one(id="to-share").text
    studying = player.press("retry")
    assert player.get(link(studying, "Your result")).one(id="to-share").text == shared
    player.get()
    page = play_best(player, f"day:{DAY}")
    assert (page.scores, marks(page), page.one(id="to-share").text) == ([12], {DAY: "+23"}, shared)
    assert "Your first try counts: 35" in page.text
    assert figures(player.get("/record/"))["Rounds"] == "1"


@pytest.mark.parametrize(
    "action", ["retry", "retry-from:0", "retry-from:0:1", "new-dice", "switch-anyway", "last-game"]
)
def test_nothing_gives_a_fresh_first_try(player, action):
    start_today(player)
    left = player.shut_in_turn([(1, 2, 3, 4)]).open_tiles
    assert player.press(action).status == 422
    assert player.post("/today/").open_tiles == left


def test_a_day_put_away_in_another_time_zone_can_still_be_finished(player, clock):
    clock("2027-03-09 12:00")
    start_today(player)
    player.finish_round()
    clock(f"{DAY} 01:00")
    start_today(player)
    player.press("roll-2")
    player.client.cookies["shutbox_zone"] = "America/Los_Angeles"
    assert player.get().scores
    assert "just for study" in player.press("retry").text
    player.finish_round()
    clock(f"{DAY} 12:00")
    assert player.get().dice == [4, 6]
    player.press("shut", [1, 2, 3, 4])
    page = player.press("roll-2")
    assert (marks(page)[DAY], page.numbers("data-run")) == ("+23", [2])
    assert figures(player.get("/record/"))["Rounds"] == "2"


@pytest.mark.parametrize(("pressed", "begun"), [("02:59", DAY), ("03:01", "2027-03-11")])
def test_start_on_last_nights_page_begins_that_day_for_three_hours(player, clock, pressed, begun):
    fields, player.board = player.get("/today/").hidden_fields, "/today/"
    clock(f"2027-03-11 {pressed}")
    player.post("/today/", fields)
    page = player.finish_round()
    assert (list(marks(page)), page.numbers("data-run")) == ([begun], [1])


def test_the_link_of_a_day_played_late_opens_that_day(player, clock, settings):
    settings.PUBLIC_URL, player.board = "https://box.example.org", "/today/"
    clock("2027-03-12 12:00")
    player.submit(f"/today/?day={DAY}")
    assert blunder(player).one(id="to-share").text.endswith(f"/today/?day={DAY}")


def test_a_box_begun_but_not_rolled_can_be_finished(player, clock):
    start_today(player)
    clock("2027-03-11 09:00")
    player.get(f"/today/{link(player.get(), 'Finish the box')}")
    assert blunder(player).numbers("data-run") == [1]


def test_a_missed_day_is_played_late_and_mends_no_run(player, clock):
    for day in ("2027-03-09", "2027-03-11"):
        clock(f"{day} 00:30")
        start_today(player)
        player.finish_round()
    assert "mends no run" in player.get(link(player.page.one(data_day=DAY), "10")).text
    player.post("/today/", player.page.hidden_fields)
    page = blunder(player)
    assert ("late" in page.one(data_day=DAY).text, marks(page)[DAY]) == (True, "+23")
    assert (page.numbers("data-run"), page.numbers("data-longest-run")) == ([1], [1])
    assert "played late" in page.one(id="to-share").text


def test_a_day_opens_its_score_par_and_review_long_afterwards(player, clock):
    start_today(player)
    blunder(player)
    clock("2030-01-01 12:00")
    start_today(player)
    cell = player.get("/today/calendar/?month=2027-03").one(data_day=DAY)
    page = player.get(link(cell, "Score 35"))
    assert (page.scores, page.numbers("data-par")) == ([35], [12])
    review = player.get(link(page, "Review"))
    assert figures(review)["Your score"] == "= 35"
    fields = review.hidden_fields | {"action": review.actions[0]}
    assert player.post(review.one(id="retry")["action"], fields).dice == [4, 6]
    assert marks(player.finish_round())[DAY] == "+23"


def test_a_day_that_a_release_kept_shows_its_score_and_par(player):
    player.change_session(days={"version": 1, "first": "2027-03-01", "days": "17:9"})
    assert "You scored 17. Par was 9." in player.get("/today/?day=2027-03-01").text
    player.board = "/today/"
    player.post("/today/", player.page.hidden_fields)
    assert marks(player.finish_round()) == {"2027-03-01": "+8"}


@pytest.mark.parametrize("day", ["2027-03-11", "2026-03-10", "0001-01-01", "soon"])
@pytest.mark.parametrize("path", ["/today/", "/today/choices/"])
def test_a_day_to_come_or_long_gone_is_refused(player, path, day):
    assert player.get(f"{path}?day={day}").status == player.post(path, {"day": day}).status == 404
    assert (Session.objects.count(), Household.objects.count()) == (0, 0)


def test_the_plain_review_opens_a_box_that_has_just_been_finished(player):
    player.finish_round()
    player.press("new-dice")
    start_today(player)
    blunder(player)
    assert "The box for Wednesday 10 March" in player.get("/review/").text


def test_todays_box_never_costs_the_game_in_progress(player):
    player.start(players=2, length=3, code=ORDINARY)
    waiting, before = player.press("roll-2"), player.session["game"]
    start_today(player)
    blunder(player)
    assert player.session["game"] == before
    player.board = "/"
    assert player.press("shut", [1, 9], on=waiting).status == 200


def test_the_text_to_share_spoils_nothing(player, settings):
    settings.PUBLIC_URL = "https://box.example.org"
    start_today(player)
    page = blunder(player)
    assert page.one(id="to-share").children[0].splitlines() == [
        "Shut the Box, 10 March 2027",
        "I scored 35. Par was 12.",
        f"My moves cost {page.values('data-cost')[0]} points.",
        "https://box.example.org/today/",
    ]


def test_the_days_review_retries_on_todays_box_and_opens_only_after_the_first_try(player):
    start_today(player)
    assert "Finish the round first" in player.get(f"/review/?day={DAY}&hindsight=1").text
    player.get()
    page = player.get(link(blunder(player), "Review"))
    fields = page.hidden_fields | {"action": page.actions[0]}
    assert player.post(page.one(id="retry")["action"], fields).dice == [4, 6]
    assert (player.path, "game" in player.session) == ("/today/", False)


@pytest.mark.parametrize("htmx", [False, True])
def test_a_round_under_way_at_midnight_is_played_out_for_its_own_day(player, clock, htmx):
    clock(f"{DAY} 23:59")
    start_today(player)
    player.press("roll-2")
    clock("2027-03-11 00:01")
    player.press("shut", [1, 2, 3, 4], htmx=htmx)
    page = player.press("roll-2", htmx=htmx)
    assert marks(page) == {DAY: "+23"}
    assert offers_start(player.get(link(page, "Go to today’s box")))


def test_an_abandoned_box_can_be_finished_after_the_next_is_started(player, clock):
    start_today(player)
    old_tab = player.press("roll-2")
    clock("2027-03-11 09:00")
    assert player.get(f"/today/{link(player.get(), 'Finish the box')}").dice == [4, 6]
    start_today(player)
    player.press("shut", [1, 2, 3, 4], on=old_tab)
    page = player.press("roll-2")
    assert (marks(page), page.numbers("data-run")) == ({DAY: "+23", "2027-03-11": "…"}, [1])


def test_a_box_that_cannot_be_read_leads_to_start(player):
    board = start_today(player)
    Day.objects.update(box={"version": 99})
    page = player.press("roll-2", on=board)
    assert offers_start(page)
    assert "could not find that box" in page.text


def test_the_run_waits_a_day_and_then_only_the_longest_is_left(player, clock):
    for day in ("2027-02-27", "2027-02-28", "2027-03-01"):
        clock(f"{day} 12:00")
        start_today(player)
        player.finish_round()
    clock("2027-03-02 23:00")
    page = player.get()
    assert (page.numbers("data-run"), list(marks(page))) == ([3], ["2027-03-01"])
    assert list(marks(player.get(link(page, "Feb")))) == ["2027-02-27", "2027-02-28"]
    clock("2027-03-03 00:00")
    page = player.get()
    assert (page.values("data-run"), page.numbers("data-longest-run")) == ([], [3])


def test_every_finished_try_of_a_day_is_kept(player, clock):
    start_today(player)
    blunder(player)
    for _ in range(6):
        player.press("retry")
        blunder(player)
    clock("2027-03-11 12:00")
    start_today(player)
    tries = player.get(f"/review/?day={DAY}").one(id="tries")
    assert [each.text for each in tries.all(tag="h3")] == [
        f"Try {n}: score 35" for n in range(1, 8)
    ]


def test_a_clock_that_was_years_ahead_costs_no_day(player, clock):
    for day in ("2027-03-09", "2040-01-01", DAY):
        clock(f"{day} 12:00")
        start_today(player)
        player.finish_round()
    assert player.page.numbers("data-run") == [2]


@pytest.mark.parametrize(
    ("month", "status"), [("0001-01", 200), ("9999-12", 200), ("2027-13", 400), ("soon", 400)]
)
def test_any_month_is_shown_or_refused(player, month, status):
    assert player.get(f"/today/calendar/?month={month}").status == status


def test_the_box_shows_whether_todays_is_done_and_the_ending_leads_back_to_it(player, clock):
    start_today(player)
    assert "Today (still to play)" in player.get("/").text
    player.get()
    assert "Today (done)" in player.get(link(blunder(player), "Back to the box")).text
    clock("2027-03-11 00:00")
    assert "Today (still to play)" in player.get("/").text


@pytest.mark.parametrize(
    ("day", "name"), [(DAY, "Today’s box"), ("2027-03-09", "Another day’s box")]
)
def test_the_page_is_named_for_its_day_before_and_after_start(player, day, name):
    for page in (player.get(f"/today/?day={day}"), player.submit(f"/today/?day={day}")):
        titles = (page.all(tag="title")[0].text, page.one(tag="h1").text)
        assert titles == (f"{name} · Shut the Box", name)
