import pytest
from django.contrib.sessions.models import Session

from tests.helpers.children import finish_box
from tests.helpers.players import with_changes


def test_a_link_leads_to_a_button_and_saves_nothing(tablet):
    page = tablet.get("/practice/?task=make&target=10")
    assert [e["tag"] for e in page.elements if e["tag"] in ("a", "button")] == ["button"]
    assert not Session.objects.exists()


def test_a_pupils_screen_has_no_links(tablet):
    assert not tablet.begin("task=game").having(tag="a")


def test_next_pupil_wipes_the_turn_and_old_forms_cannot_reach_the_next(tablet):
    old = tablet.begin("task=make&target=7&level=own")
    tablet.answer_rightly(7)
    start = tablet.press("next-pupil").one("welcome")
    assert (start.one(tag="h1").text, start.one(tag="p").text) == ("Make 7", "On my own")
    assert "saved" not in tablet.session["practice"]
    assert "Start" in tablet.get().text

    tablet.begin("task=make&target=7&level=own")
    before = tablet.session
    for action in ("shut", "next-pupil"):
        assert tablet.press(action, [7 - old.numbers("data-part")[0]], on=old).status == 409
    assert tablet.session == before


def test_the_server_asks_at_nine_idle_minutes_and_wipes_at_ten(tablet, wait):
    tablet.begin("task=make")
    wait(9)
    assert "open" in tablet.get().having(id="still-there")[0]
    playing = tablet.press("still-here")
    wait(9.9)
    assert tablet.get().open_tiles
    wait(0.2)
    assert not tablet.get().open_tiles
    assert "Start" in tablet.press("still-here", on=playing).text
    assert "saved" not in tablet.session["practice"]


def test_the_whiteboard_never_times_out(tablet, wait):
    tablet.begin("task=make&whiteboard=1")
    wait(600)
    assert len(tablet.answer_rightly().open_tiles) == 10
    assert "Still there" not in tablet.page.text


def test_practice_and_the_family_game_keep_their_own_boxes(tablet):
    tablet.submit("/", action="roll-2")
    game = tablet.session["game"]
    tablet.begin("task=game")
    tablet.press("roll-2")
    practice = tablet.session["practice"]
    assert tablet.session["game"] == game
    tablet.start(players=3)
    assert tablet.session["practice"] == practice
    assert "record" not in tablet.session


def address_of(page):
    return page.one(id="board")["action"]


def finished(tablet):
    tablet.begin("task=make&target=5")
    finish_box(tablet)
    return tablet.page


def test_next_pupil_asks_before_ending_a_half_played_turn(tablet):
    assert tablet.begin("task=make").one(id="next-pupil")["value"] == "next-pupil"
    button = tablet.answer_rightly().one(id="next-pupil")
    question = tablet.press(button["value"])
    assert question.actions[:2] == ["still-here", "next-pupil"]
    assert len(question.one("half-played").all("down")) == 1
    assert len(tablet.press(question.primary).open_tiles) == 10


@pytest.mark.parametrize("htmx", [True, False])
def test_an_old_tab_neither_shows_nor_ends_the_next_childs_turn(tablet, htmx):
    old = finished(tablet)
    finished(tablet)
    before, tablet.board = tablet.session, address_of(old)
    reloaded, pressed = tablet.get(), tablet.press("next-pupil", on=old, htmx=htmx)
    assert reloaded.one(tag="button").text == "Start"
    assert (pressed.status, pressed.all(id="board")) == (409, [])
    start = pressed.headers["HX-Redirect"] if htmx else pressed.one(tag="a")["href"]
    assert tablet.get(start).one(tag="button").text == "Start"
    assert tablet.session == before


def test_opening_start_ends_a_finished_turn_and_asks_before_a_half_played_one_goes_on(tablet):
    ending = finished(tablet)
    tablet.get("/practice/?task=make&target=5")
    assert not tablet.get(address_of(ending)).all(id="board")
    playing = tablet.begin("task=make&target=5")
    tablet.answer_rightly(5)
    tablet.get("/practice/?task=make&target=5")
    asked = tablet.get(address_of(playing))
    assert ("Is this you?" in asked.text, asked.open_tiles) == (True, [])
    assert len(tablet.press("still-here").open_tiles) == 5


def test_a_pupils_link_and_the_whiteboard_keep_their_own_boxes(tablet):
    whiteboard = tablet.begin("task=game&whiteboard=1")
    for _ in range(2):
        pupil = tablet.begin("task=make&target=5")
    tablet.board = address_of(whiteboard)
    assert tablet.press("roll-2", on=whiteboard).dice == [6, 4]
    assert tablet.get().one(tag="h1").text == "The game, 9 tiles"
    tablet.begin("task=game&tiles=12&whiteboard=1")
    asking = tablet.get(address_of(pupil))
    assert asking.all(id="asking-who")
    back = tablet.post(address_of(pupil), asking.hidden_fields | {"action": "still-here"})
    assert len(back.open_tiles) == 6
    assert not tablet.get(address_of(whiteboard)).all(id="board")


@pytest.mark.parametrize("minutes", [(11, -11), (-24 * 60,)])
def test_idle_limits_hold_when_the_clock_goes_back(tablet, wait, minutes):
    tablet.begin("task=make")
    for change in minutes:
        wait(change)
        assert not tablet.get().open_tiles


@pytest.mark.parametrize(
    "damage",
    [
        {"actions": "4 4"},
        {"dealt": ["3*4"]},
        {"deck": {"facts": []}},
        {"deck": {"facts": ["3+40"]}},
        {"help_step": 9},
        {"tried": ["x"]},
        {"answers": [[1]]},
    ],
)
def test_a_damaged_turn_leads_back_to_start(tablet, damage):
    tablet.begin("task=step")
    stored = tablet.session["practice"]
    tablet.change_session(practice=with_changes(stored, {"saved.0": stored["saved"][0] | damage}))
    assert tablet.get().one(tag="button").text == "Start"


def test_a_turn_of_an_unknown_version_is_not_guessed_at(tablet):
    tablet.begin("task=make")
    tablet.change_session(practice=tablet.session["practice"] | {"version": 99})
    assert not tablet.get().all(id="board")
