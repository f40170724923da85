"""Unfinished games that another has replaced. The last five are kept, newest first."""

from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.base.sessions import Codec
from play.game.session import GameSession

KEY = "waiting"
MOST_UNFINISHED = 5
# Names hardly compress. This holds five full tables of the longest names in English letters.
_MOST_BYTES_OF_NAMES = 1800
_AGREED = "make_room"  # the field that names the games which may go


@dataclass(frozen=True)
class _Unfinished:
    games: tuple[GameSession, ...] = ()


_CODEC = Codec(_Unfinished)


def load(session: SessionBase) -> tuple[GameSession, ...]:
    stored = _CODEC.read(session, KEY) or _Unfinished()
    return tuple(state for state in stored.games if state.is_possible)


def make_way(session: SessionBase, arriving: GameSession) -> None:
    """Keep the unfinished game that `arriving` replaces on the box."""
    _write(session, _line_up(session, arriving)[0])


def pushed_out_by(session: SessionBase, arriving: GameSession) -> list[GameSession]:
    """The games that would fall off the end, but for any that were given up anyway."""
    return [state for state in _line_up(session, arriving)[1] if not state.was_given_up]


def question(request: HttpRequest, arriving: GameSession) -> HttpResponse | None:
    """A page that asks before a game is lost. Its button repeats this post, with the answer."""
    lost = pushed_out_by(request.session, arriving)
    answer = " ".join(state.id for state in lost)
    if not lost or request.POST.get(_AGREED) == answer:
        return None
    repeated = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in (_AGREED, "csrfmiddlewaretoken")
    ]
    context = {"lost": lost, "answer": answer, "repeated": repeated}
    return render(request, "game/games/full.html", context)


def _line_up(
    session: SessionBase, arriving: GameSession
) -> tuple[list[GameSession], list[GameSession]]:
    """The unfinished games that are kept once `arriving` is on the box, and those that are lost."""
    before = load(session)
    games = [state for state in before if state.id != arriving.id]
    leaving = arriving.last_game
    if leaving and leaving.game.is_under_way and leaving.id != arriving.id:
        games = [leaving, *(state for state in games if state.id != leaving.id)]
    # Nobody is asked when two games change places, so then names push none out.
    grows = len(games) > len(before)
    lost = []
    while len(games) > MOST_UNFINISHED or (grows and _names_overflow(games)):
        lost.append(next((each for each in reversed(games) if each.was_given_up), games[-1]))
        games.remove(lost[-1])
    return games, lost


def _names_overflow(games: list[GameSession]) -> bool:
    names = {name for state in games for name in state.game.setup.players}
    return len("".join(names).encode()) > _MOST_BYTES_OF_NAMES


def _write(session: SessionBase, games: list[GameSession]) -> None:
    if games:
        _CODEC.write(session, KEY, _Unfinished(tuple(games)))
    else:
        session.pop(KEY, None)
