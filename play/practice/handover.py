"""The next child sees nothing of the last, and no old page can reach the next child's turn."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from play.base.http import is_htmx, leave_for
from play.base.locking import lock_session
from play.practice import store
from play.practice.turn import Turn

# Marks a Start page that nobody asked for, so that opening it ends no turn in another tab.
WAITING = "waiting"


def query_for(turn: Turn) -> str:
    return urlencode({"turn": turn.stay})


def go_to_board(route: str, turn: Turn) -> HttpResponse:
    return redirect(f"{reverse(route)}?{query_for(turn)}")


def is_page_of(request: HttpRequest, turn: Turn) -> bool:
    """Whether the request names this turn, by its address or else by its form."""
    if "turn" in request.GET:
        return request.GET["turn"] == turn.stay
    return request.POST.get("game") == turn.id


def send_old_page_away(request: HttpRequest, turn: Turn, way_out: str) -> HttpResponse | None:
    """A page from an earlier child's turn goes back to Start, and changes nothing."""
    is_post = request.method == "POST"
    if is_page_of(request, turn) or not (is_post or "turn" in request.GET):
        return None
    start = f"{way_out}{'&' if '?' in way_out else '?'}{WAITING}=1"
    if not is_post:
        return redirect(start)
    if is_htmx(request):
        response = leave_for(request, start)
    else:
        response = render(request, "practice/turn_over.html", {"start": start})
    response.status_code = 409
    return response


def end_finished_turn(request: HttpRequest, key: str) -> None:
    """Opening Start hands the tablet on, so Back must not find the last child's ending.

    A half-played turn is kept, since its child may only have slipped onto Back.
    """
    if WAITING not in request.GET and _is_finished(request, key):
        lock_session(request)
        if _is_finished(request, key):
            store.wipe(request.session, key)


def end_lost_turn(request: HttpRequest, key: str) -> None:
    """Wipe a turn that has timed out or been taken away, so that nothing can bring it back."""
    if store.holds_a_turn(request.session, key):
        lock_session(request)
        # A GET read the session before it had the lock, and another child may have begun since.
        if request.method == "POST" or store.load(request.session, key) is None:
            store.wipe(request.session, key)


def _is_finished(request: HttpRequest, key: str) -> bool:
    saved = store.load(request.session, key)
    if saved is None:
        return store.holds_a_turn(request.session, key)
    return saved.turn.is_shut is not None and not saved.turn.plan.on_whiteboard


def hand_on(request: HttpRequest, key: str, way_out: str) -> HttpResponse:
    store.wipe(request.session, key)
    return leave_for(request, way_out)
