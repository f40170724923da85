import time

import pytest
from hypothesis import HealthCheck, settings

from tests.players import Player
from tests.servers import Servers

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def servers(tmp_path):
    with Servers(tmp_path) as started:
        yield started


@pytest.fixture
def wait(monkeypatch):
    """Let minutes pass on the clock that idle limits read."""

    def pass_time(minutes):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + 60 * minutes)

    return pass_time
