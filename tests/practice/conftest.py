import pytest

from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Tablet


@pytest.fixture
def tablet(db, monkeypatch):
    monkeypatch.setattr("play.practice.turn.new_code", lambda: ORDINARY)
    return Tablet()
