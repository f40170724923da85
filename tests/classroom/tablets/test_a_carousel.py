"""Several tablets at once: the lesson page and the calls follow each tablet's row."""

import pytest

from play.classroom.models import PupilTurn, RecordedAnswer
from play.classroom.models import Tablet as Row
from tests.helpers.cast import at
from tests.helpers.children import answer, finish_box, question_on
from tests.helpers.players import Tablet

LINK = "/practice/?task=make&target=5"


@pytest.fixture
def states(owner, oak):
    def read():
        pupils = owner.get(at(oak)).all(data_pupil=True)
        return {each["data-pupil"]: each["data-state"] for each in pupils}

    return read


@pytest.fixture
def another(oak):
    def join():
        joined = Tablet()
        joined.join(oak.join_code)
        return joined

    return join


def called(tablet):
    return tablet.get("/join/?automatic=1").values("data-called")


def begin_pair(tablet, pupils):
    return tablet.submit(f"/join/pair/?pupil={pupils[0].pk}&pupil={pupils[1].pk}")


def address_of(page):
    return page.one(id="board")["action"]


def test_each_pupil_has_one_state(owner, oak, pupils, tablet, another, states):
    amara, benedict, chloe, devendra = pupils
    assert set(states().values()) == {"waiting"}
    tablet.choose(amara.pk)
    answer(tablet)
    tablet.choose(benedict.pk)
    answer(tablet, rightly=False)
    second = another()
    second.choose(chloe.pk)
    second.press("help")
    owner.submit(at(oak, "away/"), pupil=[amara.pk, devendra.pk])
    assert states() == {
        "Amara": "done",
        "Benedict": "playing",
        "Chloé": "stuck",
        "Devendra": "away",
    }
    answer(tablet, rightly=False)
    answer(second)
    assert (states()["Benedict"], states()["Chloé"]) == ("stuck", "playing")


@pytest.mark.parametrize("task", ["make", "game"])
def test_a_new_class_has_two_boxes_or_rounds_a_turn(owner, oak, tablet, pupils, states, task):
    owner.post(at(oak), {"task": task, "target": 5})
    tablet.choose(pupils[0].pk)
    for big_button in ("another-box", "next-pupil"):
        finish_box(tablet) if task == "make" else tablet.finish_round()
        assert (tablet.page.primary, states()["Amara"]) == (big_button, "playing")
        ending = tablet.page
        tablet.press(big_button)
    assert ending.values("data-called") == tablet.page.values("data-called") == ["Benedict"]
    assert (pupils[0].turns.count(), states()["Amara"]) == (2, "done")


def test_both_of_a_pair_are_playing_the_game(owner, oak, tablet, pupils, states):
    owner.post(at(oak), {"task": "game"})
    begin_pair(tablet, pupils)
    for _ in range(3):
        tablet.move()
        assert list(states().values()) == ["playing", "playing", "waiting", "waiting"]


@pytest.mark.parametrize("way_out", [LINK, "/join/?code=", "/join/", "/practice/", "/join/pair/"])
def test_a_child_who_has_gone_is_not_stuck(tablet, pupils, states, way_out):
    tablet.choose(pupils[0].pk)
    box = tablet.press("help")
    assert states()["Amara"] == "stuck"
    tablet.get(way_out)
    assert states()["Amara"] == "done"
    tablet.get(address_of(box))
    tablet.press("still-here")
    assert states()["Amara"] == "stuck"


def test_starting_a_link_or_joining_another_class_frees_the_row(tablet, pupils, states, next_door):
    for leave in (
        lambda: tablet.post(LINK, {}),
        lambda: tablet.post("/join/", {"code": next_door.join_code}),
    ):
        tablet.choose(pupils[0].pk)
        assert states()["Amara"] == "playing"
        leave()
        assert states()["Amara"] == "waiting"
    assert Row.objects.get().classroom == next_door


def test_three_tablets_call_two_children_once_each(owner, oak, pupils, another):
    owner.submit(at(oak, "away/"), pupil=[pupil.pk for pupil in pupils[2:]])
    tablets = [another() for _ in range(3)]
    assert list(map(called, tablets)) == [["Amara"], ["Benedict"], []]
    assert owner.get(at(oak)).text.count("Being called") == 2


def test_a_call_holds_until_it_is_answered_or_passed_over(pupils, tablet, another):
    second, third = another(), another()
    tablet.choose(pupils[0].pk)
    assert (called(second), called(third)) == (["Benedict"], ["Chloé"])
    third.choose(pupils[1].pk)
    assert called(second) == ["Chloé"]


