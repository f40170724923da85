"""Arbitrary forms, addresses and cookies, thrown at every route: never a 500."""

import re
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver
from hypothesis import given, settings
from hypothesis import strategies as st

from play.classroom.models import PupilTurn
from tests.classroom.cast import signed_in
from tests.classroom.conftest import make_class
from tests.classroom.test_reading_lists import PIECES
from tests.players import Tablet

FIELDS = (
    "action tile number tiles players player dice code length one_die per_roll score open total "
    "task target level whiteboard username password password1 password2 old_password time_zone "
    "new_password1 name list order is-0 to period pupil poll page show hindsight end_match"
)
ACTIONS = (
    "roll-1 roll-2 shut take-back retry retry-from:1 retry-from:x new-dice next-round own-dice "
    "switch switch-anyway combinations hide-combinations board pick:1+x pick: digit:7 digit:x "
    "number stuck help still-here next-pupil"
)
AWKWARD = [
    "",
    "0",
    "1",
    "2",
    "9",
    "12",
    "-1",
    "1,2",
    "²",
    "٣",
    "\0",
    "9" * 30,
    "make",
    "game",
    "all",
]
values = st.one_of(
    st.sampled_from(AWKWARD),
    st.text(max_size=45),
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
)
fields = st.lists(st.tuples(st.sampled_from(FIELDS.split()), values), max_size=6)
cookies = st.one_of(st.none(), st.none(), st.none(), st.text(st.characters(codec="latin-1")))


def routes(patterns, prefix="/"):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


@pytest.mark.parametrize("route", list(routes(get_resolver().url_patterns)))
def test_nothing_gives_a_500(db, route):
    classroom = make_class("owner", ["Amara", "Ben"])
    pupil, tablet, teacher = classroom.pupils.first(), Tablet(), signed_in("owner")
    tablet.join(classroom.join_code)
    tablet.choose(pupil.pk)
    teacher.begin("task=game&level=own")
    teacher.submit("/", action="roll-2")
    browser = tablet if route.startswith("/join/") else teacher
    key = browser.client.session.session_key
    ids = {"class_id": classroom.pk, "pupil_id": pupil.pk, "turn_id": PupilTurn.objects.get().pk}

    @settings(max_examples=60)
    @given(
        fields, fields, st.sampled_from(ACTIONS.split()), cookies, st.booleans(), st.integers(0, 9)
    )
    def check(query, form, action, cookie, htmx, luck):
        path = re.sub(r"<int:(\w+)>", lambda id: str(ids[id[1]] if luck else 10**30), route)
        headers = {"HX-Request": "true"} if htmx else {}
        if cookie is not None:
            headers["Cookie"] = f"shutbox_session={cookie}; shutbox_csrf={cookie}"
        with transaction.atomic():
            browser.client.cookies["shutbox_session"] = key
            current = list(browser.get(path).hidden_fields.items())
            address = f"{path}?{urlencode(query)}"
            assert browser.get(address, **headers).status < 500
            body = [*current, ("action", action), *form]
            assert browser.post(address, body, **headers).status < 500
            transaction.set_rollback(True)

    check()
