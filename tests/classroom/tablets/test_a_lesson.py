from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer
from play.rules.codes import spell_code
from tests.helpers.cast import at
from tests.helpers.players import Tablet


def test_a_join_link_leads_to_a_button_and_the_code_is_read_forgivingly(oak):
    browser, typed = Tablet(), spell_code(oak.join_code).lower().replace("0", "o").replace("-", " ")
    assert "Amara" not in browser.get(f"/join/?code={typed}").text
    assert "Amara" in browser.join(typed).text


def test_animals_keep_their_places_and_are_ticked_where_they_stand(tablet, pupils):
    assert "Is this you?" in tablet.get(f"/join/pupils/{pupils[0].pk}/").text
    assert not PupilTurn.objects.exists()
    tablet.choose(pupils[0].pk)
    tablet.answer_rightly()
    page = tablet.get("/join/").one("name-cards")
    assert [name.text for name in page.all(tag="bdi")] == [pupil.name for pupil in pupils]
    assert [name.text for name in page.one("played").all(tag="bdi")] == ["Amara"]


def test_each_answer_is_recorded_at_once_and_only_once(tablet, pupils):
    tablet.choose(pupils[1].pk)
    tablet.answer_wrongly()
    assert RecordedAnswer.objects.get(turn__pupil=pupils[1]).outcome == "helped"
    tablet.answer_wrongly()
    form, tile = tablet.answer_rightly(), tablet.partner()
    assert [tablet.press("shut", [tile], on=form).status for _ in range(2)] == [200, 409]
    assert list(RecordedAnswer.objects.order_by("number").values_list("outcome", flat=True)) == [
        "helped",
        "first",
    ]


def test_a_change_of_task_or_level_applies_from_the_next_turn(owner, oak, tablet, pupils):
    tablet.choose(pupils[0].pk)
    owner.post(at(oak), {"task": "make", "target": 20, "level": "own"})
    owner.post(at(oak, f"pupils/{pupils[1].pk}/"), {"name": "Ben", "level": "show"})
    assert "make 10?" in tablet.answer_rightly().text
    tablet.press("next-pupil")
    tablet.choose(pupils[0].pk)
    assert "Ben" in tablet.choose(pupils[1].pk).text
    turns = PupilTurn.objects.order_by("pk").values_list("size", "level")
    assert list(turns) == [(10, "try"), (20, "own"), (20, "show")]


@pytest.mark.parametrize(
    ("page", "lands_on"),
    [
        ("pupils/{}/delete/", "who are you?"),
        ("delete/", "Join a class"),
        ("code/new/", "Join a class"),
    ],
)
def test_a_tablet_returns_calmly_when_its_turn_is_taken_away(
    owner, oak, tablet, pupils, page, lands_on
):
    tablet.choose(pupils[0].pk)
    owner.submit(at(oak, page.format(pupils[0].pk)))
    answer = tablet.answer_rightly()
    assert answer.status == 200
    assert lands_on in answer.text
    assert "Amara" not in answer.text
    assert not RecordedAnswer.objects.exists()


def test_deleting_the_account_asks_and_then_takes_everything_under_it(owner, tablet, pupils):
    tablet.choose(pupils[0].pk)
    tablet.answer_rightly()
    models = (User, Classroom, Pupil, PupilTurn, RecordedAnswer)
    assert "gone for good" in owner.get("/teacher/account/delete/").text
    assert all(model.objects.exists() for model in models)
    owner.post("/teacher/account/delete/")
    assert not any(model.objects.exists() for model in models)


def test_the_lesson_counts_tablets_in_touch_and_its_poll_is_quiet_meanwhile(owner, oak):
    def poll(shown):
        return owner.get(at(oak, f"tablets/?poll={shown}"), **{"HX-Request": "true"})

    assert "What to try" in owner.get(at(oak)).text
    assert poll(0).status == 204
    for _ in range(2):
        Tablet().join(oak.join_code)
    assert poll(0).numbers("data-tablets") == [2]
    assert "What to try" not in owner.get(at(oak)).text
    oak.tablets.update(seen_at=timezone.now() - timedelta(minutes=16))
    assert poll(2).numbers("data-tablets") == [0]


def test_only_a_saved_change_raises_the_revision(owner, oak):
    owner.submit(at(oak, "rename/"), name="")
    assert Classroom.objects.get().revision == 0
    owner.submit(at(oak, "rename/"), name="Elm")
    assert Classroom.objects.get().revision == 1


def test_a_made_up_class_says_so_on_each_page(owner, oak):
    pages = ["/teacher/", *(at(oak, page) for page in ("", "report/", "cards/", "code/"))]
    assert not any("made up" in owner.get(page).text for page in pages)
    Classroom.objects.update(is_made_up=True)
    assert all("made up" in owner.get(page).text for page in pages)
