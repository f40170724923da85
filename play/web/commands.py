"""What each button on the board does to the sitting."""

from dataclasses import replace

from django.http import QueryDict

from play.rules import DiceMode, Game, IllegalAction, Reason, Roll, Shut
from play.rules.codes import new_code
from play.web.board import other_size
from play.web.http import small_number, ticked_tiles
from play.web.sitting import Sitting


def carry_out(action: str, form: QueryDict, sitting: Sitting) -> Sitting | None:
    """The sitting after `action`, or None when there is no such action."""
    game, setup = sitting.game, sitting.game.setup
    match action.split(":"):
        case ["roll-1"]:
            return sitting.play(Roll(1))
        case ["roll-2"]:
            return sitting.play(Roll(2))
        case ["shut"]:
            return sitting.play(Shut(ticked_tiles(form)))
        case ["take-back"]:
            return sitting.take_back()
        case ["retry"]:
            return sitting.retry()
        case ["retry-from", typed] if setup.is_solo:
            if not game.round.is_over:
                raise IllegalAction(Reason.ROUND_NOT_OVER)
            keep = small_number(typed)
            return sitting.retry(keep) if keep is not None and keep < len(game.actions) else None
        case ["new-dice"]:
            return sitting.replaced_by(game.with_new_dice(new_code()))
        case ["next-round"]:
            return sitting.replaced_by(game.next_round(new_code()))
        case ["own-dice"] if not setup.is_solo:
            changed = replace(setup, dice=DiceMode.OWN)
            return sitting.replaced_by(replace(game.with_new_dice(new_code()), setup=changed))
        case ["switch" | "switch-anyway"] if setup.is_solo:
            changed = replace(setup, rules=replace(setup.rules, tiles=other_size(game)))
            return sitting.replaced_by(Game(changed, new_code()))
    return None
