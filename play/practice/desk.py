"""Playing a turn over HTTP. Practice with no account and a class's tablets both sit here."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from play.practice import store
from play.practice.board import Extras, board_context
from play.practice.evidence import Answer
from play.practice.store import SavedTurn
from play.practice.turn import NotAsked, Turn
from play.rules import IllegalAction, Reason
from play.web import words
from play.web.http import (
    is_current,
    is_htmx,
    leave_for,
    numbers_among,
    page_or_fragment,
    small_number,
    ticked_tiles,
)

_MOST_DIGITS = 2


class NoNumber(Exception):
    pass


@dataclass(frozen=True)
class Desk:
    key: str  # where the turn lives in the session
    way_out: str  # where "Next pupil" leads
    who: str = ""
    keep: Callable[[int, Answer], object] | None = None  # given each answer and its number


def play(request: HttpRequest, desk: Desk, saved: SavedTurn | None) -> HttpResponse:
    if saved is None:
        return _leave(request, desk)
    if request.method != "POST":
        return _show(request, desk, saved, _extras_from_address(request.GET, saved))
    form = request.POST
    if not is_current(form, saved.turn.id, saved.revision):
        return _show(request, desk, saved, Extras(words.STALE), 409)

    action, _, value = form.get("action", "").partition(":")
    ticked, typed = numbers_among(form.getlist("tile")), form.get("number", "").strip()
    if action == "next-pupil":
        return _leave(request, desk)
    if action == "pick":
        return _look(request, desk, saved, Extras(ticked=numbers_among(value.split("+"))))
    if action == "digit":
        typed = (typed + value)[-_MOST_DIGITS:] if value else ""
        return _look(request, desk, saved, Extras(typed=typed))

    try:
        turn = _respond(saved.turn, action, form)
    except (IllegalAction, NoNumber, NotAsked) as error:
        return _show(request, desk, saved, Extras(_refusal(error), ticked), 422)
    if desk.keep and len(turn.answers) > len(saved.turn.answers):
        desk.keep(len(turn.answers), turn.answers[-1])
    saved = store.save(request.session, desk.key, turn, saved.revision + 1)

    if action == "help":
        return _look(request, desk, saved, Extras(typed=typed))
    if action in ("still-here", "combinations", "hide-combinations"):
        return _look(request, desk, saved, Extras(ticked=ticked, typed=typed))
    if turn.help_step:
        return _show(request, desk, saved, Extras(), 422)
    if is_htmx(request):
        return _show(request, desk, saved, Extras(just_moved=True))
    return redirect(request.path)


def _respond(turn: Turn, action: str, form: QueryDict) -> Turn:
    match action:
        case "roll-1" | "roll-2":
            return turn.roll(int(action[-1]))
        case "shut":
            return turn.shut(ticked_tiles(form))
        case "number":
            number = small_number(form.get("number", "").strip())
            if number is None:
                raise NoNumber
            return turn.say_number(number)
        case "stuck":
            return turn.say_stuck()
        case "help":
            return turn.ask_for_help()
        case "combinations" | "hide-combinations":
            return turn.show_ways(action == "combinations")
        case "still-here":
            return turn
    raise NotAsked


def _refusal(error: Exception) -> str:
    if isinstance(error, IllegalAction):
        return "Pick a tile first." if error.reason is Reason.NO_TILES else words.refusal(error)
    return "Press a number first." if isinstance(error, NoNumber) else words.UNKNOWN_ACTION


def _leave(request: HttpRequest, desk: Desk) -> HttpResponse:
    if request.method == "POST":
        store.wipe(request.session, desk.key)
    return leave_for(request, desk.way_out)


def _look(request: HttpRequest, desk: Desk, saved: SavedTurn, extras: Extras) -> HttpResponse:
    """Show ticks or digits that are not saved. Without JavaScript, the address carries them."""
    if is_htmx(request):
        return _show(request, desk, saved, extras)
    fields = {"game": saved.turn.id, "revision": saved.revision}
    query = urlencode(fields | {"tile": extras.ticked or (), "number": extras.typed}, doseq=True)
    return redirect(f"{request.path}?{query}")


def _extras_from_address(query: QueryDict, saved: SavedTurn) -> Extras:
    if not is_current(query, saved.turn.id, saved.revision):
        return Extras(just_moved=True)
    return Extras(ticked=numbers_among(query.getlist("tile")), typed=query.get("number", ""))


def _show(
    request: HttpRequest, desk: Desk, saved: SavedTurn, extras: Extras, status: int = 200
) -> HttpResponse:
    context = board_context(saved, extras) | {"who": desk.who}
    return page_or_fragment(request, "practice/play.html", "practice/board.html", context, status)
