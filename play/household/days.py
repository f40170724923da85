"""Which day it is for a player, that day's dice, and each first try against par."""

import time
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

from play.household.cookie import household_of, in_household
from play.household.models import Day
from play.rules import Game, Round, Setup

ZONE_COOKIE = "shutbox_zone"  # set by static/js/today.js
# Friends compare across copies and versions, so the code of a day must never change.
# No typed code has a colon, so nobody can try a day's dice early.
_CODE_PREFIX = "day:"
_known_zones = cache(available_timezones)

DAYS_TO_CATCH_UP = 364
_DAY = timedelta(days=1)


def zone(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get(ZONE_COOKIE, "")
    return ZoneInfo(name) if name in _known_zones() else UTC


def today(request: HttpRequest, seconds_ago: int = 0) -> date:
    return datetime.fromtimestamp(time.time() - seconds_ago, zone(request)).date()


def now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


def read_day(typed: str) -> date | None:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        return None


def game_for(day: date) -> Game:
    return Game(Setup(), f"{_CODE_PREFIX}{day.isoformat()}")


def day_of(game: Game | Round) -> date | None:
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
    days: dict[date, Result | None]  # None: begun, not finished
    late: set[date]
    answers: dict[date, tuple[int, ...]]  # to the five choices, for the days that have any
    in_runs: set[date]  # the days that were finished on time
    earlier_longest: int = 0

    def can_open(self, day: date, today: date) -> bool:
        return day in self.days or 0 <= (today - day).days <= DAYS_TO_CATCH_UP

    def run(self, today: date) -> int:
        """A run is not broken until a whole day has gone by."""
        return _run_ending(self.in_runs, today) or _run_ending(self.in_runs, today - _DAY)

    @property
    def longest_run(self) -> int:
        ends = (day for day in self.in_runs if day + _DAY not in self.in_runs)
        return max([self.earlier_longest, *(_run_ending(self.in_runs, end) for end in ends)])


def load_history(request: HttpRequest) -> DayHistory:
    if not (household := household_of(request)):
        return DayHistory({}, set(), {}, set())
    scores = dict(
        household.rounds.filter(counts=True).exclude(day=None).values_list("day", "score")
    )
    rows = list(household.days.order_by("date").values_list("date", "par", "is_late", "answers"))
    days = {
        day: None if par is None else Result(scores.get(day) or 0, par) for day, par, _, _ in rows
    }
    late = {day for day, _, is_late, _ in rows if is_late}
    earlier = list(household.earlier_counts.values_list("run_ended_on", "run", "longest_run"))
    earlier_runs = {end - n * _DAY for end, run, _ in earlier if end for n in range(run)}
    return DayHistory(
        days,
        late,
        {day: tuple(answers) for day, _, _, answers in rows if answers},
        {day for day, result in days.items() if result and day not in late} | earlier_runs,
        max((longest for _, _, longest in earlier), default=0),
    )


def row_for(request: HttpRequest, day: date) -> Day | None:
    return Day.objects.filter(in_household(request), date=day).first()


def _run_ending(in_runs: set[date], day: date) -> int:
    length = 0
    while day in in_runs:
        length, day = length + 1, day - _DAY
    return length
