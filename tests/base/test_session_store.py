"""A wrong clock loses no record and unjoins no tablet."""

from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from play.base.session_store import SessionStore, clock
from tests.helpers.cast import make_class
from tests.helpers.players import Tablet

TODAY = timezone.now


@pytest.fixture
def set_clock(db, monkeypatch):
    monkeypatch.setattr(clock, "last", None)

    def set_to(time, restarts=True):
        monkeypatch.setattr(timezone, "now", lambda: time)
        if restarts:
            clock.resume()
        SessionStore.clear_expired()

    return set_to


@pytest.mark.parametrize("restarts", [True, False])
@pytest.mark.parametrize("wrong", [TODAY() + timedelta(days=400), datetime(2002, 1, 1, tzinfo=UTC)])
def test_sessions_survive_a_wrong_clock_and_its_correction(set_clock, player, wrong, restarts):
    tablet = Tablet()
    tablet.join(make_class("owner", ["Amara"]).join_code)
    player.finish_round()
    record = player.session["record"]
    for time in (wrong, wrong, TODAY()):
        set_clock(time, restarts)
        assert player.session["record"] == record
        assert player.start().status == 200
    assert "Amara" in tablet.get("/join/").text
    lives = {
        round((row.expire_date - TODAY()) / timedelta(days=1)) for row in Session.objects.all()
    }
    assert lives == {365}


def test_a_session_still_expires_after_a_year_of_terms_and_holidays(set_clock, player):
    player.move()
    idle = player.client.session.session_key
    for days in (119, 238, 357, 366):
        assert Session.objects.filter(pk=idle).exists()
        set_clock(TODAY() + timedelta(days=days))
        Tablet().submit("/", action="roll-2")
    assert not Session.objects.filter(pk=idle).exists()


def test_an_expiry_far_ahead_does_not_age_the_others(set_clock, player):
    player.move()
    Session.objects.create(session_key="ahead", expire_date=TODAY() + timedelta(days=800))
    set_clock(TODAY())
    assert "game" in player.session
