"""Folk advice, put to the test."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations

from play.analysis.solver import Outlook, solve
from play.rules import Closure, Rules, Tiles
from play.rules.dice import WAYS_TO_ROLL

Habit = Callable[[tuple[Closure, ...]], Closure]


def highest_first(closures: tuple[Closure, ...]) -> Closure:
    return max(closures, key=lambda closure: closure[::-1])


def lowest_first(closures: tuple[Closure, ...]) -> Closure:
    return min(closures)


def fewest_tiles(closures: tuple[Closure, ...]) -> Closure:
    """The way with the fewest tiles, and of those the one with the highest."""
    return max(closures, key=lambda closure: (-len(closure), closure[::-1]))


def keep_the_lowest(closures: tuple[Closure, ...]) -> Closure:
    """The way whose lowest tile is highest."""
    return max(closures)


@cache
def outlook_of(habit: Habit, rules: Rules) -> Outlook:
    """Shutting by habit from a full box, with one die or two chosen for the lower score."""

    @cache
    def before_roll(tiles: Tiles) -> Outlook:
        if not tiles:
            return Outlook(Fraction(0), Fraction(1))
        return min(rolling(tiles, dice) for dice in rules.dice_choices(tiles))

    def rolling(tiles: Tiles, dice: int) -> Outlook:
        score = shut = Fraction(0)
        for total, ways in WAYS_TO_ROLL[dice].items():
            if closures := rules.closures(tiles, total):
                after = before_roll(tiles.difference(habit(closures)))
                score += ways * after.expected_score
                shut += ways * after.shut_chance
            else:
                score += ways * rules.score(tiles)
        return Outlook(score / 6**dice, shut / 6**dice)

    return before_roll(rules.full_box)


@cache
def one_die_is_better(rules: Rules) -> dict[Tiles, bool]:
    """For each position that allows one die: does it give a lower expected score than two?"""
    solution = solve(rules)
    numbers = range(1, rules.tiles + 1)
    positions = (frozenset(some) for size in numbers for some in combinations(numbers, size))
    return {
        tiles: solution.rolling(tiles, 1).expected_score < solution.rolling(tiles, 2).expected_score
        for tiles in positions
        if rules.allows_one_die(tiles)
    }
