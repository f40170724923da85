"""`/`, the current game; `/last/`, the latest one to finish; and `/games/`, those that wait."""

from dataclasses import replace

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.base.http import form_page, page_or_fragment
from play.board import cycle, words
from play.board.cycle import Look, Reply
from play.board.pieces import Button, Guard
from play.web.game import commands, store, waiting
from play.web.game.new_game import remember_choices
from play.web.game.screen import screen
from play.web.game.sitting import EVERY_PAUSE, Layout, Sitting, Venue, current_pause
from play.web.study.verdict import solve_unlocked


@form_page
@never_cache
def box(request: HttpRequest) -> HttpResponse:
    venue, sitting = Venue(), store.load(request.session)
    if request.method != "POST" and not sitting.id and _has_lost_a_game(request):
        return show(request, Reply(sitting, Look(_(words.LOST))), venue)
    move = cycle.current_move(request, sitting)
    if move is None:
        return show(request, cycle.unchanged(request, sitting), venue)
    # Sharp's choices need the solver before the move, and a lone player's verdict after it.
    let_go = bool(sitting.game.setup.computer) and solve_unlocked(request, sitting)
    reply = commands.reply_to(move, sitting, venue)
    if (solve_unlocked(request, reply.state) or let_go) and (
        now := store.load(request.session)
    ) != sitting:
        return show(request, cycle.unchanged(request, now), venue)  # another tab moved meanwhile
    if (after := reply.state) is not sitting:
        store.save(request.session, after)
        if move.verb in commands.REMEMBERED_FOR_NEW_GAMES:
            choices = {"dice": [after.game.setup.dice.value], "layout": [after.layout.value]}
            remember_choices(request.session, choices)
    return show(request, reply, venue)


def show(request: HttpRequest, reply: Reply[Sitting], venue: Venue) -> HttpResponse:
    if redirected := cycle.redirect_after_post(request, reply, venue.query):
        return redirected
    context = cycle.form_context(request, reply, venue.query)
    context["screen"] = screen(request, venue, reply.state, reply.look)
    return page_or_fragment(request, venue.page, venue.fragment, context, reply.status)


@require_safe
@never_cache
def last_result(request: HttpRequest) -> HttpResponse:
    sitting = store.last_finished(request.session)
    if sitting is None:
        return render(request, "web/game/nothing_finished.html")
    if _is_asking_for_a_score(request, sitting):
        return redirect("box")
    venue = Venue(review_url=f"{reverse('review')}?last=1")
    at_rest = replace(sitting, layout=Layout.PASS, pauses_seen=EVERY_PAUSE, unshown=0)
    links = (
        Button("", _("Back to the box"), guard=Guard.NONE, url=reverse("box")),
        Button("", _("Review"), "review", "after", Guard.NONE, url=venue.review_url),
    )
    context = {"screen": screen(request, venue, at_rest, Look()), "links": links}
    return render(request, "web/game/last.html", context)


@form_page
@never_cache
def waiting_games(request: HttpRequest) -> HttpResponse:
    games, is_post = waiting.load(request.session), request.method == "POST"
    if is_post:
        wanted = request.POST.get("waiting")
        if chosen := next((sitting for sitting in games if sitting.id == wanted), None):
            store.resume(request.session, chosen)
        if wanted == store.load(request.session).id:  # also after a second tap
            return redirect("box")
    context = {"games": games, "is_gone": is_post}
    return render(request, "web/game/games/page.html", context, status=409 if is_post else 200)


def _is_asking_for_a_score(request: HttpRequest, finished: Sitting) -> bool:
    """The result would give away the answer."""
    pause = current_pause(finished)
    return bool(pause and pause.asks_for_score) and finished == store.load(request.session)


def _has_lost_a_game(request: HttpRequest) -> bool:
    had_session = bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return store.KEY in request.session or (had_session and not request.session.keys())
