"""`/`, the current game; `/last/`, the latest one to finish; and `/games/`, the unfinished ones."""

from dataclasses import replace

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.base.http import form_page, page_or_fragment
from play.board import cycle, words
from play.board.cycle import Reply, ViewState
from play.board.moves import Move
from play.board.pieces import Button
from play.game import commands
from play.game.new.views import remember_choices
from play.game.screen import players
from play.game.screen.board import screen
from play.game.session import EVERY_PAUSE, GameSession, Layout, current_pause
from play.game.storage import store, unfinished
from play.household.cookie import lock_household


@form_page
def box(request: HttpRequest) -> HttpResponse:
    state = store.load(request)
    reply = cycle.reply_to(request, state, commands.COMMANDS)
    if request.method != "POST" and not state.id and _has_lost_a_game(request):
        reply = Reply(state, ViewState(_(words.LOST)))
    if (after := reply.state) is not state:
        store.save(request, after)
        if Move.read(request.POST).verb in commands.REMEMBERED_FOR_NEW_GAMES:
            choices = {"dice": [after.game.setup.dice.value], "layout": [after.layout.value]}
            remember_choices(request.session, choices)
    if redirected := cycle.redirect_after_post(request, reply, ""):
        return redirected
    context = cycle.form_context(request, reply, "")
    context["screen"] = screen(request, after, reply.view)
    return page_or_fragment(request, "game/box.html", "game/board.html", context, reply.status)


@require_safe
def last_result(request: HttpRequest) -> HttpResponse:
    state = store.last_finished(request)
    if state is None:
        return render(request, "game/nothing_finished.html")
    if _is_asking_for_a_score(request, state):
        return redirect("box")
    at_rest = replace(state, layout=Layout.PASS, pauses_seen=EVERY_PAUSE, unshown=0)
    links = (
        Button("", _("Back to the box"), url=reverse("box")),
        Button("", _("Review"), "review", "after", url=reverse("review", query={"last": 1})),
    )
    context = {"screen": screen(request, at_rest, ViewState()), "links": links}
    return render(request, "game/last.html", context)


@form_page
def unfinished_games(request: HttpRequest) -> HttpResponse:
    is_post = request.method == "POST"
    if is_post:
        lock_household(request)
    games = unfinished.load(request, store.load(request))
    if is_post:
        wanted = request.POST.get("waiting")
        if chosen := next((state for state, _left_at in games if state.id == wanted), None):
            store.resume(request, chosen)
        if wanted == store.load(request).id:  # also after a second tap
            return redirect("box")
    listed = [(state, left_at, players.seats(state.on_show)) for state, left_at in games]
    context = {"games": listed, "is_gone": is_post}
    return render(request, "game/games/page.html", context, status=409 if is_post else 200)


def _is_asking_for_a_score(request: HttpRequest, finished: GameSession) -> bool:
    """Whether a player is being asked their score, which the result would give away."""
    on_the_box = store.load(request)
    pause = current_pause(on_the_box)
    return bool(pause and pause.asks_for_score) and finished.game == on_the_box.game


def _has_lost_a_game(request: HttpRequest) -> bool:
    had_session = bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return store.KEY in request.session or (had_session and not request.session.keys())
