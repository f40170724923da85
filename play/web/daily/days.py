"""Which day it is for a player, that day's dice, and a year of first tries against par."""

import time
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from play.base import earlier_formats
from play.base.sessions import Codec, store_as_text
from play.rules import Game, Setup

ZONE_COOKIE = "shutbox_zone"  # set by static/js/today.js
# Friends compare across copies and versions, so the code of a day must never change.
# No typed code has a colon, so nobody can try a day's dice early.
_CODE_PREFIX = "day:"
_known_zones = cache(available_timezones)

KEY = "days"
MOST_DAYS = 366
_DAY = timedelta(days=1)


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


class Result(NamedTuple):
    score: int
    par: int

    @property
    def over_par(self) -> int:
        return self.score - self.par


@dataclass(frozen=True)
class DayHistory:
    days: dict[date, Result | None] = field(default_factory=dict)  # None: begun, not finished
    earlier_run: int = 0  # the run that ended on the eve of the oldest of `days`

    def with_day(self, day: date, result: Result | None) -> "DayHistory":
        every_day = DayHistory(self.days | {day: result}, self.earlier_run)
        # Counted from this day, so that a clock that was once years ahead does not shut it out.
        kept = {d: r for d, r in every_day.days.items() if abs(day - d).days < MOST_DAYS}
        return DayHistory(kept, every_day._run_ending(min(kept) - _DAY))

    def run(self, today: date) -> int:
        """A run is not broken until a whole day has gone by."""
        return self._run_ending(today) or self._run_ending(today - _DAY)

    def _run_ending(self, day: date) -> int:
        length = 0
        while self.days.get(day):
            length, day = length + 1, day - _DAY
        reaches_the_oldest = day + _DAY == min(self.days, default=None)
        return length + self.earlier_run if reaches_the_oldest else length


def _write_days(days: dict[date, Result | None]) -> str:
    """The first date, then a word a day, such as "2026-03-01 17:9 - ? 0:0"."""
    first, words = min(days), {day: ":".join(map(str, days[day] or "?")) for day in days}
    span = (first + n * _DAY for n in range((max(days) - first).days + 1))
    return " ".join([str(first), *(words.get(day, "-") for day in span)])


def _read_days(text: str) -> dict[date, Result | None]:
    first, *words = text.split()
    span = ((date.fromisoformat(first) + n * _DAY, word) for n, word in enumerate(words))
    return {
        day: None if word == "?" else Result(*map(int, word.split(":")))
        for day, word in span
        if word != "-"
    }


store_as_text(dict[date, Result | None], _write_days, _read_days)
_CODEC = Codec(DayHistory, earlier_formats.days_1)


def load_history(session: SessionBase) -> DayHistory:
    return _CODEC.read(session, KEY) or DayHistory()


def add_day(session: SessionBase, day: date, result: Result | None) -> None:
    _CODEC.write(session, KEY, load_history(session).with_day(day, result))
