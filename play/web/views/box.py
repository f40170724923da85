"""`/`: the one current game."""

from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from play.rules import IllegalAction, Shut
from play.web import board, commands, own_adding, pauses, remembered, stages, store, words
from play.web.cycle import Cycle, Look, Refused, Reply
from play.web.http import form_page
from play.web.moves import Move
from play.web.sitting import Sitting
from play.web.study.solving import solves_outside_the_lock
from play.web.venue import Venue as Venue

_ANNOUNCEMENTS = {
    "retry": "Same dice again.",
    "new-dice": "New dice.",
    "last-game": "Back to the last game.",
}
_CHANGES_THE_DICE = {"new-dice", "switch", "switch-anyway", "last-game"}


@form_page
@never_cache
@solves_outside_the_lock
def box(request: HttpRequest) -> HttpResponse:
    sitting = store.load(request.session)
    if request.method != "POST" and not sitting.id and _has_lost_a_game(request):
        return _cycle(request, Venue()).show(request, Reply(sitting, Look(words.LOST)))
    return play(request, sitting, Venue())


def play(request: HttpRequest, sitting: Sitting, venue: Venue) -> HttpResponse:
    return _cycle(request, venue).run(request, sitting)


def _cycle(request: HttpRequest, venue: Venue) -> Cycle[Sitting]:
    act, screen = partial(_act, request, venue), partial(board.screen, request, venue)
    return Cycle(venue.page, venue.fragment, act, screen, venue.query)


def _act(request: HttpRequest, venue: Venue, sitting: Sitting, move: Move) -> Reply[Sitting]:
    _check_allowed(venue, sitting, move)
    must_ask = move.verb == "switch" and sitting.game.is_under_way
    if move.verb in ("combinations", "board") or must_ask:
        return Reply(sitting, Look(ticked=move.ticked, panel=move.verb))

    if move.verb in ("carry-on", "score"):
        return _end_pause(request, venue, sitting, move)
    try:
        after = commands.after(move, sitting)
    except IllegalAction as error:
        if sitting.game.round.seat not in sitting.adders:
            raise
        return Reply(sitting, own_adding.after_refusal(error, move), 422)
    if after is None:
        raise Refused(words.UNKNOWN_ACTION)
    venue.save(request.session, after)
    if move.verb in ("own-dice", "layout"):
        choices = {"dice": [after.game.setup.dice.value], "layout": [after.layout.value]}
        remembered.update(request.session, choices)
    return Reply(after, _look_after(move, sitting, after))


def _check_allowed(venue: Venue, sitting: Sitting, move: Move) -> None:
    if venue.has_fixed_dice and move.verb in _CHANGES_THE_DICE:
        raise Refused(words.FIXED_DICE)
    if move.verb == "retry" and not venue.allows_retry(sitting):
        raise Refused(words.FINISH_FIRST)


def _end_pause(request: HttpRequest, venue: Venue, sitting: Sitting, move: Move) -> Reply[Sitting]:
    pause, game = pauses.current(sitting), sitting.game
    # A pause raises no revision, so its number is what tells a second tap from a first.
    if pause and move.argument == str(pause.number):
        if move.verb == "score" and move.number != game.round.scores[pause.seats[0]]:
            return Reply(sitting, own_adding.after_wrong_score(game, move), 422)
        sitting = pauses.past(pause, sitting)
        venue.save(request.session, sitting)
    return Reply(sitting, Look(just_moved=True))


def _look_after(move: Move, before: Sitting, after: Sitting) -> Look:
    undone = before.game.latest_action
    if move.verb == "take-back" and isinstance(undone, Shut):
        return Look(ticked=undone.tiles)
    if move.verb == "layout":
        return Look(ticked=move.ticked)
    if move.verb == "shut" and stages.changes_hands(after.game):
        return Look(panel="move", just_moved=True)
    return Look(just_moved=True, just_did=_ANNOUNCEMENTS.get(move.verb, ""))


def _has_lost_a_game(request: HttpRequest) -> bool:
    had_session = bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return store.KEY in request.session or (had_session and not request.session.keys())
