"""What the last teacher of a class may still know or see."""

import pytest

from play.classroom.classes import invitations
from play.classroom.models import Classroom
from tests.helpers.cast import at, signed_in_unseen

OFFER = "Make a new join code"


@pytest.mark.parametrize(("answer", "is_kept"), [("code/new/", False), ("code/keep/", True)])
def test_a_hand_over_offers_a_new_join_code_until_answered(oak, other_class, answer, is_kept):
    heir, code = signed_in_unseen("other"), invitations.invite(oak, hands_over=True).code
    assert OFFER in heir.post("/teacher/invitation/", {"code": code}).text
    assert OFFER in heir.get(at(oak)).text
    heir.post(at(oak, answer))
    assert OFFER not in heir.get(at(oak)).text
    assert (Classroom.objects.get(pk=oak.pk).join_code == oak.join_code) == is_kept


def test_an_inherited_class_offers_a_new_join_code(owner, colleague, oak):
    assert OFFER not in colleague.get(at(oak)).text
    owner.post("/teacher/account/delete/")
    assert OFFER in colleague.get(at(oak)).text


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
