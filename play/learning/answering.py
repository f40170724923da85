"""How a question is answered with tiles, and when it can be answered without the sum."""

from play.learning.facts import LARGEST_TOTAL, Asked, Counting, Sum, Way
from play.rules import Closure, Tiles
from play.rules.tiles import closures


def closures_of(open_tiles: Tiles, answer: int) -> tuple[Closure, ...]:
    """Every set of open tiles that makes an answer. A rack of tens is a usual one, times ten."""
    if answer <= LARGEST_TOTAL:
        return closures(open_tiles, answer)
    in_tens = closures(frozenset(tile // 10 for tile in open_tiles), answer // 10)
    return tuple(tuple(10 * tile for tile in way) for way in in_tens)


def can_copy_the_dice(asked: Sum, open_tiles: Tiles) -> bool:
    """Whether a tile for each of two dice would be right, with no adding."""
    if isinstance(asked, Counting):
        dice = asked.dice
    else:
        dice = (asked.shown, asked.other) if asked.way is Way.TOTAL else ()
    return len(set(dice)) == 2 and set(dice) - {0} <= open_tiles


def shows_its_answer(asked: Sum) -> bool:
    """Whether the answer is one of the numbers on show, as in 6 + ? = 12 or 5 + 0."""
    return isinstance(asked, Asked) and (0 in asked.pair or asked.answer == asked.shown)
