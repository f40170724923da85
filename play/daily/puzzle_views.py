"""`/today/choices/`, the day's puzzle; `/puzzles/`, as many more as anyone wants; and a sheet."""

import secrets
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.analysis import puzzles
from play.analysis.puzzles import PuzzleLevel
from play.base.addresses import shareable_url
from play.base.errors import error_page
from play.base.http import form_page, page_or_fragment, row_id, small_number
from play.base.locking import lock_session, locks_for_itself
from play.base.sessions import Codec
from play.board import cycle
from play.board.cycle import Reply
from play.board.pieces import Button
from play.daily import screens
from play.daily.puzzle_play import COMMANDS, PuzzleTries
from play.daily.puzzle_screen import puzzle_screen
from play.daily.views import day_asked_for, no_such_day
from play.household import days
from play.household.cookie import household_to_keep_in, lock_household

KEY = "puzzle"
PUZZLES_ON_A_SHEET = 6
LEVEL_NAMES = {
    PuzzleLevel.EASY: gettext_lazy("Easy"),
    PuzzleLevel.MIDDLING: gettext_lazy("Middling"),
    PuzzleLevel.HARD: gettext_lazy("Hard"),
}
_CODEC = Codec(PuzzleTries, check=lambda tries: tries.box)


@locks_for_itself
@form_page
def days_puzzle(request: HttpRequest) -> HttpResponse:
    if not (day := day_asked_for(request)):
        return no_such_day(request)
    rolls = puzzles.puzzle_for(day)  # slow the first time, so it comes before the lock
    if request.method == "POST":
        lock_session(request)
        lock_household(request)
    tries = screens.puzzles_by_day(request, day, day).get(day) or PuzzleTries(rolls)
    reply = cycle.reply_to(request, tries, COMMANDS)
    if (after := reply.state) is not tries:
        finished_at = days.now() if after.is_over else None
        columns = {"rolls": after.rolls, "ways": after.ways, "finished_at": finished_at}
        household_to_keep_in(request).puzzles.update_or_create(date=day, defaults=columns)
    is_today, row = day == days.today(request), days.row_for(request, day)
    box_url = reverse("today", query={} if is_today else {"day": day})
    onward = Button("", _("Share"), url="#share")
    if not row or row.par is None:
        label = _("Today’s box") if is_today else _("The day’s box")
        onward = Button("", label, url=box_url)
    context = {"day": day, "is_today": is_today, "box_url": box_url}
    context["to_share"] = screens.to_share(request, day) if after.is_over else ""
    return _show(request, reply, f"day={day}", onward, context)


@form_page
def any_puzzle(request: HttpRequest) -> HttpResponse:
    """The puzzle that the address gives. An address with none leads to a new one."""
    if not (level := _level_in(request)):
        return _no_such_puzzle(request)
    if "rolls" not in request.GET:
        fresh = PuzzleTries(puzzles.new_puzzle(level, Random()))
        return redirect(f"{request.path}?rolls={fresh.id}")
    rolls = tuple(small_number(typed) or 0 for typed in request.GET["rolls"].split(","))
    if not puzzles.is_a_puzzle(rolls):
        return _no_such_puzzle(request)
    saved = _CODEC.read(request.session, KEY)
    tries = saved if saved and saved.rolls == rolls else PuzzleTries(rolls)
    reply = cycle.reply_to(request, tries, COMMANDS)
    if reply.state is not tries:
        _CODEC.write(request.session, KEY, reply.state)
    level, query = puzzles.level_of(rolls), f"rolls={tries.id}"
    onward = Button("", _("Another puzzle"), url=f"{request.path}?level={level}")
    path = f"{request.path}?{query}"
    link = shareable_url(request, path) or request.build_absolute_uri(path)
    context = {"level": level, "levels": LEVEL_NAMES, "to_share": link}
    return _show(request, reply, query, onward, context)


@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    """Six puzzles to print, and their answers. `mix` keeps the sheet the same when it reloads."""
    if not (level := _level_in(request)):
        return _no_such_puzzle(request)
    if "mix" not in request.GET:
        return redirect(f"{request.path}?level={level}&mix={secrets.randbelow(10**6)}")
    random = Random(row_id(request.GET["mix"]))
    answers: dict[puzzles.Rolls, object] = {}
    while len(answers) < PUZZLES_ON_A_SHEET:
        rolls = puzzles.new_puzzle(level, random)
        answer = next(puzzles.ways_through(rolls))
        answers[rolls] = list(zip(rolls, puzzles.dice_for(rolls), answer, strict=True))
    context = {
        "puzzles": {PuzzleTries(rolls).id: columns for rolls, columns in answers.items()},
        "tiles": sorted(puzzles.RULES.full_box),
        "level": level,
        "levels": LEVEL_NAMES,
    }
    return render(request, "daily/puzzle/sheet.html", context)


def _show(
    request: HttpRequest,
    reply: Reply[PuzzleTries],
    query: str,
    onward: Button,
    context: dict[str, Any],
) -> HttpResponse:
    if redirected := cycle.redirect_after_post(request, reply, query):
        return redirected
    context |= cycle.form_context(request, reply, query)
    context["screen"] = puzzle_screen(reply.state, reply.view, onward)
    page, fragment = "daily/puzzle/page.html", "daily/puzzle/board.html"
    return page_or_fragment(request, page, fragment, context, reply.status)


def _level_in(request: HttpRequest) -> PuzzleLevel | None:
    typed = request.GET.get("level", PuzzleLevel.EASY)
    return PuzzleLevel(typed) if typed in LEVEL_NAMES else None


def _no_such_puzzle(request: HttpRequest) -> HttpResponse:
    message = _("A puzzle is easy, middling or hard, and its rolls must be able to shut the box.")
    return error_page(request, 400, _("There is no such puzzle"), message, reverse("puzzles"))
