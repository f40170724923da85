"""What each button on the board does to the sitting."""

from dataclasses import replace

from django.http import QueryDict

from play.rules import DiceMode, Game, IllegalAction, Reason, Roll, Shut
from play.rules.codes import new_code
from play.web import words
from play.web.cycle import Refused
from play.web.http import small_number
from play.web.moves import Move, MoveForm
from play.web.sitting import Layout, Sitting


def after(move: Move, sitting: Sitting) -> Sitting | None:
    """The sitting after `move`, or None when there is no such move."""
    game, setup = sitting.game, sitting.game.setup
    match move.verb, move.argument:
        case "roll-1", "":
            return sitting.play(Roll(1))
        case "roll-2", "":
            return sitting.play(Roll(2))
        case "shut", "":
            return sitting.play(Shut(move.tiles_to_shut()))
        case "take-back", "":
            if game.can_take_back and not sitting.can_take_back:
                raise Refused(words.SEEN_TOO_MUCH)
            return sitting.take_back()
        case "retry", "":
            return sitting.retry()
        case "retry-from", place if setup.is_solo:
            return _retry_from(place, sitting)
        case "new-dice", "":
            return sitting.replaced_by(game.with_new_dice(new_code()))
        case "next-round", "":
            return sitting.replaced_by(game.next_round(new_code()))
        case "own-dice", "" if not setup.is_solo:
            changed = replace(setup, dice=DiceMode.OWN)
            return sitting.replaced_by(replace(game.with_new_dice(new_code()), setup=changed))
        case "switch" | "switch-anyway", "" if setup.is_solo:
            rules = replace(setup.rules, tiles=other_size(game))
            changed = replace(setup, rules=rules, borrowed_seat=0)
            return sitting.replaced_by(Game(changed, new_code()))
        case "last-game", "":
            if restored := sitting.back_to_last_game():
                return restored
            raise Refused(words.NO_LAST_GAME)
        case "layout", Layout.PASS | Layout.TABLE if sitting.fits_the_table:
            return replace(sitting, layout=Layout(move.argument))
    return None


def carry_out(action: str, form: QueryDict, sitting: Sitting) -> Sitting | None:
    """`after`, for a post that has not been read into a Move."""
    verb, _, argument = action.partition(":")
    return after(replace(MoveForm(form).move(), verb=verb, argument=argument), sitting)


def other_size(game: Game) -> int:
    return 12 if game.setup.rules.tiles == 9 else 9


def _retry_from(place: str, sitting: Sitting) -> Sitting | None:
    """`place` is "4" to keep four actions of this try, or "4:2" to keep four of the second try."""
    actions, _, attempt = place.partition(":")
    game = sitting.attempts().get(small_number(attempt) or 0) if attempt else sitting.game
    if game and not game.round.is_over:
        raise IllegalAction(Reason.ROUND_NOT_OVER)
    keep = small_number(actions)
    if game is None or keep is None or keep >= len(game.actions):
        return None
    return sitting.retry(keep, of=game)
