"""A day's first try against par, and a month of them, as the templates draw them."""

from calendar import Calendar
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from play.analysis.review import review
from play.base.addresses import shareable_url
from play.board import figures
from play.board.figures import signed
from play.board.pictures import Scene
from play.board.pieces import Button
from play.daily import puzzle_screen
from play.daily.puzzle_play import PuzzleTries
from play.game.screen.board import GameScreen
from play.game.session import GameSession
from play.game.storage import daily_store
from play.household import days
from play.household.cookie import in_household
from play.household.days import DayHistory, Result
from play.household.models import DailyPuzzle
from play.rules import Game


def puzzles_by_day(request: HttpRequest, first: date, last: date) -> dict[date, PuzzleTries]:
    """The household's tries at each day's puzzle, from `first` to `last`."""
    rows = DailyPuzzle.objects.filter(in_household(request), date__range=(first, last))
    return {
        row.date: PuzzleTries(tuple(row.rolls), tuple(tuple(map(tuple, way)) for way in row.ways))
        for row in rows
    }


class CalendarDay(NamedTuple):
    day: date
    is_today: bool
    was_begun: bool
    result: Result | None
    puzzle: PuzzleTries | None

    @property
    def mark(self) -> str:
        over_par = self.result.over_par if self.result else 0
        # Translators: at most four letters fit in a calendar's day. Write 0 if the word is longer.
        return signed(Decimal(over_par)) if over_par else pgettext("calendar", "Par")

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
    longest_run: int
    late: frozenset[date]
    with_a_page: frozenset[date]  # played, or still there to be played


def month(request: HttpRequest, history: DayHistory, any_day: date | None) -> Month:
    """The month of `any_day`, or the nearest one that has a day to open."""
    today = days.today(request)
    earliest_to_play = today - timedelta(days=days.DAYS_TO_CATCH_UP)
    oldest, newest = min([earliest_to_play, *history.days]), max([today, *history.days])
    first = min(max(any_day or today, oldest), newest).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    puzzles = puzzles_by_day(request, first, following)

    def cell(day: date) -> CalendarDay | None:
        if day.month != first.month:
            return None
        return CalendarDay(
            day, day == today, day in history.days, history.days.get(day), puzzles.get(day)
        )

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    results = [r for day, r in history.days.items() if r and day.replace(day=1) == first]
    shown = [day for week in weeks for day in week]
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
    puzzle: PuzzleTries | None
    five_marks: tuple[int, ...]  # the ranks of the answers to release 1.2's five choices
    is_late: bool

    @property
    def best_answers(self) -> int:
        return self.five_marks.count(0)


def for_the_day(screen: GameScreen, ending: DayEnding | None, day: date, today: date) -> GameScreen:
    """A finished box leads with the day's result, and its big button goes on from there."""
    name = _("Today’s box.") if day == today else _("Another day’s box.")
    screen = replace(screen, fine_print=f"{name} {screen.fine_print}")
    if not (ending and screen.live):
        return screen
    prompt = Scene(
        render_to_string("daily/against_par.html", {"ending": ending}),
        render_to_string("daily/puzzle_and_run.html", {"ending": ending}),
    )
    onward = Button("", _("Share"), url="#share")
    if not (ending.puzzle and ending.puzzle.is_over):
        label = _("Today’s puzzle") if day == today else _("The day’s puzzle")
        onward = Button("", label, url=f"{reverse('choices')}?day={day}")
    buttons = (onward, *screen.live.buttons[1:])
    return replace(screen, live=replace(screen.live, prompt=prompt, buttons=buttons))


def to_share(request: HttpRequest, day: date) -> str:
    """A day's text to share, which names no roll or tile. It is "" until something is finished."""
    history, box = days.load_history(request), daily_store.box_for(request, day)
    puzzle, lines = puzzles_by_day(request, day, day).get(day), []
    if result := history.days.get(day):
        lines.append(_("I scored %(score)d. Par was %(par)d.") % result._asdict())
        if first_try := box and box.attempts().get(1):
            lines.append(_my_choices(first_try))
    if five_marks := history.answers.get(day):
        lines.append("".join("❌" if rank else "✅" for rank in five_marks))
    if puzzle and puzzle.is_over:
        lines += [puzzle_screen.summary(puzzle), *puzzle_screen.marks(puzzle)]
    if not lines:
        return ""
    is_late = day in history.late
    title = _("Shut the Box, %(day)s, played late") if is_late else _("Shut the Box, %(day)s")
    query = {} if day == days.today(request) else {"day": day}
    link = shareable_url(request, reverse("today" if result else "choices", query=query))
    return "\n".join(filter(None, [title % {"day": format_date(day, _("j F Y"))}, *lines, link]))


def against_par(result: Result) -> str:
    gaps = {"par": result.par, "points": abs(result.over_par)}
    if result.over_par > 0:
        return _("Par is %(par)d, so you are %(points)d over.") % gaps
    if result.over_par < 0:
        return _("Par is %(par)d, so you are %(points)d under!") % gaps
    return _("Par is %(par)d. You made par!") % gaps


def ending(request: HttpRequest, state: GameSession, day: date) -> DayEnding | None:
    """The day's result, once the try on the box is over."""
    if not state.game.round.is_over:
        return None
    played = days.load_history(request)
    if not (result := played.days.get(day)):
        return None
    of_a_retry = _("Par is %(par)d. Your first try counts: %(score)d.") % result._asdict()
    return DayEnding(
        par=result.par,
        against_par=against_par(result) if state.attempt == 1 else of_a_retry,
        to_share=to_share(request, day),
        month=month(request, played, day),
        puzzle=puzzles_by_day(request, day, day).get(day),
        five_marks=played.answers.get(day, ()),
        is_late=day in played.late,
    )


def _my_choices(first_try: Game) -> str:
    reviewed = review(first_try.round.box, first_try.setup.rules)
    if not reviewed.mistakes:
        return _("Every move in my round was the best one.")
    cost = figures.points(figures.cost_of_choices(reviewed))
    return _("My moves cost %(points)s.") % {"points": cost}


def is_today_done(request: HttpRequest) -> bool:
    row = days.row_for(request, days.today(request))
    return row is not None and row.par is not None
