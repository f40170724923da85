"""A day's first try against par, and a month of them, as the templates draw them."""

from calendar import Calendar
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from play.analysis.daily_choices import CHOICES_A_DAY
from play.analysis.review import review
from play.base.addresses import shareable_url
from play.board import figures
from play.board.figures import signed
from play.board.pieces import Button, Guard
from play.game import daily_store
from play.game.prompts import Prompt
from play.game.screen import GameScreen
from play.game.session import GameSession
from play.game.verdict import Verdict
from play.household import days
from play.household.days import DayHistory, Result
from play.rules import Game

_SHARED_MARKS = {"best": "✅", "missed": "❌", "open": "⬜"}


@dataclass(frozen=True)
class FiveChoices:
    answers: tuple[int, ...] = ()

    @property
    def marks(self) -> list[str]:
        given = ["missed" if place else "best" for place in self.answers]
        return given + ["open"] * (CHOICES_A_DAY - len(given))

    @property
    def best(self) -> int:
        return self.answers.count(0)

    @property
    def is_finished(self) -> bool:
        return len(self.answers) >= CHOICES_A_DAY


class CalendarDay(NamedTuple):
    day: date
    is_today: bool
    was_begun: bool
    result: Result | None

    @property
    def mark(self) -> str:
        over_par = self.result.over_par if self.result else 0
        return signed(Decimal(over_par)) if over_par else _("Par")

    @property
    def look(self) -> str:
        if not self.result:
            return "unplayed"
        over_par = self.result.over_par
        return "over" if over_par > 0 else "under" if over_par < 0 else "level"


@dataclass(frozen=True)
class Month:
    first: date
    weekdays: list[tuple[date, str]]  # each with its heading
    weeks: list[list[CalendarDay | None]]  # from Monday, with None for another month's days
    run: int
    played: int
    at_par_or_better: int
    earlier: date | None
    later: date | None
    longest_run: int = 0
    late: frozenset[date] = frozenset()
    with_a_page: frozenset[date] = frozenset()  # played, or still there to be played


def month(history: DayHistory, today: date, any_day: date | None = None) -> Month:
    """The month of `any_day`, or the nearest one that has a day to open."""
    earliest_to_play = today - timedelta(days=days.DAYS_TO_CATCH_UP)
    oldest, newest = min([earliest_to_play, *history.days]), max([today, *history.days])
    first = min(max(any_day or today, oldest), newest).replace(day=1)

    def cell(day: date) -> CalendarDay | None:
        if day.month != first.month:
            return None
        return CalendarDay(day, day == today, day in history.days, history.days.get(day))

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    results = [r for day, r in history.days.items() if r and day.replace(day=1) == first]
    shown = [day for week in weeks for day in week]
    following = (first + timedelta(days=31)).replace(day=1)
    headings = pgettext("a calendar’s seven columns", "Mo Tu We Th Fr Sa Su")
    return Month(
        first=first,
        weekdays=list(zip(weeks[0], headings.split(), strict=False)),
        weeks=[list(map(cell, week)) for week in weeks],
        run=history.run(today),
        played=len(results),
        at_par_or_better=sum(result.over_par <= 0 for result in results),
        earlier=first - timedelta(days=1) if oldest < first else None,
        later=following if following <= newest else None,
        longest_run=history.longest_run,
        late=frozenset(history.late),
        with_a_page=frozenset(day for day in shown if history.can_open(day, today)),
    )


@dataclass(frozen=True)
class DayEnding:
    par: int
    against_par: str
    to_share: str
    month: Month
    choices: FiveChoices = field(default_factory=FiveChoices)
    is_late: bool = False


@dataclass(frozen=True)
class DayScreen:
    day: date
    has_passed: bool  # the day has turned since this box was begun
    outcome: DayEnding | None  # None until a try is finished


