"""Adapters for the game's retired names."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.html import format_html

from play.base.http import numbers_among
from play.base.notation import write_actions, write_rules
from play.base.sessions import Json
from play.board import cycle, words
from play.board.cycle import Refused
from play.board.moves import Move, Verb
from play.compat.stored import Unreadable
from play.rules import Game, IllegalAction, Reason, Shut
from play.web.game import commands, sitting, store, views
from play.web.game.prompts import finished
from play.web.game.sitting import Sitting

View = Callable[[HttpRequest], HttpResponse]

VERSION = 1  # of the JSON that the functions below write
MALFORMED = (ValueError,)

_CHANGE_NO_GAME = {Verb.PICK, Verb.DIGIT, Verb.COMBINATIONS, Verb.BOARD, Verb.CARRY_ON, Verb.SCORE}
_HOME = sitting.Venue()


class Venue(NamedTuple):
    page: str = _HOME.page
    fragment: str = _HOME.fragment
    save: Callable[[SessionBase, Sitting], None] = store.save
    has_fixed_dice: bool = False
    review_url: str = _HOME.review_url
    name: str = ""
    query: str = ""

    def allows_retry(self, sitting: Sitting) -> bool:
        return _without_save(self).allows_retry(sitting)

    def review_of(self, seat: int) -> str:
        return _without_save(self).review_of(seat)


def _without_save(venue: Venue) -> sitting.Venue:
    return sitting.Venue(**{name: getattr(venue, name) for name in venue._fields if name != "save"})


def play(request: HttpRequest, sitting: Sitting, venue: Venue) -> HttpResponse:
    here, move = _without_save(venue), cycle.current_move(request, sitting)
    reply = commands.reply_to(move, sitting, here) if move else cycle.unchanged(request, sitting)
    if reply.state is not sitting:
        venue.save(request.session, reply.state)
    return views.show(request, reply, here)


def solves_outside_the_lock(view: View) -> View:
    """Today's views do that for themselves."""
    return view


def after(move: Move, sitting: Sitting) -> Sitting | None:
    verb = Verb.SWITCH_ANYWAY if move.verb == Verb.SWITCH else move.verb
    takes_an_argument = verb in (Verb.RETRY_FROM, Verb.LAYOUT)
    if verb not in commands.COMMANDS.keys() - _CHANGE_NO_GAME:
        return None
    if move.argument and not takes_an_argument:
        return None
    try:
        if verb == Verb.SHUT:  # the rules' own refusal, even for a player who does the adding
            sitting.game.play(Shut(move.tiles_to_shut()))
        return commands.COMMANDS[verb](sitting, move).state
    except Refused as refusal:
        if str(refusal) == words.UNKNOWN_ACTION:
            return None
        raise


def carry_out(action: str, form: QueryDict, sitting: Sitting) -> Sitting | None:
    verb, _, argument = action.partition(":")
    return after(replace(Move.read(form), verb=Verb(verb), argument=argument), sitting)


def ticked_tiles(form: QueryDict) -> tuple[int, ...]:
    typed = form.getlist("tile")
    tiles = numbers_among(typed)
    if len(tiles) != len(typed):
        raise IllegalAction(Reason.UNKNOWN_TILE)
    return tiles


def news(game: Game) -> list[str]:
    """A line for each player whose go has just ended, while the others play on."""
    if game.setup.is_solo or game.round.is_over:
        return []
    return [format_html("{} {}", *finished(game, (seat,))) for seat in game.just_finished]


def seat_just_finished(game: Game) -> int | None:
    """On own dice, whose go has ended while the next player has yet to roll."""
    now = game.round
    before = (now.seat - 1) % len(now.boxes)
    return before if now.boxes[before].is_finished and not now.box.throws else None


def write_game(game: Game) -> Json:
    return {
        "rules": write_rules(game.setup.rules),
        "players": game.setup.players,
        "dice": game.setup.dice,
        "length": game.setup.length,
        "code": game.code,
        "starter": game.starter,
        "actions": write_actions(game.actions),
        "earlier": game.earlier_rounds,
        "took_back": game.just_took_back,
        "seat": game.setup.borrowed_seat,
    }


def write_sitting(sitting: Sitting) -> Json:
    return write_game(sitting.game) | {
        "version": VERSION,
        "id": sitting.id,
        "revision": sitting.revision,
        "attempt": sitting.attempt,
        "entered": sitting.code_was_entered,
        "attempts": sitting.finished_attempts,
        "dropped": sitting.dropped_attempts,
        "layout": sitting.layout,
        "adders": sorted(sitting.adders),
        "seen": sitting.pauses_seen,
        "last": sitting.last_game and write_sitting(sitting.last_game),
    }


def read_sitting(data: Json) -> Sitting:
    session: Any = {store.KEY: {"version": VERSION} | data}
    if found := store.load_from(session, store.KEY):
        return found
    raise Unreadable("That is not a game.")


def read_game(data: Json) -> Game:
    return read_sitting(data | {"version": VERSION}).game
