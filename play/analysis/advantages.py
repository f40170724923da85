"""Why one choice beats another: the plainest measure on which it really is ahead."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from play.analysis.puzzles import Puzzle
from play.analysis.solver import solve
from play.rules import Action, Roll, Rules, Tiles
from play.rules.dice import WAYS_TO_ROLL

_LEAST_LEAD = Fraction(1, 100)  # so that the two figures differ as they are printed


class Yardstick(Enum):
    NEXT_ROLL = auto()  # these three are chances
    NEXT_TWO_ROLLS = auto()
    SHUTTING_THE_BOX = auto()
    POINTS_OFF_NEXT_ROLL = auto()  # and these are averages
    POINTS_OFF_TWO_ROLLS = auto()
    EXPECTED_SCORE = auto()


_LASTING = {Yardstick.NEXT_ROLL: 1, Yardstick.NEXT_TWO_ROLLS: 2}
_POINTS_OFF = {Yardstick.POINTS_OFF_NEXT_ROLL: 1, Yardstick.POINTS_OFF_TWO_ROLLS: 2}


class Advantage(NamedTuple):
    yardstick: Yardstick
    better: Fraction
    worse: Fraction


def advantage(puzzle: Puzzle, better: Action, worse: Action) -> Advantage:
    """The expected score is the last resort, since it restates the verdict."""
    for yardstick in Yardstick:
        found = Advantage(yardstick, *(_measure(yardstick, puzzle, a) for a in (better, worse)))
        if found.better - found.worse >= _LEAST_LEAD:
            break
    return found


def _measure(yardstick: Yardstick, puzzle: Puzzle, action: Action) -> Fraction:
    rules, tiles = puzzle.rules, puzzle.open_tiles
    if isinstance(action, Roll):
        dice: tuple[int, ...] = (action.dice,)
        outlook = solve(rules).rolling(tiles, action.dice)
    else:
        tiles = tiles.difference(action.tiles)
        dice, outlook = rules.dice_choices(tiles), solve(rules).before_roll(tiles)
    if yardstick in _LASTING:
        return max(_lasting(rules, tiles, n, _LASTING[yardstick]) for n in dice)
    if yardstick in _POINTS_OFF:
        return rules.score(tiles) - min(
            _left(rules, tiles, n, _POINTS_OFF[yardstick]) for n in dice
        )
    return outlook.expected_score if yardstick is Yardstick.EXPECTED_SCORE else outlook.shut_chance


def _lasting(rules: Rules, tiles: Tiles, dice: int, rolls: int) -> Fraction:
    """The best chance of not being stuck within so many rolls."""
    if not (rolls and tiles):
        return Fraction(1)
    return sum(
        chance * max((_lasting(rules, after, n, rolls - 1) for after, n in ways), default=0)
        for chance, ways in _next_roll(rules, tiles, dice)
    ) or Fraction(0)


def _left(rules: Rules, tiles: Tiles, dice: int, rolls: int) -> Fraction:
    """The lowest average score of the tiles still open after so many rolls."""
    now = Fraction(rules.score(tiles))
    if not rolls:
        return now
    return sum(
        chance * min((_left(rules, after, n, rolls - 1) for after, n in ways), default=now)
        for chance, ways in _next_roll(rules, tiles, dice)
    ) or Fraction(0)


def _next_roll(
    rules: Rules, tiles: Tiles, dice: int
) -> Iterator[tuple[Fraction, list[tuple[Tiles, int]]]]:
    """For each total: its chance, and each way on, as the tiles left and the dice to roll then."""
    falls = WAYS_TO_ROLL[dice]
    for total, times in falls.items():
        left = [tiles.difference(closure) for closure in rules.closures(tiles, total)]
        ways = [(after, n) for after in left for n in rules.dice_choices(after)]
        yield Fraction(times, falls.total()), ways
