import pytest
from django.db import connection


@pytest.fixture
def solves(db, monkeypatch):
    """Each rule set that a view solves ahead, and whether the lock's transaction was open."""
    seen, outside_a_request = [], len(connection.atomic_blocks)

    def note(rules):
        is_locked = len(connection.atomic_blocks) > outside_a_request
        seen.append((rules, "locked" if is_locked else "unlocked"))

    monkeypatch.setattr("play.game.views.solve", note)
    return seen
