"""The lengths of time in docs/hosting.md."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from shutbox_site import environment


def test_the_sweep_can_be_a_year_apart(monkeypatch):
    monkeypatch.setenv("SHUTBOX_SWEEP_SECONDS", "31536000")
    assert environment.seconds("SHUTBOX_SWEEP_SECONDS", 1) == 31_536_000
    monkeypatch.setenv("SHUTBOX_SWEEP_SECONDS", "31536001")
    with pytest.raises(ImproperlyConfigured):
        environment.seconds("SHUTBOX_SWEEP_SECONDS", 1)


def test_the_sweep_is_hourly_by_default(settings):
    assert settings.SWEEP_SECONDS == 3600


def test_a_session_lasts_a_year(player):
    player.press("roll-2")
    assert player.client.session.get_expiry_age() == 31_536_000
