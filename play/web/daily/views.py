"""`/today/`: one round a day, on the same dice for everyone."""

from dataclasses import dataclass
from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.base.errors import error_page
from play.base.http import form_page, leave_for
from play.board import cycle
from play.web.daily import days, screens, store
from play.web.daily.screens import to_share
from play.web.game import commands
from play.web.game.sitting import Venue
from play.web.game.views import show
from play.web.study.verdict import solve_unlocked


@dataclass(frozen=True)
class StartScreen:
    today: date
    is_for_study: bool  # this day has had its first try
    unfinished_day: date | None
    month: screens.Month


@dataclass(frozen=True)
class CalendarScreen:
    month: screens.Month
    to_share: str


@form_page
@never_cache
def todays_box(request: HttpRequest) -> HttpResponse:
    today, box = days.today(request), store.load(request.session)
    is_move = request.method == "POST" and "revision" in request.POST
    if request.method == "POST" and not is_move:
        if not box or box.day != today:  # a second tap on Start changes nothing
            store.start(request.session, today)
        return redirect("today")
    # A round that is under way at midnight can be played out.
    if box and (is_move or box.day == today or request.GET.get("day") == str(box.day)):
        return _play(request, box, _venue(box.day, today))
    if is_move:
        messages.warning(request, "We could not find that box, so here is today’s.")
        return leave_for(request, request.path)
    return render(request, "web/daily/start.html", {"screen": _start_screen(request, today, box)})


@require_safe
@never_cache
def calendar(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("month")
    try:
        first = date.fromisoformat(f"{typed}-01") if typed else None
    except ValueError:
        return error_page(request, 400, "There is no such month", "Write it like 2026-09.")
    box = store.load(request.session)
    screen = CalendarScreen(
        month=screens.month(days.load_history(request.session), days.today(request), first),
        to_share=to_share(request, box) if box else "",
    )
    return render(request, "web/daily/calendar_page.html", {"screen": screen})


def _play(request: HttpRequest, box: store.DaysBox, venue: Venue) -> HttpResponse:
    move = cycle.current_move(request, box.sitting)
    if move is None:
        return show(request, cycle.unchanged(request, box.sitting), venue)
    reply = commands.reply_to(move, box.sitting, venue)
    if solve_unlocked(request, reply.state) and store.load(request.session) != box:
        return leave_for(request, request.get_full_path())  # another tab moved meanwhile
    if reply.state is not box.sitting:
        store.save(request.session, box.day, reply.state)
    return show(request, reply, venue)


def _venue(day: date, today: date) -> Venue:
    return Venue(
        page="web/daily/box.html",
        fragment="web/daily/board.html",
        has_fixed_dice=True,
        name="Today’s box" if day == today else "An earlier day’s box",
        review_url=f"{reverse('review')}?day={day}",
        query="" if day == today else f"day={day}",
    )


def _start_screen(request: HttpRequest, today: date, box: store.DaysBox | None) -> StartScreen:
    played = days.load_history(request.session)
    is_unfinished = box and box.sitting.counts_for_record and box.sitting.game.is_under_way
    return StartScreen(
        today=today,
        is_for_study=today in played.days,
        unfinished_day=box.day if box and is_unfinished else None,
        month=screens.month(played, today),
    )
