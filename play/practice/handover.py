"""Handing a tablet on: the next child sees nothing of the last, and old pages change nothing."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from play.base.http import is_htmx, leave_for
from play.base.locking import lock_session
from play.practice import store
from play.practice.store import PracticeSession
from play.practice.turn import Turn

# This query parameter marks a start page that was opened by a redirect or a refresh, and not by a
# person. Opening such a page must not end a turn that is being played in another tab.
AUTOMATIC = "automatic"


def query_for(turn: Turn) -> str:
    return urlencode({"turn": turn.session_id})


def go_to_board(route: str, turn: Turn, *args: str) -> HttpResponse:
    return redirect(f"{reverse(route, args=args)}?{query_for(turn)}")


def is_page_of(request: HttpRequest, turn: Turn) -> bool:
    """Whether the request names this turn, by its address or else by its form."""
    if "turn" in request.GET:
        return request.GET["turn"] == turn.session_id
    return request.POST.get("game") == turn.id


def is_old_page(request: HttpRequest, practice: PracticeSession) -> bool:
    names_a_turn = request.method == "POST" or "turn" in request.GET
    is_ours = any(is_page_of(request, turn) for turn in practice.turns)
    return names_a_turn and not is_ours


def send_away(request: HttpRequest, way_out: str) -> HttpResponse:
    """A page from another child's turn goes back to Start, and changes nothing."""
    start = f"{way_out}{'&' if '?' in way_out else '?'}{AUTOMATIC}=1"
    if request.method != "POST":
        return redirect(start)
    if is_htmx(request):
        response = leave_for(request, start)
    else:
        response = render(request, "practice/turn_over.html", {"start": start})
    response.status_code = 409
    return response


def start_page_opened(request: HttpRequest) -> None:
    """The tablet may be changing hands. A finished turn ends, and any other asks who is there.

    Its child may only have slipped onto Back.
    """
    if AUTOMATIC in request.GET or not _is_undisturbed(store.read(request.session)):
        return
    lock_session(request)
    if (practice := store.read(request.session)) and _is_undisturbed(practice):
        is_finished = all(turn.is_over for turn in practice.turns)
        store.write(request.session, practice.ended() if is_finished else practice.in_doubt())


def _is_undisturbed(practice: PracticeSession | None) -> bool:
    return bool(practice and practice.saved and not practice.is_in_doubt)


def hand_on(request: HttpRequest, practice: PracticeSession, way_out: str) -> HttpResponse:
    """End the child's turn and forget their work, so that Back cannot show it."""
    lock_session(request)
    # A GET read the session before it had the lock, and another child may have begun since.
    now = store.read(request.session, store.key_for(practice.plan))
    if now and [turn.id for turn in now.turns] == [turn.id for turn in practice.turns]:
        store.write(request.session, practice.ended())
    return leave_for(request, way_out)
