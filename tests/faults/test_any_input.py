"""Arbitrary forms, addresses and cookies, thrown at every route: never a 500."""

import re
import unicodedata
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver
from hypothesis import example, given, settings
from hypothesis import strategies as st

from play.classroom.models import HOME_CODE_LENGTH, PupilTurn
from play.household.models import ChildsBox
from tests.classroom.lists.test_reading_lists import PIECES
from tests.helpers.cast import make_class, signed_in
from tests.helpers.players import Tablet

FIELDS = (
    "action tile number tiles players player dice code length one_die per_roll score open total "
    "task target level whiteboard username password password1 password2 old_password time_zone "
    "new_password1 name list order is-0 to period pupil poll page show hindsight end_match "
    "adds again aloud answer asked bring columns day facts file from_link guessed helped "
    "invitation layout leave_out mix month newest next only_class open_sheet previewed "
    "remove seat set shape sheet sheet_name sheet_text shown stamp step sure then turn was ways "
    "keep-0 keep-1 keep-titles only-0 only-1 rows accents added accept column-0 column-1 "
    "boxes_a_turn empty group paused support first_die second_die real_dice tile_2 animal delete"
)
ACTIONS = (
    "roll-1 roll-2 shut take-back retry retry-from:1 retry-from:x new-dice next-round own-dice "
    "switch switch-anyway combinations hide-combinations board pick:1+x pick: digit:7 digit:x "
    "number stuck help still-here next-pupil ask-next-pupil carry-on:0 carry-on:x last-game "
    "layout another-box faces faces:1"
)
WITH_MOST_TO_GET_WRONG = r"/|/(new|odds|review)/|.*/(play|list|save)/"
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
    "group",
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


every_route = pytest.mark.parametrize("route", list(routes(get_resolver().url_patterns)))


def visitor_and_path(route):
    """Return a browser that may use this route and has play under way, and the route's path."""
    classroom = make_class("owner", ["Amara", "Ben"])
    pupil, tablet, teacher = classroom.pupils.first(), Tablet(), signed_in("owner")
    tablet.join(classroom.join_code)
    tablet.choose(pupil.pk)
    teacher.begin("task=game&level=own")
    teacher.submit("/", action="roll-2")
    if route.startswith("/my-box/<"):
        teacher.post("/my-box/", {"name": "Kit"})
        teacher.post(f"/my-box/{ChildsBox.objects.get().pk}/open/")
        return teacher, route.replace("<int:pk>", str(ChildsBox.objects.get().pk))
    ids = {
        "class_id": classroom.pk,
        "pupil_id": pupil.pk,
        "turn_id": PupilTurn.objects.get().pk,
        "colleague_id": classroom.teacher_id,
    }
    path = re.sub(r"<int:(\w+)>", lambda id: str(ids[id[1]]), route)
    if route.startswith("/home/"):
        code = "A" * HOME_CODE_LENGTH
        classroom.pupils.filter(pk=pupil.pk).update(home_code=code)
        tablet.submit(f"/home/{code}/")
        return tablet, path.replace("<str:code>", code)
    return tablet if route.startswith("/join/") else teacher, path


@every_route
def test_nothing_gives_a_500(db, route):
    browser, real_path = visitor_and_path(route)
    impossible_path = re.sub(r"<int:\w+>", str(10**30), route)
    key = browser.client.session.session_key
    current = list(browser.get(real_path).hidden_fields.items())

    @settings(max_examples=60 if re.fullmatch(WITH_MOST_TO_GET_WRONG, route) else 15)
    @given(
        fields, fields, st.sampled_from(ACTIONS.split()), cookies, st.booleans(), st.integers(0, 9)
    )
    @example([], [], "roll-1", None, False, 0)
    def check(query, form, action, cookie, htmx, luck):
        address = f"{real_path if luck else impossible_path}?{urlencode(query)}"
        headers = {"HX-Request": "true"} if htmx else {}
        if cookie is not None:
            headers["Cookie"] = f"shutbox_session={cookie}; shutbox_csrf={cookie}"
        with transaction.atomic():
            browser.client.cookies["shutbox_session"] = key
            assert browser.get(address, **headers).status < 500
            body = [*current, ("action", action), *form]
            assert browser.post(address, body, **headers).status < 500
            transaction.set_rollback(True)

    check()


@every_route
def test_no_long_text_is_normalised(db, monkeypatch, route):
    """Normalising takes time with the square of a run of accents."""
    browser, path = visitor_and_path(route)
    accents, normalize = "a" + "\u0301\u0316" * 300, unicodedata.normalize

    def only_short(form, text):
        assert len(text) < len(accents)
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", only_short)
    page = browser.get(path)
    typed = {name: accents for name in page.values("name") if name not in page.hidden_fields}
    assert browser.get(f"{path}?{urlencode(dict.fromkeys(FIELDS.split(), accents))}").status < 500
    assert browser.post(path, page.hidden_fields | typed).status < 500
