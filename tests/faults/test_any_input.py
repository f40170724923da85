"""Arbitrary forms, addresses and cookies, thrown at every route: never a 500."""

import re
import unicodedata
from random import Random
from urllib.parse import urlencode

import pytest
from django.urls import URLResolver, get_resolver

from play.classroom.models import HOME_CODE_LENGTH
from play.household.models import ChildsBox
from tests.classroom.lists.test_reading_lists import PIECES
from tests.helpers.cast import make_class, signed_in
from tests.helpers.players import Tablet
from tests.helpers.undoing import undone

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
# ASCII, Latin-1, the alphabets of the world, and everything after the surrogates.
ANY_CHARACTER = [range(128), range(256), range(0xD800), range(0xE000, 0x110000)]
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


def some_text(random, alphabet=ANY_CHARACTER):
    return "".join(chr(random.choice(random.choice(alphabet))) for _ in range(random.randrange(46)))


def some_fields(random):
    def value():
        pasted = "".join(random.choices(PIECES, k=random.randrange(13)))
        return random.choice([random.choice(AWKWARD), some_text(random), pasted])

    return [(name, value()) for name in random.choices(FIELDS.split(), k=random.randrange(7))]


def routes(patterns, prefix="/"):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


ROUTES = list(routes(get_resolver().url_patterns))
in_four_parts = pytest.mark.parametrize("part", range(4))  # so that processes can share them


@pytest.fixture
def visitor_and_path(db):
    """For a route, a browser that may use it and has play under way, and the route's path."""
    classroom, code = make_class("owner", ["Amara", "Ben"]), "A" * HOME_CODE_LENGTH
    (pupil, at_home), teacher = classroom.register(), signed_in("owner")
    classroom.pupils.filter(pk=at_home.pk).update(home_code=code)
    browsers = {"join": Tablet(), "home": Tablet(), "my-box": Tablet()}
    browsers["join"].join(classroom.join_code)
    browsers["join"].choose(pupil.pk)
    browsers["home"].submit(f"/home/{code}/")
    browsers["my-box"].post("/my-box/", {"name": "Kit"})
    browsers["my-box"].post(f"/my-box/{ChildsBox.objects.get().pk}/open/")
    teacher.begin("task=game&level=own")
    teacher.submit("/", action="roll-2")
    ids = {
        "class_id": classroom.pk,
        "pupil_id": pupil.pk,
        "turn_id": pupil.turns.get().pk,
        "colleague_id": classroom.teacher_id,
        "pk": ChildsBox.objects.get().pk,
        "code": code,
    }

    def choose(route):
        path = re.sub(r"<\w+:(\w+)>", lambda gap: str(ids.get(gap[1], gap[0])), route)
        return browsers.get(route.split("/")[1], teacher), path

    return choose


def throw_things_at(browser, route, real_path):
    random, impossible_path = Random(route), re.sub(r"<int:\w+>", str(10**30), route)
    current = list(browser.get(real_path).hidden_fields.items())
    for number in range(60 if re.fullmatch(WITH_MOST_TO_GET_WRONG, route) else 15):
        address = f"{real_path if number else impossible_path}?{urlencode(some_fields(random))}"
        body = [*current, ("action", random.choice(ACTIONS.split())), *some_fields(random)]
        headers = random.choice([{}, {"HX-Request": "true"}])
        if random.random() < 0.25:
            cookie = some_text(random, [range(256)])
            headers["Cookie"] = f"shutbox_session={cookie}; shutbox_csrf={cookie}"
        with undone(browser):
            assert browser.get(address, **headers).status < 500, address
            assert browser.post(address, body, **headers).status < 500, (address, body)


@in_four_parts
def test_nothing_gives_a_500(visitor_and_path, subtests, part):
    for route in ROUTES[part::4]:
        browser, path = visitor_and_path(route)
        with subtests.test(route), undone(browser):
            throw_things_at(browser, route, path)


def test_no_long_text_is_normalised(visitor_and_path, monkeypatch, subtests):
    """Normalising takes time with the square of a run of accents."""
    accents, normalize = "a" + "\u0301\u0316" * 120, unicodedata.normalize
    query = urlencode(dict.fromkeys(FIELDS.split(), accents))

    def only_short(form, text):
        assert len(text) < len(accents)
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", only_short)
    for route in ROUTES:
        browser, path = visitor_and_path(route)
        with subtests.test(route), undone(browser):
            page = browser.get(path)
            typed = dict.fromkeys(set(page.values("name")) - set(page.hidden_fields), accents)
            assert browser.get(f"{path}?{query}").status < 500
            assert browser.post(path, page.hidden_fields | typed).status < 500
