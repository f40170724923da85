from datetime import timedelta

import pytest
from django.utils import timezone

from play.classroom.classes import invitations
from play.classroom.models import Classroom, Invitation, RecordedAnswer, Teacher
from tests.helpers.cast import at, make_teacher, play_a_turn, signed_in


@pytest.fixture
def newcomer(db):
    make_teacher("newcomer")
    return signed_in("newcomer")


@pytest.fixture
def code(owner, oak):
    return owner.post(at(oak, "colleagues/invite/")).values("data-invitation")[0]


def accept(teacher, code):
    return teacher.submit("/teacher/invitation/", code=code)


def can_open(teacher, classroom):
    return teacher.get(at(classroom)).status == 200


def test_a_code_lets_one_colleague_in_with_their_own_account(code, newcomer, oak, other_class):
    assert not can_open(newcomer, oak)
    assert "Amara" in accept(newcomer, code.lower().replace("-", " ")).text
    assert "Shared with you by owner" in newcomer.get("/teacher/").text
    second = signed_in("other")
    assert accept(second, code).status == 422
    assert not can_open(second, oak)


def test_a_code_expires_and_is_then_swept_away(code, newcomer, owner, oak):
    lasts = Invitation.objects.get().expires_at - timezone.now()
    assert timedelta(days=6) < lasts <= timedelta(days=7)
    Invitation.objects.update(expires_at=timezone.now())
    assert "out of date" in accept(newcomer, code).text
    assert not owner.get(at(oak, "colleagues/")).values("data-invitation")
    invitations.clear_expired()
    assert not Invitation.objects.exists()


def test_a_code_can_be_cancelled(code, newcomer, owner, oak):
    owner.post(at(oak, "colleagues/cancel/"), owner.page.hidden_fields)
    assert accept(newcomer, code).status == 422


def test_the_owner_does_not_use_up_her_own_code(code, newcomer, owner):
    assert "your own class" in accept(owner, code).text
    assert accept(newcomer, code).status == 200


def test_a_join_code_is_no_invitation_and_guessing_is_stopped(code, newcomer, oak):
    assert [accept(newcomer, oak.join_code).status for _ in range(11)] == [422] * 10 + [429]
    assert accept(newcomer, code).status == 429


def test_a_colleague_sees_no_code(code, colleague, oak):
    assert code not in colleague.get(at(oak, "colleagues/")).html


def test_a_removed_colleague_cannot_come_back_by_the_same_code(code, newcomer, owner, oak):
    accept(newcomer, code)
    owner.submit(at(oak, f"colleagues/remove/?colleague={oak.colleagues.get().pk}"))
    assert not can_open(newcomer, oak)
    assert accept(newcomer, code).status == 422


def test_a_colleague_can_leave_and_the_owner_cannot(colleague, owner, oak):
    colleague.submit(at(oak, "leave/"))
    owner.post(at(oak, "leave/"))
    assert (can_open(colleague, oak), can_open(owner, oak)) == (False, True)


def test_a_class_is_handed_over_with_its_history(code, owner, newcomer, oak, pupils, tablet):
    turn = play_a_turn(tablet, pupils[0])
    hand_over = owner.submit(at(oak, "hand-over/")).values("data-invitation")[-1]
    assert can_open(owner, oak)
    assert "now yours" in accept(newcomer, hand_over).text
    assert str(Classroom.objects.get().teacher) == "newcomer"
    assert newcomer.get(at(oak, f"pupils/{pupils[0].pk}/")).numbers("data-turn") == [turn.pk]
    assert accept(owner, code).status == 422
    assert not can_open(owner, oak)


def test_a_colleague_who_takes_over_is_listed_once(colleague, oak):
    accept(colleague, invitations.invite(oak, hands_over=True).code)
    assert not oak.colleagues.exists()
    assert colleague.get(at(oak, "delete/")).status == 200


def test_deleting_an_account_says_what_happens_to_each_class_and_does_that(
    owner, colleague, oak, next_door, other_class, tablet, pupils
):
    play_a_turn(tablet, pupils[0])
    oak.colleagues.add(other_class.teacher)
    other_class.colleagues.add(oak.teacher)
    page = owner.get("/teacher/account/delete/")
    for fate in (") passes to colleague", "Elm is deleted", ") stays with its owner, other"):
        assert fate in page.text
    owner.post("/teacher/account/delete/", page.hidden_fields)
    owners = {classroom.pk: str(classroom.teacher) for classroom in Classroom.objects.all()}
    assert owners == {oak.pk: "colleague", other_class.pk: "other"}
    assert RecordedAnswer.objects.count() == 2
    assert list(oak.colleagues.all()) == [other_class.teacher]


def test_deleting_an_account_asks_again_if_a_class_would_now_be_lost(owner, colleague, oak):
    form = owner.get("/teacher/account/delete/").hidden_fields
    colleague.submit(at(oak, "leave/"))
    page = owner.post("/teacher/account/delete/", form)
    assert (page.status, Classroom.objects.count()) == (409, 1)
    assert "Oak is deleted" in page.text


def test_a_teacher_at_the_limit_can_neither_add_nor_accept_a_class(code, newcomer):
    teacher = Teacher.objects.get(user__username="newcomer")
    for number in range(49):
        teacher.classes.create(name=f"Class {number}")
    assert newcomer.submit("/teacher/", name="The last").status == 200
    for page in (newcomer.submit("/teacher/", name="One more"), accept(newcomer, code)):
        assert page.status == 422
        assert "50 classes at most" in page.text
    assert teacher.all_classes().count() == 50
