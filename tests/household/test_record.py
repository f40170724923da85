from random import Random

from django.contrib.sessions.models import Session

from play.base.notation import write_rules
from play.game.session import CODEC, GameSession
from play.household import record
from play.household.models import Household
from play.rules import Game, Rules, Setup
from tests.helpers.boards import (
    chart,
    figures,
    link,
    number,
    play_badly,
    play_best,
    rows,
    start_today,
)
from tests.helpers.game_strategies import steps
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

USUAL = write_rules(Rules())


def add_rounds(count):
    random, household = Random(1), Household.objects.get()
    for code in range(count):
        state = GameSession(Game(Setup(), f"{code:08}"))
        for _, action, _ in steps(state.game, random):
            state = state.play(action)
        columns = {"state": CODEC.encode(state), "is_listed": True, "counts": True}
        record.add_round(household, state.game, state.id, 1, **columns)


def test_the_record_counts_solo_first_attempts_only(player, deal):
    deal(LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES)
    deal(ORDINARY)
    player.press("new-dice")
    play_badly(player)
    player.press("retry")
    player.finish_round()
    for other_game in ({"players": 2}, {"code": LUCKY}):
        player.start(**other_game)
        player.finish_round()
    page = player.get("/record/")
    assert figures(page.all("figures")[1]) == {
        "Rounds": "2",
        "Boxes shut": "1",
        "Best score": "0",
        "Your average": "13.00",
        "Best play’s average": "11.01",
    }
    assert len(rows(chart(page, "What your choices cost"))) == 2
    assert "your 9 rolls" in page.text


def test_only_rolls_of_two_dice_are_set_against_fair_dice(player, deal):
    deal(LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES[:5])
    player.press("roll-1")
    page = player.get("/record/")
    assert "your 5 rolls" in page.text
    assert ["7", "0", "0.83"] in rows(chart(page, "Totals rolled"))


def test_every_score_has_one_bar(player):
    player.change_session(record={"version": 1, "scores": {USUAL: "1 " * 46}, "totals": ""})
    bars = dict(rows(chart(player.get("/record/"), "Rounds with each score")))
    assert (bars["0"], bars["1–5"], bars["31+"]) == ("1", "5", "15")
    assert sum(map(int, bars.values())) == 46


def test_skill_is_charted_from_now_on_and_earlier_rounds_keep_their_scores(player, deal):
    player.change_session(record={"version": 1, "scores": {USUAL: "0 0 7"}, "totals": ""})
    assert "What your choices cost" not in player.get("/record/").text
    deal(ORDINARY)
    player.get()
    [cost] = play_badly(player).values("data-cost")
    player.press("new-dice")
    play_best(player, ORDINARY)
    page = player.get("/record/")
    first, second = rows(chart(page, "What your choices cost"))
    assert (first, second[:2]) == (["8", cost, cost], ["9", "0.00"])
    assert abs(2 * number(second[2]) - number(cost)) <= number("0.01")
    assert (figures(page)["Rounds"], figures(page)["Best score"]) == ("9", "2")
    # The blunder was its round's only real decision: the 9 was forced.
    assert rows(chart(page, "Choices that were best"))[0] == ["8", "0.00"]


def test_the_running_figures_cover_ten_rounds(player):
    player.change_session(
        record={"version": 1, "scores": {USUAL: "12"}, "totals": ""},
        skill={"version": 1, "marks": {USUAL: "900:0:4 " * 2 + "100:3:4 " * 9 + "0:0:0"}},
    )
    shown = figures(player.get("/record/"))
    assert (shown["Points lost a round"], shown["Choices that were best"]) == ("0.90", "75%")


def test_every_round_is_kept_and_reopens_in_the_review(player):
    player.finish_round()
    add_rounds(160)
    page = player.get("/record/")
    assert len(rows(chart(page, "What your choices cost"))) == 161
    assert (len(rows(page.one(id="recent"))), link(page, "Older rounds")) == (20, "?page=2#recent")
    oldest = player.get("/record/?page=9").one(id="recent")
    [(_, score, cost)] = rows(oldest)
    shown = figures(player.get(oldest.all(tag="a")[0]["href"]))
    assert (shown["Your score"], number(shown["What your choices cost"])) == (
        f"= {score}",
        number(cost),
    )
    assert player.get("/review/?round=162").status == 404


def test_a_round_on_a_friends_dice_is_listed_by_date_though_it_does_not_count(player, clock):
    clock("2027-03-10 23:30")
    player.client.cookies["shutbox_zone"] = "Europe/Paris"
    player.start(code=ORDINARY)
    play_badly(player)
    page = player.get("/record/")
    assert (figures(page), "Nothing here yet" in page.text) == ({}, False)
    assert figures(player.get(link(page, "Thu 11 Mar, 00:30")))["Your score"] == "= 26"


def test_forgetting_asks_first_and_leaves_nothing(player):
    player.client.cookies["shutbox_zone"] = "Europe/London"
    player.finish_round()
    player.press("new-dice")
    start_today(player)
    player.finish_round()
    assert "gone for good" in player.get("/record/forget/").text
    assert "each child’s own box and shelf" in player.page.text
    assert Session.objects.exists()
    assert "Nothing here yet" in player.submit("/record/forget/").text
    assert (Session.objects.count(), Household.objects.count()) == (0, 0)
    assert player.client.cookies["shutbox_zone"].value == ""
    page = player.get("/")
    assert "could not find" not in page.text
    assert "last-game" not in page.actions
    assert "Finish the round first" in player.get("/review/?last=1").text
    assert not player.get("/last/").scores
    assert not player.get("/today/").values("data-run")
