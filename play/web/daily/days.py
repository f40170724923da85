"""Which day it is for a player, and that day's dice."""

import time
from datetime import UTC, date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

from play.rules import Game, Setup

ZONE_COOKIE = "shutbox_zone"  # set by static/js/today.js
# Friends compare across copies and versions, so the code of a day must never change.
# No typed code has a colon, so nobody can try a day's dice early.
_CODE_PREFIX = "day:"
_known_zones = cache(available_timezones)


def today(request: HttpRequest) -> date:
    name = request.COOKIES.get(ZONE_COOKIE, "")
    zone = ZoneInfo(name) if name in _known_zones() else UTC
    return datetime.fromtimestamp(time.time(), zone).date()


def game_for(day: date) -> Game:
    return Game(Setup(), f"{_CODE_PREFIX}{day.isoformat()}")


def day_of(game: Game) -> date | None:
    """None for a game on ordinary dice."""
    if not game.code.startswith(_CODE_PREFIX):
        return None
    return date.fromisoformat(game.code.removeprefix(_CODE_PREFIX))
