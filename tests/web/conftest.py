import time
from datetime import UTC, datetime

import pytest


@pytest.fixture
def deal(monkeypatch):
    """Choose the dice that the server will draw, as if by chance."""

    def choose(code):
        for module in ("sitting", "commands", "new_game"):
            monkeypatch.setattr(f"play.web.game.{module}.new_code", lambda: code)

    return choose


@pytest.fixture
def clock(monkeypatch):
    def set_to(moment):
        seconds = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()
        monkeypatch.setattr(time, "time", lambda: seconds)

    return set_to
