"""Every classroom route, as its owner, another teacher, a joined tablet and a stranger."""

import pytest
from django.core import serializers
from django.urls import URLResolver, get_resolver, reverse

from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer
from tests.classroom.cast import NAMES, signed_in
from tests.players import Tablet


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


@pytest.fixture
def visit(oak, pupils, tablet):
    tablet.choose(pupils[0].pk)
    tablet.answer_wrongly()
    ids = {"class_id": oak.pk, "pupil_id": pupils[0].pk, "turn_id": PupilTurn.objects.get().pk}
    form = {"name": "Changed", "list": "Amara", "to": pupils[1].pk, "task": "game"}

    def get_and_post(browser, name):
        path = reverse(name, kwargs={key: ids[key] for key in ROUTES[name]})
        return [browser.get(path), browser.post(path, form)]

    return get_and_post


def stored(oak):
    return serializers.serialize(
        "json",
        [
            *Classroom.objects.filter(teacher=oak.teacher_id),
            *(row for model in (Pupil, PupilTurn, RecordedAnswer) for row in model.objects.all()),
        ],
    )


def shows_a_name(pages):
    return any(name in page.html for page in pages for name in NAMES)


def test_every_route_is_found_under_a_name_of_its_own():
    assert len(ROUTES) == len(FOUND)
    assert {"teacher", "class", "report", "class-list", "class-play"} <= ROUTES.keys()


@pytest.mark.parametrize("route", sorted(ROUTES.keys() - OPEN_TO_ALL - ON_A_TABLET))
def test_the_owner_reaches_it(visit, owner, route):
    pages = visit(owner, route)
    assert 200 in [page.status for page in pages]
    assert "Already signed up" not in pages[0].text
    assert all("no-store" in page.headers["Cache-Control"] for page in pages if page.status == 200)


@pytest.mark.parametrize("route", sorted(ROUTES))
@pytest.mark.parametrize("who", ["stranger", "another teacher", "another class's tablet"])
def test_outsiders_see_no_name_and_change_nothing(visit, oak, other_class, route, who):
    browser = Tablet()
    if who == "another teacher":
        signed_in("other", browser)
    elif who == "another class's tablet":
        browser.join(other_class.join_code)
    if route == "delete-account":
        other_class.pupils.all().delete()  # their own, which they are entitled to remove
    before = stored(oak)
    pages = visit(browser, route)
    assert not shows_a_name(pages)
    assert oak.join_code[:4] + "-" not in "".join(page.text for page in pages)
    assert stored(oak) == before


@pytest.mark.parametrize("route", sorted(ROUTES))
def test_a_joined_tablet_sees_names_on_its_own_pages_only(visit, oak, tablet, route):
    before = stored(oak)
    pages = visit(tablet, route)
    assert route in ON_A_TABLET or not shows_a_name(pages)
    assert route in ON_A_TABLET or stored(oak) == before


@pytest.mark.parametrize("route", sorted(ON_A_TABLET))
def test_the_owner_is_not_a_tablet(visit, owner, route):
    assert not shows_a_name(visit(owner, route))


def test_a_teacher_cannot_reach_across_from_their_own_class(visit, oak, pupils, other_class):
    other, turn = signed_in("other"), PupilTurn.objects.get()
    own = f"/teacher/classes/{other_class.pk}"
    assert other.get(f"{own}/report/?pupil={pupils[0].pk}").status == 404
    assert other.get(f"{own}/pupils/{pupils[0].pk}/").status == 404
    zed = other_class.pupils.get().pk
    assert other.post(f"{own}/turns/{turn.pk}/move/", {"to": zed}).status == 404
    move = f"/teacher/classes/{oak.pk}/turns/{turn.pk}/move/"
    assert signed_in("owner").post(move, {"to": zed}).status == 404
