"""What a move reads, and what it leaves until the lock is free."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.rules import Rules
from tests.helpers.boards import PAIR


@pytest.mark.parametrize(
    ("fields", "reads"),
    [
        ({}, 4),  # the session, the best score here and in 1.2's counts, and waiting games
        ({"players": 12}, 2),  # the session and waiting games
        (PAIR, 4),  # those, the household and its people
    ],
)
def test_a_move_reads_only_what_its_board_shows(player, fields, reads):
    player.finish_round()
    player.start(**fields)
    with CaptureQueriesContext(connection) as queries:
        player.press("roll-2", htmx=True)
    selects = [each["sql"] for each in queries if each["sql"].startswith("SELECT")]
    assert len([sql for sql in selects if "FOR UPDATE" not in sql]) == reads


@pytest.mark.parametrize(
    ("path", "fields", "solved"),
    [
        ("/new/", {"tiles": 12}, [Rules(12)]),
        ("/new/", {"tiles": 12, "computer": "sharp"}, [Rules(12)]),
        ("/new/", {"tiles": 12, "computer": "gentle"}, []),
        ("/today/", {}, [Rules(9)]),
    ],
)
def test_the_rules_are_solved_ahead_once_the_lock_is_free(
    player, monkeypatch, django_capture_on_commit_callbacks, path, fields, solved
):
    seen = []
    monkeypatch.setattr("play.game.storage.store.solve", seen.append)
    with django_capture_on_commit_callbacks(execute=True):
        player.submit(path, players=1, **fields)
        assert seen == []
    assert seen == solved
