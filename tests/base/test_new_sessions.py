from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from play.base import new_sessions
from tests.helpers.cast import make_class, signed_in
from tests.helpers.players import Player, Tablet


def first_move(cookie="", **options):
    newcomer = Player(**options)
    newcomer.client.cookies["shutbox_session"] = cookie
    return newcomer.move().status


@pytest.mark.parametrize("cookie", ["", "one-that-was-never-stored"])
def test_an_address_starts_only_so_many_in_a_day(db, monkeypatch, cookie):
    monkeypatch.setattr(new_sessions, "MOST_A_DAY", 3)
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    regular, oak = Tablet(), make_class("owner", ["Amara"])
    regular.board = "/"
    regular.finish_round()
    assert [Tablet().join(oak.join_code).status, first_move(cookie)] == [200, 200]
    assert [Tablet().join(oak.join_code).status, first_move(cookie)] == [429, 429]
    assert Session.objects.count() == 3

    assert (regular.start().status, first_move(REMOTE_ADDR="203.0.113.2")) == (200, 200)
    signed_in("owner", regular)
    now += timedelta(days=1)
    assert first_move(cookie) == 200
