"""A day's first try against par, and a month of them, as the templates draw them."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.dateformat import format as format_date

from play.analysis.review import review
from play.base.addresses import shareable_url
from play.rules import Game
from play.web.daily import days, store
from play.web.daily.days import DayHistory, Result
from play.web.game.sitting import Sitting
from play.web.study import figures
from play.web.study.figures import signed
from play.web.study.verdict import EVERY_CHOICE_BEST


class CalendarDay(NamedTuple):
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
    weeks: list[list[CalendarDay | None]]  # from Monday, with None for another month's days
    run: int
    played: int
    at_par_or_better: int
    earlier: date | None
    later: date | None


def month(history: DayHistory, today: date, any_day: date | None = None) -> Month:
    """The month of `any_day`, or the nearest one that the history reaches."""
    oldest, newest = min([today, *history.days]), max([today, *history.days])
    first = min(max(any_day or today, oldest), newest).replace(day=1)

    def cell(day: date) -> CalendarDay | None:
        if day.month != first.month:
            return None
        return CalendarDay(day, day == today, day in history.days, history.days.get(day))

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


@dataclass(frozen=True)
class DayEnding:
    par: int
    against_par: str
    to_share: str
    month: Month


@dataclass(frozen=True)
class DayScreen:
    day: date
    has_passed: bool  # the day has turned since this box was begun
    outcome: DayEnding | None  # None until a try is finished


def day_screen(request: HttpRequest, sitting: Sitting) -> DayScreen:
    today = days.today(request)
    day = days.day_of(sitting.game) or today
    outcome = _outcome(request, sitting, day, today) if sitting.game.round.is_over else None
    return DayScreen(day, day != today, outcome)


def to_share(request: HttpRequest, box: store.DaysBox) -> str:
    """It names no roll and no tile. It is empty until the first try is finished."""
    if not (result := days.load_history(request.session).days.get(box.day)):
        return ""
    first_try = box.sitting.attempts().get(1)
    lines = [
        f"Shut the Box, {format_date(box.day, 'j F Y')}",
        f"I scored {result.score}. Par was {result.par}.",
        _my_choices(first_try) if first_try else None,
        shareable_url(request, reverse("today")),
    ]
    return "\n".join(filter(None, lines))


def _against_par(result: Result) -> str:
    if result.over_par > 0:
        return f"Par is {result.par}, so you are {result.over_par} over."
    if result.over_par < 0:
        return f"Par is {result.par}, so you are {-result.over_par} under!"
    return f"Par is {result.par}. You made par!"


def _outcome(request: HttpRequest, sitting: Sitting, day: date, today: date) -> DayEnding:
    played = days.load_history(request.session)
    result = played.days.get(day)
    par = result.par if result else store.par(sitting.game)
    if result is None:
        words = f"Par is {par}."
    elif sitting.attempt == 1:
        words = _against_par(result)
    else:
        words = f"Par is {par}. Your first try counts: {result.score}."
    text = to_share(request, store.DaysBox(day, sitting))
    return DayEnding(par, words, text, month(played, today, day))


def _my_choices(first_try: Game) -> str:
    reviewed = review(first_try.round.box, first_try.setup.rules)
    if not reviewed.mistakes:
        return EVERY_CHOICE_BEST
    return f"My choices cost {figures.points(figures.cost_of_choices(reviewed))}."