def day_screen(request: HttpRequest, state: GameSession) -> DayScreen:
    today = days.today(request)
    day = days.day_of(state.game) or today
    outcome = _outcome(request, state, day, today) if state.game.round.is_over else None
    return DayScreen(day, day != today, outcome)


def with_the_days_ending(screen: GameScreen, daily: DayScreen) -> GameScreen:
    """A finished box leads with the day's result, and its big button goes on from there."""
    if not (daily.outcome and screen.live):
        return screen
    ending = {"ending": daily.outcome}
    prompt = Prompt(
        render_to_string("daily/against_par.html", ending),
        render_to_string("daily/choices_and_run.html", ending),
    )
    review_link, *others = screen.live.buttons
    if daily.outcome.choices.is_finished:
        onward = Button("", _("Share"), guard=Guard.LONG, url="#share")
    else:
        label = _("The day’s choices") if daily.has_passed else _("Today’s choices")
        onward = Button("", label, guard=Guard.LONG, url=f"{reverse('choices')}?day={daily.day}")
    buttons = (onward, *others, review_link._replace(id="review", place="after"))
    verdict = screen.verdict and screen.verdict._replace(sentence=_of_the_round(screen.verdict))
    live = replace(screen.live, prompt=prompt, buttons=buttons)
    return replace(screen, live=live, verdict=verdict)


def _of_the_round(verdict: Verdict) -> str:
    """The verdict, reworded so that it is not mistaken for one on the five choices."""
    if verdict.is_perfect:
        return _("Every move in the round was the best one.")
    return _("Your moves in the round cost %(points)s.") % {"points": figures.points(verdict.cost)}


def to_share(request: HttpRequest, box: daily_store.DaysBox) -> str:
    """The text to share, which names no roll or tile. It is "" until the first try is over."""
    history = days.load_history(request)
    if not (result := history.days.get(box.day)):
        return ""
    is_late, first_try = box.day in history.late, box.state.attempts().get(1)
    title = _("Shut the Box, %(day)s, played late") if is_late else _("Shut the Box, %(day)s")
    lines = [
        title % {"day": format_date(box.day, _("j F Y"))},
        _("I scored %(score)d. Par was %(par)d.") % result._asdict(),
        "".join(
            _SHARED_MARKS[mark] for mark in FiveChoices(history.answers.get(box.day, ())).marks
        ),
        _my_choices(first_try) if first_try else None,
        shareable_url(request, reverse("today")),
    ]
    return "\n".join(filter(None, lines))


def against_par(result: Result) -> str:
    gaps = {"par": result.par, "points": abs(result.over_par)}
    if result.over_par > 0:
        return _("Par is %(par)d, so you are %(points)d over.") % gaps
    if result.over_par < 0:
        return _("Par is %(par)d, so you are %(points)d under!") % gaps
    return _("Par is %(par)d. You made par!") % gaps


def _outcome(request: HttpRequest, state: GameSession, day: date, today: date) -> DayEnding:
    played = days.load_history(request)
    result, choices = played.days.get(day), FiveChoices(played.answers.get(day, ()))
    par = result.par if result else daily_store.par(state.game)
    if result is None:
        words = _("Par is %(par)d.") % {"par": par}
    elif state.attempt == 1:
        words = against_par(result)
    else:
        words = _("Par is %(par)d. Your first try counts: %(score)d.") % result._asdict()
    text = to_share(request, daily_store.DaysBox(day, state))
    return DayEnding(par, words, text, month(played, today, day), choices, day in played.late)


def _my_choices(first_try: Game) -> str:
    reviewed = review(first_try.round.box, first_try.setup.rules)
    if not reviewed.mistakes:
        return _("Every move in my round was the best one.")
    cost = figures.points(figures.cost_of_choices(reviewed))
    return _("My moves cost %(points)s.") % {"points": cost}


def is_today_done(request: HttpRequest) -> bool:
    row = days.row_for(request, days.today(request))
    return row is not None and row.par is not None
