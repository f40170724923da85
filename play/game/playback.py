"""What happens with no tap: a held closure, the computer's go, and quick play's next roll.

All are played at once, in the request that led to them. The computer's actions are then shown
one at a time, so the board may be some way behind the game: see `GameSession.on_show`.
"""

from dataclasses import replace

from play.analysis import computer
from play.game.session import GameSession
from play.rules import Action, Game, Phase, Roll, Shut


def played_on(state: GameSession) -> GameSession:
    """The game after every automatic action, up to the next one that needs a person."""
    played, unshown = state, 0
    while action := _next_action(played):
        if unshown or played.game.is_computers_turn:
            unshown += 1
        played = played.play(action)
    if played is state:
        return state
    # Only a person's own roll ends "Back to the last game".
    return replace(played, unshown=unshown, last_game=state.last_game)


def one_step_on(state: GameSession) -> GameSession:
    """Show the computer's next action, with any quick roll that followed it."""
    stepped = replace(state, unshown=max(state.unshown - 1, 0), pauses_seen=0)
    if stepped.unshown and not stepped.on_show.game.is_computers_turn:
        return replace(stepped, unshown=stepped.unshown - 1)
    return stepped


def before_quick_roll(state: GameSession) -> Game:
    """The game up to the latest closure, if a quick roll came with it. Otherwise the game."""
    game = state.game
    if state.is_quick and isinstance(game.latest_action, Roll):
        before = game.earlier(1)
        return before if _can_roll_by_itself(before) else game
    return game


def _next_action(state: GameSession) -> Action | None:
    if closure := dict(state.held).get(state.game.round.seat):
        return Shut(closure)
    if state.is_quick and _can_roll_by_itself(state.game):
        return Roll(2)
    return computer.next_action(state.game.round)


def _can_roll_by_itself(game: Game) -> bool:
    """Not when there is a choice of dice to make, or the end of somebody's go to see."""
    now = game.round
    follows_a_closure = isinstance(game.latest_action, Shut) and now.step is Phase.ROLL
    has_to_wait = now.may_roll_one_die or game.just_finished or game.is_computers_turn
    return follows_a_closure and not (has_to_wait or game.setup.real_dice)
