"""The next child sees nothing of the last, and no old page can reach the next child's turn."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from play.base.http import is_htmx, leave_for
from play.base.locking import lock_session
from play.practice import store
from play.practice.store import Stay
from play.practice.turn import Turn

# Marks a way in that nobody asked for, so that opening it disturbs no turn in another tab.
WAITING = "waiting"


def current(request: HttpRequest, key: str = store.KEY) -> Stay | None:
    if store.is_from_an_earlier_release(request.session):
        lock_session(request)
        if store.is_from_an_earlier_release(request.session):
            store.bring_up_to_date(request.session)
    return store.read(request.session, key)


def query_for(turn: Turn) -> str:
    return urlencode({"turn": turn.stay})


def go_to_board(route: str, turn: Turn, *args: str) -> HttpResponse:
    return redirect(f"{reverse(route, args=args)}?{query_for(turn)}")


def is_page_of(request: HttpRequest, turn: Turn) -> bool:
    """Whether the request names this turn, by its address or else by its form."""
    if "turn" in request.GET:
        return request.GET["turn"] == turn.stay
    return request.POST.get("game") == turn.id


def is_old_page(request: HttpRequest, stay: Stay) -> bool:
    names_a_turn = request.method == "POST" or "turn" in request.GET
    is_the_dice_game = stay.dice_game and request.POST.get("game") == stay.dice_game.id
    is_ours = is_the_dice_game or any(is_page_of(request, turn) for turn in stay.turns)
    return names_a_turn and not is_ours


def send_away(request: HttpRequest, way_out: str) -> HttpResponse:
    """A page from another child's turn goes back to Start, and changes nothing."""
    start = f"{way_out}{'&' if '?' in way_out else '?'}{WAITING}=1"
    if request.method != "POST":
        return redirect(start)
    if is_htmx(request):
        response = leave_for(request, start)
    else:
        response = render(request, "practice/turn_over.html", {"start": start})
    response.status_code = 409
    return response


def show_a_way_in(request: HttpRequest) -> None:
    """The tablet may be changing hands. A finished turn ends, and any other asks who is there.

    Its child may only have slipped onto Back.
    """
    if WAITING in request.GET or not _is_undisturbed(current(request)):
        return
    lock_session(request)
    if (stay := current(request)) and _is_undisturbed(stay):
        is_finished = all(turn.is_over for turn in stay.turns) and not stay.dice_game
        store.write(request.session, stay.ended() if is_finished else stay.in_doubt())


def _is_undisturbed(stay: Stay | None) -> bool:
    return bool(stay and stay.saved and not stay.is_in_doubt)


def hand_on(request: HttpRequest, stay: Stay, way_out: str) -> HttpResponse:
    """Forget the child's work, so that nothing can bring it back."""
    lock_session(request)
    # A GET read the session before it had the lock, and another child may have begun since.
    now = store.read(request.session, store.key_for(stay.plan))
    if now and [turn.id for turn in now.turns] == [turn.id for turn in stay.turns]:
        store.write(request.session, stay.ended())
    return leave_for(request, way_out)
