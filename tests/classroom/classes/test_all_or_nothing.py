"""A deletion that is refused or cut short leaves everything, or nothing."""

from itertools import count

import pytest
from django.contrib.auth.models import User

from play.classroom.classes import invitations, transfers
from play.classroom.lists.preview import Preview
from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer
from tests.helpers.cast import at, make_class, play_a_turn, signed_in_unseen
from tests.helpers.history import HELPED, bond, give
from tests.helpers.kills import killed_at

MODELS = (Classroom, Pupil, PupilTurn, RecordedAnswer)


def give_histories(pupils):
    for pupil in pupils * 3:
        give(pupil, (bond(3, 7), HELPED))


def stored():
    return [User.objects.count(), *(model.objects.count() for model in MODELS)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "afterwards"),
    [
        ("{here}pupils/{first}/delete/", [1, 1, 1, 3, 3]),
        ("{here}pupils/delete/", [1, 1, 0, 0, 0]),
        ("{here}delete/", [1, 0, 0, 0, 0]),
        ("/teacher/account/delete/", [0, 0, 0, 0, 0]),
    ],
)
def test_killed_at_any_step_a_deletion_is_all_or_nothing(transactional_db, page, afterwards):
    whole = [1, 1, 2, 6, 6]
    for step in count():
        if stored() != whole:
            User.objects.all().delete()
            oak = make_class("owner", ["Amara", "Ben"])
            give_histories(pupils := oak.register())
            client = signed_in_unseen("owner").client
        path = page.format(here=at(oak), first=pupils[0].pk)
        form = {"pupil": [pupil.pk for pupil in pupils]}
        was_killed = killed_at(step, lambda: client.post(path, form))  # noqa: B023
        assert stored() in (whole, afterwards)
        if not was_killed:
            break
    assert (step > 10, stored()) == (True, afterwards)


def test_a_deleted_pupil_is_gone_from_every_page(owner, oak, pupils, tablet):
    give_histories(pupils[:1])
    play_a_turn(tablet, pupils[0])
    owner.post(at(oak, f"pupils/{pupils[0].pk}/delete/"))
    assert not PupilTurn.objects.exists()
    assert not oak.answers.exists()
    for page in ("", "progress/", "report/?period=all", "report.csv", "answers.csv"):
        answer = owner.get(at(oak, page))
        assert (answer.status, "Amara" in answer.html, "3 + 7" in answer.html) == (200, 0, 0)
    assert owner.get(at(oak, f"pupils/{pupils[0].pk}/")).status == 404
    tablet.press("shut", [1])
    assert tablet.path == "/join/"


def test_a_deleted_class_cannot_be_joined_or_taken_over(owner, oak, pupils, tablet, other_class):
    give_histories(pupils)
    code = invitations.invite(oak, hands_over=True).code
    owner.post(at(oak, "delete/"))
    assert signed_in_unseen("other").post("/teacher/invitation/", {"code": code}).status == 422
    assert tablet.join(oak.join_code).status == 422


def test_a_deleted_accounts_name_is_free_again(owner, pupils):
    give_histories(pupils)
    owner.post("/teacher/account/delete/")
    assert make_class("owner", ["Ada"]).teacher.classes.count() == 1


def test_a_list_that_is_refused_takes_nothing_from_its_leavers(owner, oak, pupils, monkeypatch):
    give_histories(pupils)
    before, leaver = stored(), pupils[0].pk
    form = {"name": [pupil.name for pupil in pupils[1:]], "remove": leaver, "sure": leaver}
    monkeypatch.setattr(Preview, "is_up_to_date", lambda preview: False)
    assert "Check, and save again" in owner.post(at(oak, "list/save/"), form).text
    assert stored() == before


def test_a_pupil_who_was_moved_first_is_not_deleted(owner, oak, pupils, next_door):
    give_histories(pupils)
    transfers.move_pupils(pupils[:1], next_door)
    page = owner.post(at(oak, "pupils/delete/"), {"pupil": [pupils[0].pk, pupils[1].pk]})
    assert (page.status, next_door.answers.count(), oak.answers.count()) == (422, 3, 9)
