"""The game's limits in docs/family.md and docs/hosting.md, each from both sides."""

import pytest


@pytest.mark.parametrize(("length", "status"), [(30, 200), (31, 422)])
def test_a_name_has_30_characters(player, length, status):
    assert player.start(players=2, player=["x" * length, "Ben"]).status == status


@pytest.mark.parametrize(("players", "status"), [(12, 200), (13, 422)])
def test_a_game_has_twelve_players(player, players, status):
    assert player.start(players=players).status == status


@pytest.mark.parametrize(("size", "is_refused"), [(2_000_000, False), (2_000_001, True)])
def test_a_form_can_be_2_mb(player, size, is_refused):
    page = player.post("/new/", {"padding": "x" * (size - len("padding="))})
    assert (page.status == 413) == is_refused
