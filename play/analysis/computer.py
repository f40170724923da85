"""The computer's choices. It is given its own tiles and dice, and never the rolls to come."""

from hashlib import sha256

from play.analysis.advice import highest_first
from play.analysis.par import par_closure, par_dice
from play.rules import Action, Character, Closure, Phase, Roll, Round, Rules, Shut, Tiles
from play.rules.house_rules import HIGHEST_FACE


def next_action(now: Round) -> Action | None:
    """What the computer does now, or None if it is not the computer's turn."""
    character, rules, box = now.setup.computer, now.setup.rules, now.box
    if not character or now.is_over or now.seat != now.setup.computer_seat:
        return None
    if now.step is Phase.ROLL:
        return Roll(dice_wanted(character, rules, box.open_tiles))
    hat = closures_in_the_hat(character, rules, box.open_tiles, box.total)
    # The code settles the draw, so that it replays the game. The dice have another prefix.
    draw = sha256(f"computer:{now.code}:{len(box.throws)}".encode()).digest()
    return Shut(hat[int.from_bytes(draw) % len(hat)])


def dice_wanted(character: Character, rules: Rules, tiles: Tiles) -> int:
    if character is Character.SHARP:
        return par_dice(rules, tiles)
    return 1 if rules.allows_one_die(tiles) and sum(tiles) <= HIGHEST_FACE else 2


def closures_in_the_hat(
    character: Character, rules: Rules, tiles: Tiles, total: int
) -> tuple[Closure, ...]:
    """Each is as likely to be drawn as any other, so one that is listed often is favoured."""
    if character is Character.SHARP:
        return (par_closure(rules, tiles, total),)
    closures = rules.closures(tiles, total)
    if character is Character.MIDDLING:  # the highest tiles three times in five, or else any
        return closures * 2 + (highest_first(closures),) * 3 * len(closures)
    return closures
