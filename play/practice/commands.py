"""What each button does to a turn. Practice with no account and a class's tablets both ask here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from play.base.http import page_or_fragment
from play.board import adding, cycle, words
from play.board.cycle import Refused, Reply, ViewState
from play.board.moves import Move, Verb
from play.practice import handover
from play.practice.class_context import ClassContext
from play.practice.screen import CHEERING, LEAVING, Idle, practice_screen
from play.practice.store import PracticeSession, SavedTurn
from play.practice.turn import NotAsked, Turn
from play.rules import IllegalAction, Reason

NEXT_TURNS = (Verb.ANOTHER_BOX, Verb.NEW_DICE)


class NoNumber(Refused):
    """Check was pressed with nothing on the number pad."""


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
) -> HttpResponse:
    """The response for a board: `practice` as it was saved, with what `reply` adds on top."""
    reply = replace(reply, state=practice.saved or reply.state)
    query = handover.query_for(reply.state.turn)
    if redirected := cycle.redirect_after_post(request, reply, query):
        return redirected
    context = context_for(request, practice, reply, class_context)
    context["screen"] = practice_screen(practice, reply.state, reply.view, class_context)
    page, fragment = "practice/play.html", "practice/board.html"
    response = page_or_fragment(request, page, fragment, context, reply.status)
    if practice.is_in_doubt:
        response["Asks-Who"] = "1"  # for a tab that still shows the box: see old-tab.js
    return response


def context_for(
    request: HttpRequest,
    practice: PracticeSession,
    reply: Reply[cycle.State],
    class_context: ClassContext,
) -> dict[str, Any]:
    """What any board on a shared tablet needs."""
    query = handover.query_for(practice.turns[0])
    return cycle.form_context(request, reply, query) | {
        "class_context": class_context,
        "children": class_context.by_seat(practice.seat),
        "idle": Idle.of(practice.saved) if practice.saved else None,
        "manifest": class_context.manifest,
        "look_again": cycle.address_showing(request, reply, query),
    }


def _roll_one(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _judged(saved, saved.turn.roll(1))


def _roll_two(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _judged(saved, saved.turn.roll(2))


def _shut(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    try:
        return _judged(saved, saved.turn.shut(move.tiles_to_shut()))
    except IllegalAction as error:
        if error.reason is Reason.NO_TILES:  # the usual words would tell the total
            raise Refused(_("Pick a tile first.")) from None
        raise


def _say_number(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    if move.number is None:
        raise NoNumber(_(adding.NO_NUMBER))
    return _judged(saved, saved.turn.say_number(move.number))


def _say_stuck(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _judged(saved, saved.turn.say_stuck())


def _help(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return Reply(saved._replace(turn=saved.turn.ask_for_help()), ViewState(typed=move.typed))


def _show_ways(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _as_it_was(saved._replace(turn=saved.turn.show_ways(True)), move)


def _hide_ways(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _as_it_was(saved._replace(turn=saved.turn.show_ways(False)), move)


def _try_again(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _judged(saved, saved.turn.try_again())


def _next_turn(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    turn = saved.turn
    if not turn.is_over:
        raise Refused(_("Finish this box first."))
    if move.verb is Verb.NEW_DICE:
        return _judged(saved, turn.followed_by_dice(Turn.new(turn.dice_plan)))
    return _judged(saved, turn.followed_by(Turn.new(turn.teachers_plan)))


def _back_to_the_ending(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    if not saved.turn.came_from or saved.turn.answers:
        raise NotAsked
    return Reply(saved._replace(turn=saved.turn.came_from), ViewState())


def _cheer(saved: SavedTurn, move: Move) -> Reply[SavedTurn]:
    return _as_it_was(saved, move, CHEERING)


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
    Verb.ROLL_ONE: _roll_one,
    Verb.ROLL_TWO: _roll_two,
    Verb.SHUT: _shut,
    Verb.PICK: cycle.pick_tiles,
    Verb.DIGIT: cycle.press_digit,
    Verb.NUMBER: _say_number,
    Verb.STUCK: _say_stuck,
    Verb.HELP: _help,
    Verb.COMBINATIONS: _show_ways,
    Verb.HIDE_COMBINATIONS: _hide_ways,
    Verb.TRY_AGAIN: _try_again,
    Verb.ANOTHER_BOX: _next_turn,
    Verb.NEW_DICE: _next_turn,
    Verb.LAST_GAME: _back_to_the_ending,
    Verb.CHEER: _cheer,
    Verb.STILL_HERE: _as_it_was,
    Verb.ASK_NEXT_PUPIL: _ask_before_leaving,
}
