"""No page calls these, but a release offered them. They are imported as it offered them."""

import subprocess
import sys

import pytest
from django.http import QueryDict
from django.urls import include, path
from django.utils.html import strip_tags

from play.classroom import forms
from play.classroom.recording import Recorder, begin_turn
from play.practice import desk
from play.practice import store as turns
from play.practice.plans import Plan, Task
from play.practice.tasks import definition_of
from play.practice.turn import Turn
from play.rules import DiceMode, Game, IllegalAction, Roll, Setup, Shut, Step
from play.web import commands, http, prompts, store
from play.web.cycle import Cycle, Look, Reply
from play.web.sitting import Sitting
from play.web.venue import Venue
from play.web.views.box import play
from tests.helpers.cast import make_class
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Tablet


def test_an_action_is_carried_out_from_a_plain_post():
    rolled = commands.carry_out("roll-2", QueryDict(), Sitting(Game(Setup(), ORDINARY)))
    shut = commands.carry_out("shut", QueryDict("tile=9&tile=1"), rolled)
    assert shut.game.actions == (Roll(2), Shut((1, 9)))
    assert commands.carry_out("dance", QueryDict(), shut) is None


def test_ticked_tiles_are_read_or_refused():
    assert http.ticked_tiles(QueryDict("tile=9&tile=1")) == (1, 9)
    with pytest.raises(IllegalAction):
        http.ticked_tiles(QueryDict("tile=nine"))


def test_the_news_tells_who_has_just_finished():
    actions = (Roll(2), Shut((1, 2, 3, 4)), Roll(2), Shut((9,)), Roll(2))
    game = Game(Setup(players=("Ana", "Ben"), dice=DiceMode.OWN), ORDINARY, actions=actions)
    [line] = prompts.news(game)
    assert strip_tags(line) == "Ana is stuck: no way to make 10. Score 26."
    assert prompts.seat_just_finished(game) == 0
    assert prompts.news(game.play(Roll(2))) == []


@pytest.mark.parametrize("form", [forms.ClassForm, forms.PupilForm, forms.TimeZoneForm])
def test_a_form_takes_its_field_order_by_name_or_by_place(form):
    backwards = list(form.base_fields)[::-1]
    assert list(form(field_order=backwards).fields) == backwards
    assert (
        list(form(None, None, "id_%s", None, None, list, None, False, backwards).fields)
        == backwards
    )


def test_a_sitting_is_written_as_it_was_and_read_back():
    sitting = Sitting(Game(Setup(), ORDINARY)).play(Roll(2))
    written = store.write_sitting(sitting)
    assert (written["actions"], written["version"]) == ("r2", store.VERSION)
    assert store.read_sitting(written).game == sitting.game
    with pytest.raises(ValueError, match="not a game"):
        store.read_sitting(written | {"actions": "r2 r2"})


def test_a_plan_still_has_its_definition():
    plan = Plan(Task.MAKE, 10)
    assert (plan.is_make, plan.tiles, plan.definition.name(plan)) == (True, range(11), "Make 10")
    turn = Turn.begin(plan)
    assert plan.definition.question(turn) == turn.question
    with pytest.raises(LookupError, match="no task called times"):
        definition_of("times")


def test_a_round_still_has_its_step():
    assert Game(Setup(), ORDINARY).round.step is Step.ROLL


def own_venue(request):
    def save(session, sitting):
        session["own"] = store.write_sitting(sitting)

    sitting = store.load_from(request.session, "own") or Sitting(Game(Setup(), ORDINARY))
    return play(request, sitting, Venue(save=save))


def own_cycle(request):
    def act(state, move):
        return Reply(state, Look(f"You pressed {move.verb}."), 422)

    def screen(state, look):
        return look.message

    return Cycle("base/error.html", "", act, screen).run(request, Sitting.fresh())


def own_desk(request):
    saved = turns.load(request.session, "own")
    keeper = Recorder.find(saved.id, request.session["code"])
    return desk.play(request, desk.Desk("own", "/", keeper.who, keeper=keeper), saved)


urlpatterns = [
    path("venue/", own_venue),
    path("cycle/", own_cycle),
    path("desk/", own_desk),
    path("", include("shutbox_site.urls")),
]


@pytest.mark.urls(__name__)
def test_a_program_can_bring_its_own_venue_and_cycle(player):
    player.board = "/venue/"
    player.get()
    assert player.press("roll-2").dice == [6, 4]
    assert ("own" in player.session, "game" in player.session) == (True, False)
    assert player.post("/cycle/", {"action": "dance", "revision": 0}).status == 422
    assert player.post("/cycle/", {"action": "dance", "revision": 1}).status == 409


@pytest.mark.urls(__name__)
def test_a_desk_hands_answers_to_its_keeper(db):
    oak, tablet, session = make_class("owner", ["Amara"]), Tablet(), {}
    turns.save(session, "own", begin_turn(oak.pupils.get()))
    tablet.change_session(code=oak.join_code, **session)
    tablet.board = "/desk/"
    tablet.get()
    tablet.press("help")
    assert [answer.outcome for answer in oak.answers.all()] == ["helped"]


@pytest.mark.slow
def test_the_product_never_imports_an_adapter():
    program = (
        "import sys, tests.settings;"
        "from shutbox_site import wsgi, urls, launcher;"
        "print([name for name in sys.modules if name.startswith('play.compat')])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
