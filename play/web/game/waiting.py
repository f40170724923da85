"""Unfinished games that another has replaced. The last five wait, newest first."""

from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.base.sessions import Codec
from play.web.game.sitting import Sitting

KEY = "waiting"
MOST_WAITING = 5
# Names hardly compress. This holds five full tables of the longest names in English letters.
_MOST_BYTES_OF_NAMES = 1800
_AGREED = "make_room"  # the field that names the games which may go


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


def pushed_out_by(session: SessionBase, arriving: Sitting) -> list[Sitting]:
    """The games that would fall off the end, but for any that were given up anyway."""
    return [sitting for sitting in _line_up(session, arriving)[1] if not sitting.was_given_up]


def question(request: HttpRequest, arriving: Sitting) -> HttpResponse | None:
    """A page that asks before a game is lost. Its button repeats this post, with the answer."""
    lost = pushed_out_by(request.session, arriving)
    answer = " ".join(sitting.id for sitting in lost)
    if not lost or request.POST.get(_AGREED) == answer:
        return None
    repeated = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in (_AGREED, "csrfmiddlewaretoken")
    ]
    context = {"lost": lost, "answer": answer, "repeated": repeated}
    return render(request, "web/game/games/full.html", context)


def _line_up(session: SessionBase, arriving: Sitting) -> tuple[list[Sitting], list[Sitting]]:
    """Those that wait, and those that go."""
    waiting = load(session)
    games = [sitting for sitting in waiting if sitting.id != arriving.id]
    leaving = arriving.last_game
    if leaving and leaving.game.is_under_way and leaving.id != arriving.id:
        games = [leaving, *(sitting for sitting in games if sitting.id != leaving.id)]
    # Nobody is asked when two games change places, so then names push none out.
    grows = len(games) > len(waiting)
    lost = []
    while len(games) > MOST_WAITING or (grows and _names_overflow(games)):
        lost.append(next((each for each in reversed(games) if each.was_given_up), games[-1]))
        games.remove(lost[-1])
    return games, lost


def _names_overflow(games: list[Sitting]) -> bool:
    names = {name for sitting in games for name in sitting.game.setup.players}
    return len("".join(names).encode()) > _MOST_BYTES_OF_NAMES


def _write(session: SessionBase, games: list[Sitting]) -> None:
    if games:
        _CODEC.write(session, KEY, _Waiting(tuple(games)))
    else:
        session.pop(KEY, None)
