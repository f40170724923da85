"""Every classroom route, as its owner, a colleague, a tablet, a home card and each outsider."""

from collections import defaultdict
from itertools import chain, product

import pytest
from django.core import serializers
from django.urls import URLResolver, get_resolver, reverse

from play.classroom.models import (
    HOME_CODE_LENGTH,
    Classroom,
    Invitation,
    Pupil,
    PupilTurn,
    RecordedAnswer,
)
from play.rules.codes import spell_code
from tests.helpers.cast import NAMES, at, make_teacher, signed_in_unseen
from tests.helpers.players import Tablet
from tests.helpers.undoing import undone
from tests.helpers.visits import Cast, Visit, visits_for

pytestmark = pytest.mark.slow


def routes_in(patterns, prefix="", ids=()):
    for route in patterns:
        path, wanted = f"{prefix}{route.pattern}", (*ids, *route.pattern.converters)
        if isinstance(route, URLResolver):
            yield from routes_in(route.url_patterns, path, wanted)
        elif path.startswith(("teacher/", "join/")) or "classroom" in route.callback.__module__:
            yield route.name, path, wanted


FOUND = list(routes_in(get_resolver().url_patterns))
ROUTES = {name: wanted for name, _, wanted in FOUND}
OPEN_TO_ALL = {"sign-up", "sign-in", "sign-out"}
ON_A_TABLET = {name for name, path, _ in FOUND if path.startswith("join/")}
AT_HOME = {name for name, path, _ in FOUND if path.startswith("home/")}
FOR_TEACHERS = sorted(ROUTES.keys() - OPEN_TO_ALL - ON_A_TABLET - AT_HOME)
HOME_CODES = [letter * HOME_CODE_LENGTH for letter in "ABCD"]  # of each pupil
GUESSED_CODE = "Z" * HOME_CODE_LENGTH


@pytest.fixture
def cast(oak, pupils, tablet, colleague, next_door, settings):
    settings.PUBLIC_URL = "https://box.example"
    for pupil, code in zip(pupils, HOME_CODES, strict=True):
        oak.pupils.filter(pk=pupil.pk).update(home_code=code)
    next_door.colleagues.set(oak.colleagues.all())
    tablet.post(f"/join/pupils/{pupils[0].pk}/")
    tablet.answer_wrongly()
    return Cast(oak, pupils, PupilTurn.objects.get(), oak.colleagues.get(), next_door)


@pytest.fixture
def visits(cast):
    return defaultdict(Visit, visits_for(cast))


@pytest.fixture
def visit(cast, visits):
    usual_form = {"name": "Changed", "list": "Amara", "to": cast.pupils[1].pk, "task": "game"}
    usual_ids = {
        "class_id": cast.classroom.pk,
        "pupil_id": cast.pupils[0].pk,
        "turn_id": cast.turn.pk,
    }

    def get_and_post(browser, name, code=GUESSED_CODE):
        wanted = visits[name]
        ids = usual_ids | {"code": code} | (wanted.ids or {})
        path = reverse(name, kwargs={key: ids[key] for key in ROUTES[name]})
        form = usual_form | (wanted.form or {})
        address = f"{path}?{wanted.query}"
        return [browser.get(address), browser.post(address, form)]

    return get_and_post


def stored(oak):
    """The stored rows, sorted because PostgreSQL moves a row when it is updated."""
    classes = Classroom.objects.filter(teacher=oak.teacher_id).order_by("pk")
    rest = (
        model.objects.order_by("pk") for model in (Pupil, PupilTurn, RecordedAnswer, Invitation)
    )
    return serializers.serialize("json", chain(classes, *rest))


def shows(secret, pages):
    return any(secret in page.html for page in pages)


def shows_a_name(pages):
    return any(shows(name, pages) for name in NAMES)


def test_every_route_is_found_under_a_name_of_its_own():
    assert len(ROUTES) == len(FOUND)
    assert {"teacher", "class", "report", "class-list", "class-play"} <= ROUTES.keys()


def test_the_owner_reaches_each_route(visit, owner, subtests):
    for route in FOR_TEACHERS:
        with subtests.test(route), undone(owner):
            pages = visit(owner, route)
            shown = [page for page in pages if page.status == 200]
            assert shown
            assert "Already signed up" not in pages[0].html
            assert all("no-store" in page.headers["Cache-Control"] for page in shown)


