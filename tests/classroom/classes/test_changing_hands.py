"""What the last teacher of a class may still know or see."""

from urllib.parse import urljoin

import pytest

from play.classroom.classes import invitations
from play.classroom.models import Classroom
from tests.helpers.cast import at, signed_in_unseen
from tests.helpers.players import Tablet

CARD = "A" * 24
LEAVINGS = {
    "removed": ("owner", "colleagues/remove/?colleague={colleague}"),
    "leaves": ("colleague", "leave/"),
    "colleague's account is deleted": ("colleague", "/teacher/account/delete/"),
    "owner's account is deleted": ("owner", "/teacher/account/delete/"),
}


@pytest.fixture
def ways_in(oak, tablet, pupils):
    """Whether the old join code, a tablet that joined with it, and a home card each show a name."""
    oak.pupils.filter(pk=pupils[0].pk).update(home_code=CARD)
    return lambda: [
        "Amara" in page.text
        for page in (
            Tablet().join(oak.join_code),
            tablet.get("/join/"),
            Tablet().get(f"/home/{CARD}/"),
        )
    ]


@pytest.mark.parametrize(("who", "page"), LEAVINGS.values(), ids=LEAVINGS)
def test_a_teacher_who_goes_keeps_no_way_in(owner, colleague, oak, ways_in, who, page):
    browser = owner if who == "owner" else colleague
    page = urljoin(at(oak), page.format(colleague=oak.colleagues.get().pk))
    question = browser.get(page)
    assert "every tablet must scan" in question.text
    assert "1 home card stops working" in question.text
    assert ways_in() == [True, True, True]
    browser.post(page, question.hidden_fields)
    assert ways_in() == [False, False, False]


def test_a_hand_over_changes_every_code_once(owner, oak, other_class, ways_in):
    assert "1 home card stops working" in owner.get(at(oak, "hand-over/")).text
    heir, code = signed_in_unseen("other"), invitations.invite(oak, hands_over=True).code
    assert ways_in() == [True, True, True]
    assert "printed again" in heir.post("/teacher/invitation/", {"code": code}).text
    assert ways_in() == [False, False, False]
    new_code = Classroom.objects.get(pk=oak.pk).join_code
    heir.post("/teacher/invitation/", {"code": code})
    assert Classroom.objects.get(pk=oak.pk).join_code == new_code


@pytest.mark.parametrize("is_shared_too", [False, True])
def test_a_home_card_moves_only_to_a_class_with_the_same_teachers(
    owner, colleague, oak, next_door, pupils, ways_in, is_shared_too
):
    if is_shared_too:
        next_door.colleagues.add(oak.colleagues.get())
    page = at(oak, f"pupils/move/?pupil={pupils[0].pk}&to={next_door.pk}")
    assert ("printed again" in owner.get(page).text) != is_shared_too
    owner.submit(page)
    assert next_door.pupils.get().home_code == (CARD if is_shared_too else None)


def test_deleting_an_account_tells_two_classes_with_one_name_apart(owner, oak):
    oak.teacher.classes.create(name="Oak")
    text = owner.get("/teacher/account/delete/").text
    assert "Oak (pupils: 4, join code: " in text
    assert "Oak (pupils: 0, join code: " in text


def test_deleting_an_account_mentions_an_unused_hand_over_code(owner, oak):
    before = owner.get("/teacher/account/delete/")
    assert "hand-over code" not in before.text
    invitations.invite(oak, hands_over=True)
    page = owner.post("/teacher/account/delete/", before.hidden_fields)
    assert (page.status, "hand-over code for Oak has not been used" in page.text) == (409, True)


@pytest.mark.parametrize("poll", ["report/?poll=x", "tablets/?poll=0"])
def test_a_removed_colleagues_open_page_is_sent_away(colleague, oak, poll):
    oak.colleagues.clear()
    page = colleague.get(at(oak, poll), **{"HX-Request": "true"})
    assert (page.status, page.headers["HX-Redirect"]) == (404, "/teacher/")
    assert "no longer shared with you" in colleague.get("/teacher/").text
