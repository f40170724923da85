"""The request cycle that every board shares: check the form is current, act, and show the result.

A plain post is redirected, and htmx gets the fragment that the page itself includes.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from play.rules import IllegalAction
from play.web import words
from play.web.http import is_htmx, numbers_among, page_or_fragment
from play.web.moves import Move, MoveForm

MOST_DIGITS = 2


class Saved(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def revision(self) -> int: ...


State = TypeVar("State", bound=Saved)


@dataclass(frozen=True)
class Look:
    """What one response shows on top of what is saved."""

    message: str = ""
    ticked: tuple[int, ...] | None = None  # None leaves it to the screen
    typed: str = ""
    panel: str = ""
    help_step: int = 0
    just_moved: bool = False  # so the latest action gets its sound and motion
    just_did: str = ""  # for screen readers, where the prompt does not say

    @classmethod
    def before(cls, move: Move) -> "Look":
        """The board as it stood when the button was pressed."""
        return cls("", move.ticked, move.typed, move.panel, move.help_step)


@dataclass(frozen=True)
class Reply(Generic[State]):
    state: State
    look: Look
    status: int = 200


class Refused(Exception):
    """A move that changes nothing. The argument says why, in words for the player."""


@dataclass(frozen=True)
class Cycle(Generic[State]):
    page: str
    fragment: str
    act: Callable[[State, Move], Reply[State] | HttpResponse]  # saves whatever it changes
    screen: Callable[[State, Look], object]  # the templates know it as `screen`
    query: str = ""  # stays in the board's address, to tell it from others at the same path

    def run(self, request: HttpRequest, state: State) -> HttpResponse:
        if request.method != "POST":
            return self.show(request, Reply(state, _look_in_address(request, state)))
        form = MoveForm(request.POST)
        if not form.is_for(state.id, state.revision):
            why = words.STALE if state.id else words.LOST
            return self.show(request, Reply(state, Look(why), 409))

        reply = self._reply_to(form.move(), state)
        if isinstance(reply, HttpResponse):
            return reply
        if is_htmx(request) or reply.status != 200:
            return self.show(request, reply)
        return redirect(_address_of(request.path, self.query, reply))

    def show(self, request: HttpRequest, reply: Reply[State]) -> HttpResponse:
        context = {
            "screen": self.screen(reply.state, reply.look),
            "saved": reply.state,
            "address": _joined(request.path, self.query),
        }
        return page_or_fragment(request, self.page, self.fragment, context, reply.status)

    def _reply_to(self, move: Move, state: State) -> Reply[State] | HttpResponse:
        # Scripts do these two in the browser, with no request.
        if move.verb == "pick":
            picked = numbers_among(move.argument.split("+"))
            return Reply(state, replace(Look.before(move), ticked=picked))
        if move.verb == "digit":
            typed = (move.typed + move.argument)[-MOST_DIGITS:] if move.argument else ""
            return Reply(state, replace(Look.before(move), typed=typed))
        try:
            return self.act(state, move)
        except IllegalAction as error:
            why = words.refusal(error)
        except Refused as error:
            why = str(error)
        return Reply(state, replace(Look.before(move), message=why), 422)


def _address_of(path: str, query: str, reply: Reply[State]) -> str:
    """Without JavaScript, the address carries what is on show but not saved."""
    look = reply.look
    fields = {
        "tile": look.ticked,
        "number": look.typed,
        "show": look.panel,
        "helped": look.help_step,
    }
    shown = {name: value for name, value in fields.items() if value}
    if look.just_moved and not shown:
        return _joined(path, query)
    stamp = {"game": reply.state.id, "revision": reply.state.revision}
    return _joined(path, query, urlencode(stamp | shown, doseq=True))


def _joined(path: str, *queries: str) -> str:
    return f"{path}?{'&'.join(filter(None, queries))}".removesuffix("?")


def _look_in_address(request: HttpRequest, state: Saved) -> Look:
    form = MoveForm(request.GET)
    # An address may leave the game out, and give only its revision.
    if form.is_for(state.id if "game" in request.GET else "", state.revision):
        return Look.before(form.move())
    return Look(just_moved=True)
