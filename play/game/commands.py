"""What each button on the board does to the game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.board import cycle
from play.board.cycle import Refused, Reply, ViewState, require
from play.board.help import NO_NUMBER, WHOLE_ANSWER
from play.board.moves import Move, Verb
from play.game import playback, real_dice
from play.game.new.forms import computers_name
from play.game.session import GameSession, Layout, Pause, changes_hands, current_pause, other_size
from play.household.people import COLOURS
from play.rules import Character, DiceMode, Game, IllegalAction, Length, Reason, Roll, Scoring, Shut
from play.rules.codes import new_code

# For a player who does their own adding: the usual refusals would tell them the total.
_WITHOUT_THE_TOTAL = {
    Reason.NO_TILES: gettext_lazy("Pick some tiles first."),
    Reason.TOO_MANY_TILES: gettext_lazy("You can only shut two tiles at most."),
}


REMEMBERED_FOR_NEW_GAMES = {Verb.OWN_DICE, Verb.LAYOUT}


def _roll_one(state: GameSession, move: Move) -> Reply[GameSession]:
    return _moved(state.play(Roll(1)))


def _roll_two(state: GameSession, move: Move) -> Reply[GameSession]:
    return _moved(state.play(Roll(2)))


def _enter_faces(state: GameSession, move: Move) -> Reply[GameSession]:
    return _moved(state.play(real_dice.roll(state.game.round, move)))


def _shut(state: GameSession, move: Move) -> Reply[GameSession]:
    """Shut every rack that is right. The move is refused only if none is."""
    up, after = state.game.round.seat, state
    others = {seat: move.racks[seat] for seat in state.picking[1:] if seat in move.racks}
    for seat, tiles in others.items():
        with suppress(IllegalAction):
            after = after.hold(seat, tiles)
    try:
        after = after.play(Shut(move.tiles_to_shut()))
    except IllegalAction as error:
        if after is state and state.keeps_total_back:
            return Reply(state, after_refusal(error, move), 422)
        if after is state:
            raise
    if not others:
        return _handed_on(playback.played_on(after))
    picks = {up: move.ticked, **others}
    movers = tuple(seat for seat in picks if seat not in after.picking)
    waiting = {seat: tiles for seat, tiles in picks.items() if seat not in movers}
    view = ViewState(ticked=(), racks=waiting, movers=movers, just_moved=up in movers)
    return Reply(playback.played_on(after), view)


def _open_panel(state: GameSession, move: Move) -> Reply[GameSession]:
    return Reply(state, ViewState.ticks_of(move, panel=move.verb))


def _carry_on(state: GameSession, move: Move) -> Reply[GameSession]:
    pause = _pause_named(move, state)
    if pause and pause.is_for_the_computer:
        return _handed_on(playback.one_step_on(state))
    after = replace(state, pauses_seen=pause.number + 1) if pause else state
    return Reply(after, ViewState(just_moved=True))


def _check_score(state: GameSession, move: Move) -> Reply[GameSession]:
    pause = _pause_named(move, state)
    if pause and pause.seats and move.number != state.game.round.scores[pause.seats[0]]:
        return Reply(state, after_wrong_score(state.game, move), 422)
    return _carry_on(state, move)


def _take_back(state: GameSession, move: Move) -> Reply[GameSession]:
    undone = state.game.latest_action
    if state.can_change_faces:
        return Reply(state.without_faces(), ViewState(faces=state.game.faces_to_correct))
    if state.is_quick:
        raise Refused(_("Quick play has no Take back."))
    if state.game.can_take_back and not state.can_take_back:
        raise Refused(_("Everyone has moved, so that move stays."))
    ticked = undone.tiles if isinstance(undone, Shut) else ()
    racks = {**move.racks, state.game.round.seat: move.ticked}
    return Reply(state.take_back(), ViewState(ticked=ticked, racks=racks))


def _retry(state: GameSession, move: Move) -> Reply[GameSession]:
    if not state.allows_retry:
        raise Refused(_("Finish this try first."))
    return _moved(state.retry(), _("Same dice again."))


def _retry_from(state: GameSession, move: Move) -> Reply[GameSession]:
    require(state.game.setup.is_solo)
    if ":" not in move.argument and not state.game.round.is_over:
        raise IllegalAction(Reason.ROUND_NOT_OVER)
    point = state.retry_point(move.argument)
    require(point is not None)
    return _moved(state.retry(point))


def _keep_the_dice(state: GameSession, move: Move) -> Reply[GameSession]:
    raise Refused(_("These dice stay as they are."))


def _new_dice(state: GameSession, move: Move) -> Reply[GameSession]:
    said = "" if state.game.setup.real_dice else _("New dice.")
    return _moved(_given_up_for(state, state.game.with_new_dice(new_code())), said)


def _next_round(state: GameSession, move: Move) -> Reply[GameSession]:
    return _moved(state.replaced_by(state.game.next_round(new_code())))


def _own_dice(state: GameSession, move: Move) -> Reply[GameSession]:
    game = state.game
    require(not game.setup.is_solo)
    setup = replace(game.setup, dice=DiceMode.OWN)
    return _moved(_given_up_for(state, replace(game.with_new_dice(new_code()), setup=setup)))


def _play_the_computer(state: GameSession, move: Move) -> Reply[GameSession]:
    """Seat the computer beside a lone player, or change its character."""
    game, setup = state.game, state.game.setup
    require(bool(setup.is_solo or setup.computer) and not game.is_under_way)
    require(move.argument in tuple(Character) and not setup.real_dice)
    character, people = Character(move.argument), setup.players[: setup.computer_seat]
    require(computers_name(character) not in people)
    colours = [state.colour_of(seat) for seat in range(len(people))]
    joined = replace(
        setup,
        players=(*people, computers_name(character)),
        length=setup.length if setup.computer else Length.SINGLE,
        borrowed_seat=0,
        head_starts=setup.head_starts and (*setup.head_starts[: len(people)], 0),
        computer=character,
    )
    started = replace(
        state.replaced_by(Game(joined, new_code())),
        adders=state.adders,
        people=state.people,
        colours=(*colours, next(colour for colour in COLOURS if colour not in colours)),
    )
    return _moved(started)


def _switch_quick_play(state: GameSession, move: Move) -> Reply[GameSession]:
    require(move.argument in ("on", "off"))
    return Reply(state.with_quick_play(move.argument == "on"), ViewState.ticks_of(move))


def _ask_to_switch(state: GameSession, move: Move) -> Reply[GameSession]:
    return _open_panel(state, move) if state.game.is_under_way else _switch(state, move)


def _switch(state: GameSession, move: Move) -> Reply[GameSession]:
    setup = state.game.setup
    require(setup.is_solo)
    rules = replace(setup.rules, tiles=other_size(state.game))
    changed = replace(setup, rules=rules, borrowed_seat=0)
    return _moved(state.replaced_by(Game(changed, new_code())))


def _last_game(state: GameSession, move: Move) -> Reply[GameSession]:
    if restored := state.last_game and state.last_game.back_after(state):
        return Reply(restored, ViewState(just_moved=True, just_did=_("Back to the last game.")))
    raise Refused(_("There is no last game to go back to."))


def _change_layout(state: GameSession, move: Move) -> Reply[GameSession]:
    require(state.fits_the_table and move.argument in tuple(Layout))
    return Reply(replace(state, layout=Layout(move.argument)), ViewState.ticks_of(move))


COMMANDS: dict[Verb, Callable[[GameSession, Move], Reply[GameSession]]] = {
    Verb.ROLL_ONE: _roll_one,
    Verb.ROLL_TWO: _roll_two,
    Verb.FACES: _enter_faces,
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
_CHANGES_THE_DICE = (Verb.NEW_DICE, Verb.SWITCH, Verb.SWITCH_ANYWAY, Verb.LAST_GAME, Verb.COMPUTER)
ON_A_DAYS_DICE = COMMANDS | dict.fromkeys(_CHANGES_THE_DICE, _keep_the_dice)


def _moved(state: GameSession, announcement: str = "") -> Reply[GameSession]:
    return Reply(playback.played_on(state), ViewState(just_moved=True, just_did=announcement))


def _handed_on(state: GameSession) -> Reply[GameSession]:
    """The reply to a closure, which its player sees before the box passes to the next."""
    is_passing = changes_hands(playback.before_quick_roll(state.on_show))
    return Reply(state, ViewState(panel="move" if is_passing else "", just_moved=True))


def _given_up_for(state: GameSession, game: Game) -> GameSession:
    started = state.replaced_by(game)
    if started.last_game and started.last_game.id == state.id:
        return replace(started, last_game=replace(started.last_game, was_given_up=True))
    return started


def _pause_named(move: Move, state: GameSession) -> Pause | None:
    """The current pause, if the move names it by number.

    A pause raises no revision, so its number is what tells a second tap from a first.
    """
    pause = current_pause(state)
    return pause if pause and move.argument == str(pause.number) else None


def after_refusal(error: IllegalAction, move: Move) -> ViewState:
    if error.reason is Reason.WRONG_SUM:
        return _with_more_help(move)
    if error.reason in _WITHOUT_THE_TOTAL:
        raise Refused(_WITHOUT_THE_TOTAL[error.reason])
    raise error


def after_wrong_score(game: Game, move: Move) -> ViewState:
    if move.number is None:
        raise Refused(_(NO_NUMBER))
    if game.setup.rules.scoring is Scoring.COUNT:
        return ViewState(_("Not quite. Count again."), ticked=())
    return replace(_with_more_help(move), typed="")


def _with_more_help(move: Move) -> ViewState:
    return replace(ViewState.before(move), help_step=min(move.help_step + 1, WHOLE_ANSWER))