@pytest.mark.parametrize(("seconds", "name"), [(175, "Amara"), (185, "Benedict")])
def test_a_call_lasts_three_minutes(tablet, later, seconds, name):
    later(seconds / 60)
    assert called(tablet) == [name]


def test_a_child_on_a_second_tablet_is_warned_and_the_first_stops(tablet, another, pupils):
    second, path = another(), f"/join/pupils/{pupils[0].pk}/"
    unwarned = second.get(path)
    tablet.choose(pupils[0].pk)
    warning = second.post(path, unwarned.hidden_fields)
    assert (warning.status, "playing on another tablet" in warning.text) == (409, True)
    assert question_on(second.post(path, warning.hidden_fields))
    assert answer(tablet).all("name-cards")
    answer(second)
    assert RecordedAnswer.objects.get().turn == PupilTurn.objects.latest("pk")


@pytest.mark.parametrize("seat", [0, 1])
def test_after_one_of_a_pair_leaves_the_other_is_timed_from_then(tablet, pupils, wait, seat):
    begin_pair(tablet, pupils)
    answer(tablet)
    answer(tablet)
    wait(3)
    tablet.press("ask-next-pupil")
    tablet.press(f"next-pupil:{seat}")
    wait(1)
    answer(tablet)
    assert round(RecordedAnswer.objects.latest("pk").milliseconds / 60_000) == 1


@pytest.mark.parametrize(("gone", "answers"), [(0, 1), (1, 2)])
@pytest.mark.parametrize("how", ["deleted", "on another tablet"])
def test_when_one_of_a_pair_is_taken_away_the_other_plays_on(
    owner, oak, tablet, another, pupils, gone, answers, how
):
    begin_pair(tablet, pupils)
    if how == "deleted":
        owner.submit(at(oak, f"pupils/{pupils[gone].pk}/delete/"))
    else:
        another().choose(pupils[gone].pk)
    answer(tablet)
    stays = pupils[1 - gone]
    assert answer(tablet).one(tag="h1").one(tag="bdi").text == stays.name
    assert [each.turn.pupil for each in RecordedAnswer.objects.all()] == [stays] * answers


def test_the_corner_asks_a_pair_in_the_game_and_one_can_play_on(owner, oak, tablet, pupils, states):
    owner.post(at(oak), {"task": "game"})
    begin_pair(tablet, pupils)
    tablet.move()
    assert "Who is going?" in tablet.press(tablet.page.one(id="next-pupil")["value"]).text
    assert tablet.press("next-pupil:0").primary == "roll-2"
    assert (states()["Amara"], states()["Benedict"]) == ("waiting", "playing")


@pytest.mark.parametrize("minutes_paused", [0, 12])
@pytest.mark.parametrize("is_in_a_pair", [False, True])
def test_back_and_then_yes_goes_on_with_the_box(
    oak, tablet, pupils, later, minutes_paused, is_in_a_pair
):
    begin_pair(tablet, pupils) if is_in_a_pair else tablet.choose(pupils[0].pk)
    answer(tablet)
    oak.set_paused(True)
    later(minutes_paused)
    oak.set_paused(False)
    assert len(tablet.choose(pupils[0].pk).open_tiles) == 10
    assert (answer(tablet).status, pupils[0].turns.get().answers.count()) == (200, 2)


def test_a_whiteboard_link_in_mid_box_leads_back_to_is_this_you(tablet, pupils, states):
    tablet.choose(pupils[0].pk)
    box = answer(tablet)
    tablet.submit(f"{LINK}&whiteboard=1")
    assert states()["Amara"] == "done"
    assert tablet.get(address_of(box)).all(id="asking-who")


def test_a_live_turn_that_is_moved_takes_the_new_name(owner, oak, tablet, pupils, states):
    tablet.choose(pupils[0].pk)
    owner.post(at(oak, f"turns/{PupilTurn.objects.get().pk}/move/"), {"to": pupils[1].pk})
    assert (states()["Amara"], states()["Benedict"]) == ("waiting", "playing")
    page = tablet.get(tablet.answer_rightly(htmx=True).headers["HX-Redirect"])
    assert page.one(tag="h1").one(tag="bdi").text == "Benedict"


def test_a_tablet_with_no_row_carries_on_and_gets_one(tablet, pupils, states):
    begin_pair(tablet, pupils)
    Row.objects.all().delete()
    assert answer(tablet).values("data-player") == ["Benedict"]
    assert list(states().values()) == ["playing", "playing", "waiting", "waiting"]


def test_an_idle_pause_poll_is_one_query(tablet, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert tablet.client.get("/join/pause/?paused=0").status_code == 204
