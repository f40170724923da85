"""Unfinished games that another has replaced. They wait in the household, newest first."""

from dataclasses import replace
from datetime import datetime

from django.db.models import QuerySet
from django.http import HttpRequest

from play.game.session import CODEC, GameSession
from play.household import days
from play.household.cookie import household_of, household_to_keep_in, in_household
from play.household.models import UnfinishedGame
from play.household.people import Family

_GIVEN_UP_KEPT_AMONG = 5


def rows(request: HttpRequest, on_the_box: GameSession) -> QuerySet[UnfinishedGame]:
    """The games that are waiting. The one on the box is left out, though it may have a copy."""
    return UnfinishedGame.objects.filter(in_household(request)).exclude(game_id=on_the_box.id)


def load(
    request: HttpRequest, on_the_box: GameSession
) -> list[tuple[GameSession, datetime | None]]:
    """Each game, with when it was left, if that is known."""
    family = Family(household_of(request))
    return [
        (state.among(family), row.left_at)
        for row in rows(request, on_the_box)
        if (state := CODEC.decode(row.state))
    ]


def add(request: HttpRequest, state: GameSession) -> None:
    """Let a game wait, if it is under way. Older rounds that were given up for new dice go."""
    if not state.game.is_under_way:
        return
    waiting = household_to_keep_in(request).unfinished_games
    remove(request, state)
    waiting.create(
        game_id=state.id,
        state=CODEC.encode(replace(state, last_game=None)),
        was_given_up=state.was_given_up,
        left_at=days.now(),
    )
    newest = list(waiting.values_list("pk", flat=True)[:_GIVEN_UP_KEPT_AMONG])
    waiting.filter(was_given_up=True).exclude(pk__in=newest).delete()


def remove(request: HttpRequest, state: GameSession) -> None:
    UnfinishedGame.objects.filter(in_household(request), game_id=state.id).delete()
