"""What each button on the board does to the sitting."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.base.http import small_number
from play.board import adding, cycle, words
from play.board.cycle import Look, Refused, Reply
from play.board.moves import Move, Verb
from play.rules import Character, DiceMode, Game, IllegalAction, Length, Reason, Roll, Scoring, Shut
from play.rules.codes import new_code
from play.web.game import playback
from play.web.game.forms import computers_name
from play.web.game.people import COLOURS
from play.web.game.sitting import (
    Layout,
    Pause,
    Sitting,
    Venue,
    changes_hands,
    current_pause,
    other_size,
    past_pause,
)

# For a player who does their own adding: the usual refusals would tell them the total.
_WITHOUT_THE_TOTAL = {
    Reason.NO_TILES: gettext_lazy("Pick some tiles first."),
    Reason.TOO_MANY_TILES: gettext_lazy("You can only shut two tiles at most."),
}


REMEMBERED_FOR_NEW_GAMES = {Verb.OWN_DICE, Verb.LAYOUT}
_CHANGES_THE_DICE = {Verb.NEW_DICE, Verb.SWITCH, Verb.SWITCH_ANYWAY, Verb.LAST_GAME, Verb.COMPUTER}


def reply_to(move: Move, sitting: Sitting, venue: Venue) -> Reply[Sitting]:
    """It saves nothing. The reply holds `sitting` itself if the move did not change it."""
    try:
        if venue.has_fixed_dice and move.verb in _CHANGES_THE_DICE:
            raise Refused(_(words.FIXED_DICE))
        if move.verb == Verb.RETRY and not venue.allows_retry(sitting):
            raise Refused(_(words.FINISH_FIRST))
        _require(move.verb in COMMANDS)
        return COMMANDS[move.verb](sitting, move)
    except (IllegalAction, Refused) as error:
        return cycle.refusal(sitting, move, error)


def _roll_one(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return _moved(sitting.play(Roll(1)))


def _roll_two(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return _moved(sitting.play(Roll(2)))


def _shut(sitting: Sitting, move: Move) -> Reply[Sitting]:
    try:
        after = sitting.play(Shut(move.tiles_to_shut()))
    except IllegalAction as error:
        if sitting.game.round.seat not in sitting.adders:
            raise
        return Reply(sitting, after_refusal(error, move), 422)
    return _handed_on(playback.played_on(after))


def _open_panel(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return Reply(sitting, Look(ticked=move.ticked, panel=move.verb))


def _carry_on(sitting: Sitting, move: Move) -> Reply[Sitting]:
    pause = _pause_named(move, sitting)
    if pause and pause.is_for_the_computer:
        return _handed_on(playback.one_step_on(sitting))
    return Reply(past_pause(pause, sitting) if pause else sitting, Look(just_moved=True))


def _check_score(sitting: Sitting, move: Move) -> Reply[Sitting]:
    pause = _pause_named(move, sitting)
    if pause and pause.seats and move.number != sitting.game.round.scores[pause.seats[0]]:
        return Reply(sitting, after_wrong_score(sitting.game, move), 422)
    return _carry_on(sitting, move)


def _take_back(sitting: Sitting, move: Move) -> Reply[Sitting]:
    undone = sitting.game.latest_action
    if sitting.is_quick:
        raise Refused(_("Quick play has no Take back."))
    if sitting.game.can_take_back and not sitting.can_take_back:
        raise Refused(_(words.SEEN_TOO_MUCH))
    return Reply(sitting.take_back(), Look(ticked=undone.tiles if isinstance(undone, Shut) else ()))


def _retry(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return _moved(sitting.retry(), _("Same dice again."))


def _retry_from(sitting: Sitting, move: Move) -> Reply[Sitting]:
    """The argument is "4" to keep four actions of this try, or "4:2" for four of the second."""
    _require(sitting.game.setup.is_solo)
    actions, _colon, attempt = move.argument.partition(":")
    game = sitting.attempts().get(small_number(attempt) or 0) if attempt else sitting.game
    if game and not game.round.is_over:
        raise IllegalAction(Reason.ROUND_NOT_OVER)
    keep = small_number(actions)
    if game is None or keep is None or keep >= len(game.actions):
        raise Refused(_(words.UNKNOWN_ACTION))
    return _moved(sitting.retry(keep, of=game))


def _new_dice(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return _moved(_given_up_for(sitting, sitting.game.with_new_dice(new_code())), _("New dice."))


def _next_round(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return _moved(sitting.replaced_by(sitting.game.next_round(new_code())))


def _own_dice(sitting: Sitting, move: Move) -> Reply[Sitting]:
    game = sitting.game
    _require(not game.setup.is_solo)
    setup = replace(game.setup, dice=DiceMode.OWN)
    return _moved(_given_up_for(sitting, replace(game.with_new_dice(new_code()), setup=setup)))


def _play_the_computer(sitting: Sitting, move: Move) -> Reply[Sitting]:
    """It joins a lone player, or another character takes its seat."""
    game, setup = sitting.game, sitting.game.setup
    _require(bool(setup.is_solo or setup.computer) and not game.is_under_way)
    _require(move.argument in tuple(Character))
    character, people = Character(move.argument), setup.players[: setup.computer_seat]
    _require(computers_name(character) not in people)
    colours = [sitting.colour_of(seat) for seat in range(len(people))]
    joined = replace(
        setup,
        players=(*people, computers_name(character)),
        length=setup.length if setup.computer else Length.SINGLE,
        borrowed_seat=0,
        head_starts=setup.head_starts and (*setup.head_starts[: len(people)], 0),
        computer=character,
    )
    started = replace(
        sitting.replaced_by(Game(joined, new_code())),
        adders=sitting.adders,
        colours=(*colours, next(colour for colour in COLOURS if colour not in colours)),
    )
    return _moved(started)


def _switch_quick_play(sitting: Sitting, move: Move) -> Reply[Sitting]:
    _require(move.argument in ("on", "off"))
    return Reply(sitting.with_quick_play(move.argument == "on"), Look(ticked=move.ticked))


def _ask_to_switch(sitting: Sitting, move: Move) -> Reply[Sitting]:
    return _open_panel(sitting, move) if sitting.game.is_under_way else _switch(sitting, move)


def _switch(sitting: Sitting, move: Move) -> Reply[Sitting]:
    setup = sitting.game.setup
    _require(setup.is_solo)
    rules = replace(setup.rules, tiles=other_size(sitting.game))
    changed = replace(setup, rules=rules, borrowed_seat=0)
    return _moved(sitting.replaced_by(Game(changed, new_code())))


def _last_game(sitting: Sitting, move: Move) -> Reply[Sitting]:
    if restored := sitting.back_to_last_game():
        return Reply(restored, Look(just_moved=True, just_did=_("Back to the last game.")))
    raise Refused(_(words.NO_LAST_GAME))


def _change_layout(sitting: Sitting, move: Move) -> Reply[Sitting]:
    _require(sitting.fits_the_table and move.argument in tuple(Layout))
    return Reply(replace(sitting, layout=Layout(move.argument)), Look(ticked=move.ticked))


COMMANDS: dict[Verb, Callable[[Sitting, Move], Reply[Sitting]]] = {
    Verb.ROLL_ONE: _roll_one,
    Verb.ROLL_TWO: _roll_two,
    Verb.SHUT: _shut,
    Verb.PICK: cycle.pick_tiles,
    Verb.DIGIT: cycle.press_digit,
    Verb.COMBINATIONS: _open_panel,
    Verb.BOARD: _open_panel,
    Verb.CARRY_ON: _carry_on,
    Verb.SCORE: _check_score,
    Verb.TAKE_BACK: _take_back,
    Verb.RETRY: _retry,
    Verb.RETRY_FROM: _retry_from,
    Verb.NEW_DICE: _new_dice,
    Verb.NEXT_ROUND: _next_round,
    Verb.OWN_DICE: _own_dice,
    Verb.SWITCH: _ask_to_switch,
    Verb.SWITCH_ANYWAY: _switch,
    Verb.LAST_GAME: _last_game,
    Verb.LAYOUT: _change_layout,
    Verb.COMPUTER: _play_the_computer,
    Verb.QUICK: _switch_quick_play,
}


def _moved(sitting: Sitting, announcement: str = "") -> Reply[Sitting]:
    return Reply(playback.played_on(sitting), Look(just_moved=True, just_did=announcement))


def _handed_on(sitting: Sitting) -> Reply[Sitting]:
    """After what may be a closure, which its player sees before the box passes on."""
    is_passing = changes_hands(playback.before_quick_roll(sitting.on_show))
    return Reply(sitting, Look(panel="move" if is_passing else "", just_moved=True))


def _given_up_for(sitting: Sitting, game: Game) -> Sitting:
    started = sitting.replaced_by(game)
    if started.last_game and started.last_game.id == sitting.id:
        return replace(started, last_game=replace(started.last_game, was_given_up=True))
    return started


def _require(is_on_offer: bool) -> None:
    if not is_on_offer:
        raise Refused(_(words.UNKNOWN_ACTION))


def _pause_named(move: Move, sitting: Sitting) -> Pause | None:
    """A pause raises no revision, so its number is what tells a second tap from a first."""
    pause = current_pause(sitting)
    return pause if pause and move.argument == str(pause.number) else None


def after_refusal(error: IllegalAction, move: Move) -> Look:
    if error.reason is Reason.WRONG_SUM:
        return _with_more_help(move)
    if error.reason in _WITHOUT_THE_TOTAL:
        raise Refused(_WITHOUT_THE_TOTAL[error.reason])
    raise error


def after_wrong_score(game: Game, move: Move) -> Look:
    if move.number is None:
        raise Refused(_(adding.NO_NUMBER))
    if game.setup.rules.scoring is Scoring.COUNT:
        raise Refused(_("Not quite. Count again."))
    return replace(_with_more_help(move), typed="")


def _with_more_help(move: Move) -> Look:
    return replace(Look.before(move), help_step=min(move.help_step + 1, adding.WHOLE_ANSWER))
