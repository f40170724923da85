from datetime import timedelta

import pytest
from django.utils import timezone

from tests.helpers.cast import NAMES, make_class, make_teacher, signed_in_unseen
from tests.helpers.players import Tablet


@pytest.fixture
def oak(db):
    return make_class("owner", NAMES)


@pytest.fixture
def pupils(oak):
    return oak.register()


@pytest.fixture
def owner(oak):
    return signed_in_unseen("owner")


@pytest.fixture
def colleague(oak):
    oak.colleagues.add(make_teacher("colleague"))
    return signed_in_unseen("colleague")


@pytest.fixture
def next_door(oak):
    return oak.teacher.classes.create(name="Elm")


@pytest.fixture
def other_class(db):
    return make_class("other", ["Zed"])


@pytest.fixture
def tablet(oak):
    joined = Tablet()
    joined.join(oak.join_code)
    return joined


@pytest.fixture
def later(monkeypatch, wait):
    """Let minutes pass, on Django's clock too."""

    def pass_time(minutes):
        wait(minutes)
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(minutes=minutes))

    return pass_time
