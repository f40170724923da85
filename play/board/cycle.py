"""The steps that a board's view takes: check that the form is current, act, and show the result.

A plain post is redirected, and htmx gets the fragment that the page itself includes.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, TypeVar
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from play.base.http import is_htmx, numbers_among
from play.board import words
from play.board.moves import FACE_FIELDS, Move, Verb, is_current, rack_field
from play.rules import IllegalAction

MOST_DIGITS = 2


class Saved(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def revision(self) -> int: ...


State = TypeVar("State", bound=Saved)


@dataclass(frozen=True)
class ViewState:
    """What one response shows on top of what is saved."""

    message: str = ""
    ticked: tuple[int, ...] | None = None  # None lets the screen choose what is ticked
    typed: str = ""
    panel: str = ""
    help_step: int = 0
    just_moved: bool = False  # so the latest action gets its sound and motion
    just_did: str = ""  # tells screen readers what happened, if the prompt does not
    racks: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # ticks, by seat
    movers: tuple[int, ...] = ()  # round the table, the seats whose tiles have just fallen
    faces: tuple[int, ...] = ()  # ticked, for real dice

    @classmethod
    def before(cls, move: Move) -> "ViewState":
        """The board as it stood when the button was pressed."""
        shown = cls("", move.ticked, move.typed, move.panel, move.help_step)
        return replace(shown, racks=move.racks, faces=move.faces)

    @classmethod
    def ticks_of(cls, move: Move, panel: str = "") -> "ViewState":
        """Only what was ticked when the button was pressed."""
        return cls(ticked=move.ticked, panel=panel, racks=move.racks, faces=move.faces)


@dataclass(frozen=True)
class Reply(Generic[State]):
    state: State
    view: ViewState
    status: int = 200


class Refused(Exception):
    """A move that changes nothing. The argument says why, in words for the player."""


def require(is_on_offer: bool) -> None:
    if not is_on_offer:
        raise Refused(gettext(words.UNKNOWN_ACTION))


def reply_to(
    request: HttpRequest,
    state: State,
    commands: Mapping[Verb, Callable[[State, Move], Reply[State]]],
) -> Reply[State]:
    """Apply any posted move, without saving. The reply has the same `state` if nothing changed."""
    if not (move := current_move(request, state)):
        return unchanged(request, state)
    try:
        require(move.verb in commands)
        return commands[move.verb](state, move)
    except (IllegalAction, Refused) as error:
        return refusal(state, move, error)


def current_move(request: HttpRequest, state: Saved) -> Move | None:
    """Return the posted move. None for a GET, or a form drawn for another game or revision."""
    is_move = request.method == "POST" and is_current(request.POST, state.id, state.revision)
    return Move.read(request.POST) if is_move else None


def unchanged(request: HttpRequest, state: State) -> Reply[State]:
    """The reply to a request that has no current move."""
    if request.method == "POST":
        if state.id and "X-Repeated" in request.headers:  # connection.js resent a saved move
            return Reply(state, ViewState(just_moved=True), 409)
        return Reply(state, ViewState(gettext(words.STALE if state.id else words.LOST)), 409)
    if is_current(request.GET, state.id, state.revision):
        return Reply(state, ViewState.before(Move.read(request.GET)))
    return Reply(state, ViewState(just_moved=True))


def refusal(state: State, move: Move, error: IllegalAction | Refused) -> Reply[State]:
    why = words.refusal(error) if isinstance(error, IllegalAction) else str(error)
    return Reply(state, replace(ViewState.before(move), message=why), 422)


def pick_tiles(state: State, move: Move) -> Reply[State]:
    """Tick the tiles of a listed combination. With JavaScript, the browser does this itself."""
    return Reply(
        state, replace(ViewState.before(move), ticked=numbers_among(move.argument.split("+")))
    )


def press_digit(state: State, move: Move) -> Reply[State]:
    """Add a digit to the number pad, or clear it. With JavaScript, the browser does this itself."""
    typed = (move.typed + move.argument)[-MOST_DIGITS:] if move.argument else ""
    return Reply(state, replace(ViewState.before(move), typed=typed))


def redirect_after_post(
    request: HttpRequest, reply: Reply[State], query: str
) -> HttpResponse | None:
    """Redirect a successful plain post to an address that carries its view state, else None."""
    if request.method != "POST" or is_htmx(request) or reply.status != 200:
        return None
    return redirect(address_showing(request, reply, query))


def address_showing(request: HttpRequest, reply: Reply[State], query: str) -> str:
    view = reply.view
    fields = {
        "tile": view.ticked,
        "number": view.typed,
        "show": view.panel,
        "helped": view.help_step,
        **{rack_field(seat): tiles for seat, tiles in view.racks.items()},
        **dict(zip(FACE_FIELDS, view.faces, strict=False)),
    }
    shown = {name: value for name, value in fields.items() if value}
    if view.just_moved and not shown:
        return _joined(request.path, query)
    stamp = {"game": reply.state.id, "revision": reply.state.revision}
    return _joined(request.path, query, urlencode(stamp | shown, doseq=True))


def form_context(request: HttpRequest, reply: Reply[State], query: str) -> dict[str, Any]:
    """Return the context for a board's form. `query` tells it from others at the same path."""
    return {"saved": reply.state, "address": _joined(request.path, query)}


def _joined(path: str, *queries: str) -> str:
    return f"{path}?{'&'.join(filter(None, queries))}".removesuffix("?")
