"""A pair play the dice game against each other, on the game's own board."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from play.base.http import page_or_fragment
from play.base.languages import speak
from play.board import cycle, words
from play.board.cycle import Refused, Reply, ViewState
from play.board.moves import Move, Verb
from play.game import commands
from play.game.screen import GameScreen, screen
from play.game.session import BoardConfig, GameSession
from play.practice import buttons, handover
from play.practice.class_context import ClassContext
from play.practice.commands import context_for
from play.practice.store import PracticeSession
from play.rules import DiceMode, Game, Setup
from play.rules.codes import new_code

_CONFIG = BoardConfig(
    "practice/dice_game/page.html", "practice/dice_game/board.html", has_fixed_dice=True
)
_SEATS = ("1", "2")  # a session holds no child's name, so the names are put in to draw it
_VERBS = {
    *(Verb.ROLL_ONE, Verb.ROLL_TWO, Verb.SHUT, Verb.PICK, Verb.TAKE_BACK),
    *(Verb.COMBINATIONS, Verb.BOARD, Verb.CARRY_ON),
}


def begun(practice: PracticeSession) -> PracticeSession:
    """Start the pair's game, on their own dice, since children who copy would always tie."""
    game = Game(Setup(players=_SEATS, dice=DiceMode.OWN), new_code())
    return replace(practice, dice_game=GameSession.fresh().replaced_by(game))


def after(
    move: Move, practice: PracticeSession, state: GameSession
) -> tuple[PracticeSession, Reply[cycle.Saved]]:
    if move.verb is Verb.STILL_HERE:
        reply = Reply(state, ViewState.before(move))
    elif move.verb in _VERBS:
        reply = commands.reply_to(move, state, _CONFIG)
    else:
        reply = cycle.refusal(state, move, Refused(_(words.UNKNOWN_ACTION)))
    played = replace(practice.with_turn(practice.turns[0]), dice_game=reply.state)
    return played, Reply(state, reply.view, reply.status)


def show(
    request: HttpRequest,
    practice: PracticeSession,
    reply: Reply[GameSession],
    class_context: ClassContext,
) -> HttpResponse:
    state, query = reply.state, handover.query_for(practice.turns[0])
    if redirected := cycle.redirect_after_post(request, reply, query):
        return redirected
    children = class_context.by_seat(practice.seat)
    speak(children[state.game.round.seat].language)
    setup = replace(state.game.setup, players=tuple(map(str, children)))
    named = replace(state, game=replace(state.game, setup=setup))
    context = context_for(request, practice, reply, class_context)
    context["screen"] = _for_children(screen(request, _CONFIG, named, reply.view), class_context)
    return page_or_fragment(request, _CONFIG.page, _CONFIG.fragment, context, reply.status)


def _for_children(shown: GameScreen, class_context: ClassContext) -> GameScreen:
    """The screen without any link that leads away from the tablet's own pages."""
    live, margin = shown.live, shown.margin
    if live and live.results:
        standings = tuple(each._replace(review_url="") for each in live.results.standings)
        results = live.results._replace(standings=standings)
        live = replace(live, results=results, buttons=buttons.after_the_dice_game(class_context))
    if margin:
        restarts = replace(margin.restarts, buttons=(), other_layout=None)
        margin = replace(margin, restarts=restarts, rolls=None)
    return replace(shown, live=live, margin=margin)
