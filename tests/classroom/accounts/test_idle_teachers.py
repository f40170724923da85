"""An idle sign-out says so, is final, and leads back to the page."""

import pytest

from tests.helpers.cast import PASSWORD, at
from tests.helpers.players import Tablet

TIMED_OUT = "You were signed out after 30 idle minutes"


def sign_in_here(browser, username="owner"):
    form = browser.page.having(tag="form")[-1]
    return browser.post(form["action"], {"username": username, "password": PASSWORD})


def test_a_time_out_is_explained_and_signing_in_returns_to_the_page(owner, oak, wait):
    wait(31)
    assert TIMED_OUT in owner.get(at(oak, "report/?period=all")).text
    owner.post(owner.page.having(tag="form")[-1]["action"], {"username": "owner", "password": "x"})
    assert "All time" in sign_in_here(owner).text
    assert owner.path == at(oak, "report/")
    assert TIMED_OUT not in owner.post("/teacher/sign-out/").text


def test_a_poll_returns_to_its_page_and_not_its_fragment(owner, oak, wait):
    wait(31)
    headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{at(oak, 'code/')}"}
    way_out = owner.get(at(oak, "tablets/?poll=0"), **headers).headers["HX-Redirect"]
    assert TIMED_OUT in owner.get(way_out).text
    sign_in_here(owner)
    assert owner.path == at(oak, "code/")


def test_a_late_post_is_said_to_be_lost(owner, oak, wait):
    wait(31)
    path = at(oak, "rename/")
    assert "not saved" in owner.post(path, {"name": "Elm"}, Referer=f"http://testserver{path}").text
    assert sign_in_here(owner).having(name="name", value="Oak")
    assert owner.path == path


def test_a_stranger_is_not_told_of_a_time_out(oak):
    assert TIMED_OUT not in Tablet().get(at(oak)).text


def test_the_next_teacher_is_not_led_to_the_last_ones_class(owner, oak, other_class, wait):
    wait(31)
    owner.get(at(oak))
    assert sign_in_here(owner, "other").status == 200
    assert owner.path == "/teacher/"


@pytest.mark.parametrize(
    "elsewhere", ["//example.org/teacher/", "http://example.org/teacher/", "/teacher/\\x", "/new/"]
)
def test_signing_in_leads_only_to_a_teachers_page_here(oak, elsewhere):
    form = {"username": "owner", "password": PASSWORD}
    response = Tablet().client.post("/teacher/sign-in/", form, query_params={"next": elsewhere})
    assert response["Location"] == "/teacher/"


@pytest.mark.parametrize(("is_noticed", "minutes_back"), [(False, 24 * 60), (True, 20)])
def test_the_clock_going_back_signs_nobody_in_again(owner, wait, is_noticed, minutes_back):
    wait(31)
    if is_noticed:
        owner.get("/teacher/")
    wait(-minutes_back)
    assert TIMED_OUT in owner.get("/teacher/").text


@pytest.mark.parametrize("stored", [None, [], {"version": 2, "seen_at": 0}, {"version": 1}])
def test_an_unreadable_session_key_gives_no_role(owner, tablet, oak, stored):
    owner.change_session(teacher=stored)
    tablet.change_session(joined=stored and stored | {"code": oak.join_code, "version": 2})
    assert "Amara" not in owner.get(at(oak)).text + tablet.get("/join/").text
    assert (owner.page.status, tablet.page.status) == (200, 200)
