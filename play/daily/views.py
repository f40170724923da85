"""`/today/`: one round a day, on the same dice for everyone."""

from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.base.errors import error_page
from play.base.http import form_page, leave_for, page_or_fragment
from play.board import cycle
from play.daily import screens
from play.daily.screens import to_share
from play.game import commands
from play.game.screen.board import screen
from play.game.session import GameSession
from play.game.storage import daily_store
from play.household import days
from play.household.cookie import lock_household

_DAYS_OF_REMINDING = 7  # after that, only the calendar leads to an unfinished box
_MIDNIGHT_GRACE_SECONDS = 3 * 60 * 60  # for Start on a page that still shows the day before


@form_page
def todays_box(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        lock_household(request)
    today = days.today(request)
    is_move = request.method == "POST" and "revision" in request.POST
    if not (day := day_asked_for(request)):
        return no_such_day(request)
    if is_move:  # a round that is under way at midnight is played out
        day = daily_store.day_in(request.POST.get("game", "")) or day
    elif request.method == "POST":
        return _start(request, day, today)
    if box := daily_store.box_for(request, day):
        return _play(request, day, today, box)
    if is_move:
        messages.warning(request, _("We could not find that box, so here is today’s."))
        return leave_for(request, request.path)
    return _start_page(request, day, today)


def _start(request: HttpRequest, day: date, today: date) -> HttpResponse:
    """Begin the day on the page, or today if that page has been open since well before morning."""
    is_late = "late" in request.POST and day < today
    if not is_late and day < days.today(request, _MIDNIGHT_GRACE_SECONDS):
        day = today
    if not daily_store.box_for(request, day):  # a second tap on Start changes nothing
        daily_store.start(request, day, is_late)
    return redirect(request.path if day == today else f"{request.path}?day={day}")


def day_asked_for(request: HttpRequest) -> date | None:
    """The day that the form or address names, or else today. None if it cannot be opened."""
    today, typed = days.today(request), request.POST.get("day") or request.GET.get("day")
    day = days.read_day(typed) if typed else today
    if day and (day == today or days.load_history(request).can_open(day, today)):
        return day
    return None


def no_such_day(request: HttpRequest) -> HttpResponse:
    message = _("You can open today’s box, or a day from the past year on your calendar.")
    return error_page(request, 404, _("There is no box for that day"), message)


@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("month")
    try:
        first = date.fromisoformat(f"{typed}-01") if typed else None
    except ValueError:
        return error_page(request, 400, _("There is no such month"), _("Write it like 2026-09."))
    played = days.load_history(request)
    latest = max((day for day, result in played.days.items() if result), default=None)
    context = {
        "month": screens.month(request, played, first),
        "to_share": to_share(request, latest) if latest else "",
    }
    return render(request, "daily/calendar_page.html", context)


def _play(request: HttpRequest, day: date, today: date, box: GameSession) -> HttpResponse:
    reply = cycle.reply_to(request, box, commands.ON_A_DAYS_DICE)
    if reply.state is not box:
        daily_store.save(request, day, reply.state)
    query = "" if day == today else f"day={day}"
    if redirected := cycle.redirect_after_post(request, reply, query):
        return redirected
    ending = screens.ending(request, reply.state, day)
    board = screens.for_the_day(screen(request, reply.state, reply.view), ending, day, today)
    context = {"screen": board, "ending": ending, "day": day, "is_another_day": day != today}
    context |= cycle.form_context(request, reply, query)
    return page_or_fragment(request, "daily/box.html", "daily/board.html", context, reply.status)


def _start_page(request: HttpRequest, day: date, today: date) -> HttpResponse:
    played = days.load_history(request)
    unfinished = (begun for begun, result in played.days.items() if not result)
    lately = (begun for begun in unfinished if (today - begun).days < _DAYS_OF_REMINDING)
    context = {
        "day": day,
        "is_another_day": day != today,
        "result": played.days.get(day),  # of a first try whose moves were not kept
        "unfinished_day": max(lately, default=None) if day == today else None,
        "month": screens.month(request, played, day),
    }
    return render(request, "daily/start.html", context)