def test_a_colleague_reaches_all_but_the_owners_routes(visit, visits, oak, colleague, subtests):
    before = stored(oak)
    for route in FOR_TEACHERS:
        with subtests.test(route), undone(colleague):
            statuses = [page.status for page in visit(colleague, route)]
            if visits[route].is_for_the_owner:
                assert 403 in statuses
                assert stored(oak) == before
            else:
                assert 200 in statuses
                assert not {403, 404} & set(statuses)


@pytest.fixture
def outsiders(oak, other_class):
    other_class.pupils.all().delete()  # their teacher is entitled to remove them
    other_tablet, leaver = Tablet(), make_teacher("leaver")
    other_tablet.join(other_class.join_code)
    oak.colleagues.add(leaver)
    removed = signed_in_unseen("leaver")
    assert "Amara" in removed.get(at(oak)).text
    oak.colleagues.remove(leaver)
    return {
        "a stranger": Tablet(),
        "another class's tablet": other_tablet,
        "another teacher": signed_in_unseen("other"),
        "a removed colleague": removed,
    }


def test_outsiders_see_no_name_and_change_nothing(visit, oak, outsiders, subtests):
    before = stored(oak)
    secrets = [*NAMES, *HOME_CODES, spell_code(oak.join_code), str(Invitation.objects.get())]
    for route, (who, browser) in product(ROUTES, outsiders.items()):
        with subtests.test(route, who=who), undone(browser):
            pages = visit(browser, route)
            assert [secret for secret in secrets if shows(secret, pages)] == []
            assert stored(oak) == before


def test_a_joined_tablet_sees_names_on_its_own_pages_only(visit, oak, tablet, subtests):
    before = stored(oak)
    for route in ROUTES:
        with subtests.test(route), undone(tablet):
            pages = visit(tablet, route)
            assert route in ON_A_TABLET or not shows_a_name(pages)
            assert not any(shows(code, pages) for code in HOME_CODES)
            assert route in ON_A_TABLET or stored(oak) == before


def test_a_home_card_sees_its_own_child_on_its_own_pages_only(visit, oak, subtests):
    (name, *classmates), (code, *other_codes) = NAMES, HOME_CODES
    secrets = [*classmates, *other_codes, oak.join_code, spell_code(oak.join_code)]
    family = Tablet()
    assert name in family.submit(f"/home/{code}/").text
    before = stored(oak)
    for route in ROUTES:
        with subtests.test(route), undone(family):
            pages = visit(family, route, code)
            assert [secret for secret in secrets if shows(secret, pages)] == []
            if route in AT_HOME:
                assert pages[0].status == 200
            else:
                assert not shows(name, pages)
                assert stored(oak) == before


@pytest.mark.parametrize("route", sorted(AT_HOME))
def test_a_cancelled_card_sees_nothing(visit, oak, owner, route):
    family = Tablet()
    family.submit(f"/home/{HOME_CODES[0]}/")
    owner.submit(at(oak, "home-cards/cancel/"))
    pages = visit(family, route, HOME_CODES[0])
    assert not shows_a_name(pages)
    assert pages[0].status == 404


@pytest.mark.parametrize("route", sorted(ON_A_TABLET))
def test_the_owner_is_not_a_tablet(visit, owner, route):
    assert not shows_a_name(visit(owner, route))


def test_a_teacher_cannot_reach_across_from_their_own_class(visit, oak, pupils, other_class):
    other, turn = signed_in_unseen("other"), PupilTurn.objects.get()
    own = f"/teacher/classes/{other_class.pk}"
    assert other.get(f"{own}/report/?pupil={pupils[0].pk}").status == 404
    assert other.get(f"{own}/pupils/{pupils[0].pk}/").status == 404
    assert other.post(f"{own}/turns/{turn.pk}/delete/").status == 404
    assert "no task was set" in other.post(f"{own}/pupils/task/", {"pupil": pupils[0].pk}).text
    for page in ("check", "move", "delete"):
        assert other.post(f"{own}/pupils/{page}/", {"pupil": pupils[0].pk}).status == 422
    assert other.post(f"{own}/group/", {"name": "Red", "pupil": pupils[0].pk}).status == 422
    for page in ("home-cards", "home-cards/cancel"):
        assert other.post(f"{own}/{page}/?pupil={pupils[0].pk}").status == 404
    other.post(f"{own}/away/", {"pupil": pupils[0].pk})
    assert not oak.pupils.exclude(away_on=None).exists()
    zed = other_class.pupils.get().pk
    assert other.post(f"{own}/turns/{turn.pk}/move/", {"to": zed}).status == 404
    move = f"/teacher/classes/{oak.pk}/turns/{turn.pk}/move/"
    assert signed_in_unseen("owner").post(move, {"to": zed}).status == 404
