"""A pair play the dice game against each other, on the game's own board."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from play.base.http import page_or_fragment
from play.base.languages import speak
from play.board import cycle, words
from play.board.cycle import Look, Refused, Reply
from play.board.moves import Move, Verb
from play.practice import buttons, desk, handover
from play.practice.company import Company
from play.practice.store import Stay
from play.rules import DiceMode, Game, Setup
from play.rules.codes import new_code
from play.web.game import commands
from play.web.game.screen import GameScreen, screen
from play.web.game.sitting import Sitting, Venue

_VENUE = Venue("practice/dice_game/page.html", "practice/dice_game/board.html", has_fixed_dice=True)
_SEATS = ("1", "2")  # a session holds no child's name, so the names are put in to draw it
_VERBS = {
    *(Verb.ROLL_ONE, Verb.ROLL_TWO, Verb.SHUT, Verb.PICK, Verb.TAKE_BACK),
    *(Verb.COMBINATIONS, Verb.BOARD, Verb.CARRY_ON),
}


def begun(stay: Stay) -> Stay:
    """On their own dice, since children who copy each other would always tie."""
    game = Game(Setup(players=_SEATS, dice=DiceMode.OWN), new_code())
    return replace(stay, dice_game=Sitting.fresh().replaced_by(game))


def after(move: Move, stay: Stay, sitting: Sitting) -> tuple[Stay, Reply[cycle.Saved]]:
    if move.verb is Verb.STILL_HERE:
        reply = Reply(sitting, Look.before(move))
    elif move.verb in _VERBS:
        reply = commands.reply_to(move, sitting, _VENUE)
    else:
        reply = cycle.refusal(sitting, move, Refused(_(words.UNKNOWN_ACTION)))
    played = replace(stay.with_turn(stay.turns[0]), dice_game=reply.state)
    return played, Reply(sitting, reply.look, reply.status)


def show(request: HttpRequest, stay: Stay, reply: Reply[Sitting], company: Company) -> HttpResponse:
    sitting, query = reply.state, handover.query_for(stay.turns[0])
    if redirected := cycle.redirect_after_post(request, reply, query):
        return redirected
    children = company.by_seat(stay.seat)
    speak(children[sitting.game.round.seat].language)
    setup = replace(sitting.game.setup, players=tuple(map(str, children)))
    named = replace(sitting, game=replace(sitting.game, setup=setup))
    context = desk.context_for(request, stay, reply, company)
    context["screen"] = _for_children(screen(request, _VENUE, named, reply.look), company)
    return page_or_fragment(request, _VENUE.page, _VENUE.fragment, context, reply.status)


def _for_children(shown: GameScreen, company: Company) -> GameScreen:
    """With nothing that leads away from the tablet's own pages."""
    live, margin = shown.live, shown.margin
    if live and live.results:
        standings = tuple(each._replace(review_url="") for each in live.results.standings)
        results = live.results._replace(standings=standings)
        live = replace(live, results=results, buttons=buttons.after_the_dice_game(company))
    if margin:
        restarts = replace(margin.restarts, buttons=(), other_layout=None)
        margin = replace(margin, restarts=restarts, rolls=None)
    return replace(shown, live=live, margin=margin)
