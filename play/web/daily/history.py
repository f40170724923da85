"""Each day's first try against par, for a year. A run of days can be longer than that."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.web import stored

KEY = "days"
VERSION = 1
MOST_DAYS = 366
_DAY = timedelta(days=1)
_NOT_PLAYED, _NOT_FINISHED = "-", "?"


class Result(NamedTuple):
    score: int
    par: int

    @property
    def over_par(self) -> int:
        return self.score - self.par


@dataclass(frozen=True)
class History:
    days: dict[date, Result | None] = field(default_factory=dict)  # None: begun, not finished
    earlier_run: int = 0  # the run that ended on the eve of the oldest of `days`

    def with_day(self, day: date, result: Result | None) -> "History":
        every_day = History(self.days | {day: result}, self.earlier_run)
        # Counted from this day, so that a clock that was once years ahead does not shut it out.
        kept = {d: r for d, r in every_day.days.items() if abs(day - d).days < MOST_DAYS}
        return History(kept, every_day._run_ending(min(kept) - _DAY))

    def run(self, today: date) -> int:
        """A run is not broken until a whole day has gone by."""
        return self._run_ending(today) or self._run_ending(today - _DAY)

    def _run_ending(self, day: date) -> int:
        length = 0
        while self.days.get(day):
            length, day = length + 1, day - _DAY
        reaches_the_oldest = day + _DAY == min(self.days, default=None)
        return length + self.earlier_run if reaches_the_oldest else length


def load(session: SessionBase) -> History:
    try:
        data = stored.entry(session, KEY, [VERSION])
        first = date.fromisoformat(stored.field(data, "first", str))
        words = enumerate(stored.field(data, "days", str).split())
        days = {first + n * _DAY: _read_day(word) for n, word in words if word != _NOT_PLAYED}
        return History(days, stored.field(data, "earlier_run", int))
    except ValueError:
        return History()


def add(session: SessionBase, day: date, result: Result | None) -> None:
    history = load(session).with_day(day, result)
    first, last = min(history.days), max(history.days)
    span = (first + n * _DAY for n in range((last - first).days + 1))
    session[KEY] = {
        "version": VERSION,
        "first": first.isoformat(),
        "days": " ".join(_write_day(history, day) for day in span),  # such as "17:9 - ? 0:0"
        "earlier_run": history.earlier_run,
    }


def _write_day(history: History, day: date) -> str:
    if result := history.days.get(day):
        return f"{result.score}:{result.par}"
    return _NOT_FINISHED if day in history.days else _NOT_PLAYED


def _read_day(word: str) -> Result | None:
    if word == _NOT_FINISHED:
        return None
    score, par = map(int, word.split(":"))
    return Result(score, par)
