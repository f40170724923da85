"""Unfinished games that another has replaced. The last five wait, newest first."""

from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.base.sessions import Codec
from play.web.game.sitting import Sitting

KEY = "waiting"
MOST_WAITING = 5
_AGREED = "make_room"  # the field that names the game which may go


@dataclass(frozen=True)
class _Waiting:
    games: tuple[Sitting, ...] = ()


_CODEC = Codec(_Waiting)


def load(session: SessionBase) -> tuple[Sitting, ...]:
    stored = _CODEC.read(session, KEY) or _Waiting()
    return tuple(sitting for sitting in stored.games if sitting.is_possible)


def remove(session: SessionBase, game_id: str) -> None:
    _write(session, [sitting for sitting in load(session) if sitting.id != game_id])


def make_way(session: SessionBase, arriving: Sitting) -> None:
    """`arriving` goes on the box, and the unfinished game that it replaces begins to wait."""
    _write(session, _line_up(session, arriving)[0])


def pushed_out_by(session: SessionBase, arriving: Sitting) -> Sitting | None:
    """The game that would fall off the end, unless it is one that was given up anyway."""
    _, lost = _line_up(session, arriving)
    return None if lost and lost.was_given_up else lost


def question(request: HttpRequest, arriving: Sitting) -> HttpResponse | None:
    """A page that asks before a game is lost. Its button repeats this post, with the answer."""
    lost = pushed_out_by(request.session, arriving)
    if not lost or request.POST.get(_AGREED) == lost.id:
        return None
    repeated = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in (_AGREED, "csrfmiddlewaretoken")
    ]
    return render(request, "web/game/games/full.html", {"lost": lost, "repeated": repeated})


def _line_up(session: SessionBase, arriving: Sitting) -> tuple[list[Sitting], Sitting | None]:
    games = [sitting for sitting in load(session) if sitting.id != arriving.id]
    leaving = arriving.last_game
    if leaving and leaving.game.is_under_way and leaving.id != arriving.id:
        games = [leaving, *(sitting for sitting in games if sitting.id != leaving.id)]
    if len(games) <= MOST_WAITING:
        return games, None
    lost = next((sitting for sitting in reversed(games) if sitting.was_given_up), games[-1])
    return [sitting for sitting in games if sitting is not lost], lost


def _write(session: SessionBase, games: list[Sitting]) -> None:
    if games:
        _CODEC.write(session, KEY, _Waiting(tuple(games)))
    else:
        session.pop(KEY, None)
