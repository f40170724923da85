"""`/`: the one current game."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from play.rules import IllegalAction
from play.web import store, words
from play.web.board import Extras, board_context
from play.web.commands import carry_out
from play.web.http import form_page, is_current, is_htmx, numbers_among, page_or_fragment
from play.web.sitting import Sitting

_ANNOUNCEMENTS = {"take-back": "Taken back.", "retry": "Same dice again.", "new-dice": "New dice."}


@form_page
@never_cache
def box(request: HttpRequest) -> HttpResponse:
    sitting = store.load(request.session)
    if request.method != "POST":
        return _show(request, sitting, _extras_from_address(request, sitting))
    if not is_current(request.POST, sitting.id, sitting.revision):
        return _show(request, sitting, Extras(words.STALE if sitting.id else words.LOST), 409)

    action, ticked = request.POST.get("action", ""), numbers_among(request.POST.getlist("tile"))
    if action.startswith("pick:"):
        return _look(request, sitting, "combinations", numbers_among(action[5:].split("+")))
    if action in ("combinations", "board") or (action == "switch" and sitting.game.is_under_way):
        return _look(request, sitting, action, ticked)

    listed = "listed" in request.POST
    try:
        after = carry_out(action, request.POST, sitting)
    except IllegalAction as error:
        return _show(request, sitting, Extras(words.refusal(error), ticked, listed), 422)
    if after is None:
        return _show(request, sitting, Extras(words.UNKNOWN_ACTION, ticked, listed), 422)
    store.save(request.session, after)
    if not is_htmx(request):
        return redirect("box")
    return _show(request, after, Extras(just_moved=True, just_did=_ANNOUNCEMENTS.get(action, "")))


def _look(request: HttpRequest, sitting: Sitting, at: str, ticked: tuple[int, ...]) -> HttpResponse:
    """Show something that is not saved. Without JavaScript, the address carries it."""
    if is_htmx(request):
        return _show(request, sitting, _looking_at(at, ticked))
    is_listing = request.POST["action"] == "combinations"
    query = urlencode({"revision": sitting.revision, "show": at, "tile": ticked}, doseq=True)
    return redirect(f"{request.path}?{query}{'#ways' if is_listing else ''}")


def _looking_at(at: str, ticked: tuple[int, ...]) -> Extras:
    return Extras(ticked=ticked, combinations=at == "combinations", ask_to_switch=at == "switch")


def _extras_from_address(request: HttpRequest, sitting: Sitting) -> Extras:
    if request.GET.get("revision") == str(sitting.revision):
        return _looking_at(request.GET.get("show", ""), numbers_among(request.GET.getlist("tile")))
    had_session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    is_unreadable = store.KEY in request.session or (had_session and not request.session.keys())
    return Extras(words.LOST) if is_unreadable and not sitting.id else Extras(just_moved=True)


def _show(
    request: HttpRequest, sitting: Sitting, extras: Extras, status: int = 200
) -> HttpResponse:
    context = board_context(request, sitting, extras)
    return page_or_fragment(request, "web/box.html", "web/board.html", context, status)
