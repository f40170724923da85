from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from play.household.models import Household
from tests.helpers.cast import make_class, signed_in
from tests.helpers.players import Player, Tablet


def first_move(cookie="", **options):
    newcomer = Player(**options)
    newcomer.client.cookies["shutbox_session"] = cookie
    return newcomer.move().status


@pytest.mark.parametrize("cookie", ["", "one-that-was-never-stored"])
def test_an_address_starts_at_most_3000_sessions_in_a_day(db, monkeypatch, cookie):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    regular, oak = Tablet(), make_class("owner", ["Amara"])
    regular.board = "/"
    regular.finish_round()
    prefix = Session.objects.get().pk[:8]
    Session.objects.bulk_create(Session(f"{prefix}{n}", "", now) for n in range(2997))
    assert [Tablet().join(oak.join_code).status, first_move(cookie)] == [200, 200]
    assert [Tablet().join(oak.join_code).status, first_move(cookie)] == [429, 429]
    assert Session.objects.count() == 3000

    assert (regular.start().status, first_move(REMOTE_ADDR="203.0.113.2")) == (200, 200)
    signed_in("owner", regular)
    now += timedelta(days=1)
    assert first_move(cookie) == 200


def test_an_address_makes_at_most_3000_households_in_a_day(db):
    first, last, refused = Player(), Player(), Player()
    first.start(player="Ana")
    origin = Household.objects.get().origin
    Household.objects.bulk_create(Household(origin=origin) for _ in range(2998))
    assert [each.start(player="Ben").status for each in (last, refused, first)] == [200, 429, 200]
    assert Household.objects.count() == 3000
