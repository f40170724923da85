"""What each button does to a turn. Practice with no account and a class's tablets both ask here."""

from collections.abc import Callable
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from play.base.http import leave_for, page_or_fragment
from play.board import cycle, words
from play.board.cycle import Refused, Reply, ViewState
from play.board.help import NO_NUMBER
from play.board.moves import Move, Verb
from play.practice import handover
from play.practice.class_context import ClassContext
from play.practice.screen import LEAVING, Idle, practice_screen
from play.practice.store import PracticeSession, SavedTurn
from play.practice.turn import NotAsked, Turn
from play.rules import IllegalAction, Reason


def reply_to(move: Move, saved: SavedTurn) -> Reply[SavedTurn]:
    """Apply a move, without saving. The reply holds the same `saved` if nothing changed."""
    try:
        if move.verb not in COMMANDS:
            raise NotAsked
        return COMMANDS[move.verb](saved, move)
    except NotAsked:
        return cycle.refusal(saved, move, Refused(_(words.UNKNOWN_ACTION)))
    except (IllegalAction, Refused) as error:
        return cycle.refusal(saved, move, error)


def move_for(request: HttpRequest, practice: PracticeSession, saved: SavedTurn) -> Move | None:
    """The posted move, if it is current. While "Is this you?" shows, only its answer counts."""
    move = cycle.current_move(request, saved)
    is_allowed = not practice.is_in_doubt or (
        move and move.verb in (Verb.STILL_HERE, Verb.NEXT_PUPIL)
    )
    return move if is_allowed else None


def show(
    request: HttpRequest,
    practice: PracticeSession,
    reply: Reply[SavedTurn],
    class_context: ClassContext,
    needs_new_page: bool = False,
) -> HttpResponse:
    """The response for a board: `practice` as it was saved, with what `reply` adds on top."""
    reply = replace(reply, state=practice.saved or reply.state)
    query = handover.query_for(reply.state.turn)
    if redirected := cycle.redirect_after_post(request, reply, query):
        return redirected
    look_again = cycle.address_showing(request, reply, query)
    if needs_new_page:
        return leave_for(request, look_again)
    context = cycle.form_context(request, reply, query) | {
        "screen": practice_screen(practice, reply.state, reply.view, class_context),
        "class_context": class_context,
        "children": class_context.by_seat(practice.seat),
        "idle": Idle.of(reply.state),
        "manifest": class_context.manifest,
        "look_again": look_again,
    }
    page, fragment = "practice/play.html", "practice/board.html"
    response = page_or_fragment(request, page, fragment, context, reply.status)
    if practice.is_in_doubt:
        response["Asks-Who"] = "1"  # for a tab that still shows the box: see old-tab.js
    return response


def _roll(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _judged(saved, saved.turn.roll(1 if move.verb is Verb.ROLL_ONE else 2))


def _shut(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    try:
        return _judged(saved, saved.turn.shut(move.tiles_to_shut()))
    except IllegalAction as error:
        if error.reason is Reason.NO_TILES:  # the usual words would tell the total
            raise Refused(_("Pick a tile first.")) from None
        raise


def _say_number(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    if move.number is None:
        raise Refused(_(NO_NUMBER))
    return _judged(saved, saved.turn.say_number(move.number))


def _say_stuck(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _judged(saved, saved.turn.say_stuck())


def _help(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return Reply(saved._replace(turn=saved.turn.ask_for_help()), ViewState(typed=move.typed))


def _show_ways(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    turn = saved.turn.show_ways(move.verb is Verb.COMBINATIONS)
    return _as_it_was(saved._replace(turn=turn), move)


def _next_turn(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    turn = saved.turn
    if not turn.is_over:
        raise Refused(_("Finish this box first."))
    return _judged(saved, turn.another())


def _ask_before_leaving(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _as_it_was(saved, move, LEAVING)


def _as_it_was(saved: SavedTurn, move: Move, panel: str = "") -> Reply[SavedTurn]:
    """An unchanged copy of the turn. Saving it notes that the child is still there."""
    return Reply(saved._replace(), ViewState(ticked=move.ticked, typed=move.typed, panel=panel))


def _judged(saved: SavedTurn, turn: Turn) -> Reply[SavedTurn]:
    after = saved._replace(turn=turn)
    return (
        Reply(after, ViewState(), 422)
        if turn.help_step
        else Reply(after, ViewState(just_moved=True))
    )


COMMANDS: dict[Verb, Callable[[SavedTurn, Move], Reply[SavedTurn]]] = {
    Verb.ROLL_ONE: _roll,
    Verb.ROLL_TWO: _roll,
    Verb.SHUT: _shut,
    Verb.PICK: cycle.pick_tiles,
    Verb.DIGIT: cycle.press_digit,
    Verb.NUMBER: _say_number,
    Verb.STUCK: _say_stuck,
    Verb.HELP: _help,
    Verb.COMBINATIONS: _show_ways,
    Verb.HIDE_COMBINATIONS: _show_ways,
    Verb.ANOTHER_BOX: _next_turn,
    Verb.STILL_HERE: _as_it_was,
    Verb.ASK_NEXT_PUPIL: _ask_before_leaving,
}
