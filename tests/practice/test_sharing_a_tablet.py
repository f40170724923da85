from django.contrib.sessions.models import Session


def test_a_link_leads_to_a_button_and_saves_nothing(tablet):
    page = tablet.get("/practice/?task=make&target=10")
    assert [e["tag"] for e in page.elements if e["tag"] in ("a", "button")] == ["button"]
    assert not Session.objects.exists()


def test_a_pupils_screen_has_no_links(tablet):
    assert not tablet.begin("task=game").having(tag="a")


def test_next_pupil_wipes_the_turn_and_old_forms_cannot_reach_the_next(tablet):
    old = tablet.begin("task=make&target=7&level=own")
    tablet.answer_rightly(7)
    assert "Make 7 Start On my own" in tablet.press("next-pupil").text
    assert tablet.session["practice"]["turn"] is None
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
    assert tablet.session["practice"]["turn"] is None


def test_the_whiteboard_never_times_out(tablet, wait):
    tablet.begin("task=make&whiteboard=1")
    wait(600)
    assert len(tablet.answer_rightly().open_tiles) == 10
    assert "Still there" not in tablet.page.text


def test_practice_and_the_family_game_leave_each_other_alone(tablet):
    tablet.submit("/", action="roll-2")
    game = tablet.session["game"]
    tablet.begin("task=game")
    tablet.press("roll-2")
    practice = tablet.session["practice"]
    assert tablet.session["game"] == game
    tablet.start(players=3)
    assert tablet.session["practice"] == practice
    assert "record" not in tablet.session
