"""A day's first try against par, in words for the player and for their friends."""

from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest
from django.urls import reverse
from django.utils.dateformat import format as format_date

from play.rules import Game
from play.web import figures
from play.web.daily import days, history, months, store
from play.web.daily.history import Result
from play.web.sitting import Sitting
from play.web.study import solving
from play.web.study.verdict import EVERY_CHOICE_BEST
from shutbox_site.addresses import shareable_url


@dataclass(frozen=True)
class Outcome:
    par: int
    against_par: str
    to_share: str
    month: months.Month


@dataclass(frozen=True)
class DayScreen:
    day: date
    has_passed: bool  # the day has turned since this box was begun
    outcome: Outcome | None  # None until a try is finished


def day_screen(request: HttpRequest, sitting: Sitting) -> DayScreen:
    today = days.today(request)
    day = days.day_of(sitting.game) or today
    outcome = _outcome(request, sitting, day, today) if sitting.game.round.is_over else None
    return DayScreen(day, day != today, outcome)


def to_share(request: HttpRequest, box: store.DaysBox) -> str:
    """It names no roll and no tile. It is empty until the first try is finished."""
    if not (result := history.load(request.session).days.get(box.day)):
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


def _outcome(request: HttpRequest, sitting: Sitting, day: date, today: date) -> Outcome:
    played = history.load(request.session)
    result = played.days.get(day)
    par = result.par if result else store.par(sitting.game)
    if result is None:
        words = f"Par is {par}."
    elif sitting.attempt == 1:
        words = _against_par(result)
    else:
        words = f"Par is {par}. Your first try counts: {result.score}."
    text = to_share(request, store.DaysBox(day, sitting))
    return Outcome(par, words, text, months.month(played, today, day))


def _my_choices(first_try: Game) -> str:
    reviewed = solving.review(first_try.round.box, first_try.setup.rules)
    if not reviewed.mistakes:
        return EVERY_CHOICE_BEST
    return f"My choices cost {figures.points(figures.cost_of_choices(reviewed))}."
