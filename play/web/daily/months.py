"""A month of days against par, as templates/web/today/calendar.html draws it."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from play.web.daily.history import History, Result
from play.web.figures import signed


class Cell(NamedTuple):
    day: date
    is_today: bool
    was_begun: bool
    result: Result | None

    @property
    def mark(self) -> str:
        over_par = self.result.over_par if self.result else 0
        return signed(Decimal(over_par)) if over_par else "Par"

    @property
    def look(self) -> str:
        if not self.result:
            return "unplayed"
        over_par = self.result.over_par
        return "over" if over_par > 0 else "under" if over_par < 0 else "level"


@dataclass(frozen=True)
class Month:
    first: date
    weekdays: list[date]
    weeks: list[list[Cell | None]]  # from Monday, with None for another month's days
    run: int
    played: int
    at_par_or_better: int
    earlier: date | None
    later: date | None


def month(history: History, today: date, any_day: date | None = None) -> Month:
    """The month of `any_day`, or the nearest one that the history reaches."""
    oldest, newest = min([today, *history.days]), max([today, *history.days])
    first = min(max(any_day or today, oldest), newest).replace(day=1)

    def cell(day: date) -> Cell | None:
        if day.month != first.month:
            return None
        return Cell(day, day == today, day in history.days, history.days.get(day))

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    results = [r for day, r in history.days.items() if r and day.replace(day=1) == first]
    following = (first + timedelta(days=31)).replace(day=1)
    return Month(
        first=first,
        weekdays=weeks[0],
        weeks=[list(map(cell, week)) for week in weeks],
        run=history.run(today),
        played=len(results),
        at_par_or_better=sum(result.over_par <= 0 for result in results),
        earlier=first - timedelta(days=1) if oldest < first else None,
        later=following if following <= newest else None,
    )
