"""Puzzles: a full box and all its rolls, in order, with a way to shut every tile.

Friends compare each day's puzzle, and their tries are stored, so `puzzle_for` must never change.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm
from random import Random
from typing import NamedTuple

from play.analysis.advice import Habit, fewest_tiles, highest_first, keep_the_lowest
from play.rules import Closure, Rules, Tiles
from play.rules.box import Box
from play.rules.dice import FACES

RULES = Rules()
_ALL_TILES = sum(RULES.full_box)
_TOTALS = range(2, 13)
_SHARES = lcm(*range(1, 13))  # divides by any number of closures that a roll can have
Rolls = tuple[int, ...]  # totals of two dice
Way = tuple[Closure, ...]  # a closure for each roll, as far as it goes


class Difficulty(NamedTuple):
    """The rules of thumb that must fail, and the odds against someone who chooses at random."""

    habits: tuple[Habit, ...]
    least_odds: int  # they shut the box less often than once in this many tries
    most_odds: int
    sums: range  # how many rolls have no tile of their own number


_ONE_HABIT, _EVERY_HABIT = (highest_first,), (highest_first, fewest_tiles, keep_the_lowest)
# Whoever looks ahead gives each roll its own tile, which is never wrong, and works out the rest.
_FEW_SUMS, _ANY_SUMS, _MANY_SUMS = range(3), range(5), range(3, 5)
# Monday first. No two days' odds overlap, so a puzzle can belong to only one day of the week.
_WEEK = (
    Difficulty(_ONE_HABIT, 1, 5, _FEW_SUMS),
    Difficulty(_ONE_HABIT, 5, 8, _FEW_SUMS),
    Difficulty(_EVERY_HABIT, 8, 12, _ANY_SUMS),
    Difficulty(_EVERY_HABIT, 12, 18, _ANY_SUMS),
    Difficulty(_EVERY_HABIT, 18, 27, _MANY_SUMS),
    Difficulty(_EVERY_HABIT, 40, 10_000, _MANY_SUMS),
    Difficulty(_EVERY_HABIT, 27, 40, _MANY_SUMS),
)
_MOST_WEEKS = 53  # in a year


class PuzzleLevel(StrEnum):
    EASY = "easy"
    MIDDLING = "middling"
    HARD = "hard"


_LEVELS = {
    PuzzleLevel.EASY: Difficulty(_ONE_HABIT, 1, 8, _FEW_SUMS),
    PuzzleLevel.MIDDLING: Difficulty(_EVERY_HABIT, 8, 27, _ANY_SUMS),
    PuzzleLevel.HARD: Difficulty(_EVERY_HABIT, 27, 10_000, _MANY_SUMS),
}


def puzzle_for(day: date) -> Rolls:
    week = (day - date(day.year, 1, 1)).days // 7
    return _puzzles_of_a_year(day.year)[day.weekday()][week]


@lru_cache(maxsize=4)
def _puzzles_of_a_year(year: int) -> list[list[Rolls]]:
    """For each day of the week, a different puzzle for each week.

    The first, third and fifth rolls add up to an odd number only in odd years, so that no puzzle
    comes back soon after New Year either.
    """
    random, days = Random(year), [list[Rolls]() for _ in _WEEK]
    while min(map(len, days)) < _MOST_WEEKS:
        rolls = _rolls_that_make_a_box(random)
        if sum(rolls[:5:2]) % 2 != year % 2:
            continue
        for its_day, difficulty in zip(days, _WEEK, strict=True):
            if len(its_day) < _MOST_WEEKS and _fits(rolls, difficulty) and rolls not in its_day:
                its_day.append(rolls)
    return days


def new_puzzle(level: PuzzleLevel, random: Random) -> Rolls:
    while not _fits(rolls := _rolls_that_make_a_box(random), _LEVELS[level]):
        pass
    return rolls


def level_of(rolls: Rolls) -> PuzzleLevel:
    chance = blind_chance(rolls)
    return next(
        (name for name, d in _LEVELS.items() if chance * d.most_odds >= 1), PuzzleLevel.HARD
    )


def is_a_puzzle(rolls: Rolls) -> bool:
    """Whether two dice can make each of these rolls, and together they can shut a full box."""
    are_dice = all(total in _TOTALS for total in rolls)
    return are_dice and sum(rolls) == _ALL_TILES and any(ways_through(rolls))


def ways_through(rolls: Rolls, tiles: Tiles = RULES.full_box) -> Iterator[Way]:
    """Every way to shut tiles for each roll in turn."""
    if not rolls:
        yield ()
        return
    for closure in RULES.closures(tiles, rolls[0]):
        for rest in ways_through(rolls[1:], tiles.difference(closure)):
            yield (closure, *rest)


def blind_chance(rolls: Rolls) -> Fraction:
    """The chance of getting through every roll by choosing closures at random."""
    return Fraction(_blind_share(rolls, RULES.full_box), _SHARES ** len(rolls))


@lru_cache(maxsize=20_000)
def _blind_share(rolls: Rolls, tiles: Tiles) -> int:
    """`blind_chance` as a whole number, since fractions would make the search five times slower."""
    if not rolls:
        return 1
    closures = RULES.closures(tiles, rolls[0])
    through = sum([_blind_share(rolls[1:], tiles.difference(closure)) for closure in closures])
    return through and through * _SHARES // len(closures)


def dice_for(rolls: Rolls) -> list[tuple[int, int]]:
    """A pair of faces for each roll. They are only a picture of its total."""
    pairs = ([pair for pair in product(FACES, FACES) if sum(pair) == total] for total in rolls)
    return [some[(place + rolls[0]) % len(some)] for place, some in enumerate(pairs)]


def box_after(rolls: Rolls, way: Way) -> Box:
    """The box after these closures, with its next roll thrown. Raises IllegalAction."""
    box = Box(RULES.full_box)
    for place, dice in enumerate(dice_for(rolls)[: len(way) + 1]):
        box = box.after_dice(dice, RULES)
        if place < len(way):
            box = box.after_shutting(way[place], RULES)
    return box


def missing_tiles(box: Box) -> list[int]:
    """The shut tiles, any one of which would let a stuck box make its roll."""
    shut = sorted(RULES.full_box - box.open_tiles)
    return [tile for tile in shut if RULES.closures(box.open_tiles | {tile}, box.total)]


@cache
def _sums_needed(rolls: Rolls) -> int | None:
    """How many rolls have no tile of their own, or None if they cannot shut the box.

    Neither depends on their order, so callers sort them and share the answers.
    """
    return len(rolls) - len(RULES.full_box & set(rolls)) if any(ways_through(rolls)) else None


def _fits(rolls: Rolls, difficulty: Difficulty) -> bool:
    if _sums_needed(tuple(sorted(rolls))) not in difficulty.sums:
        return False
    if any(_is_solved_by(habit, rolls) for habit in difficulty.habits):
        return False
    return difficulty.least_odds < 1 / blind_chance(rolls) <= difficulty.most_odds


def _rolls_that_make_a_box(random: Random) -> Rolls:
    rolls, left = [], _ALL_TILES
    while left > _TOTALS[-1]:
        # Only `random()` is promised to give the same numbers in every version of Python.
        rolls.append(2 + int(6 * random.random()) + int(6 * random.random()))
        left -= rolls[-1]
    return (*rolls, left) if left in _TOTALS else _rolls_that_make_a_box(random)


@lru_cache(maxsize=len(_EVERY_HABIT))  # each day of the week asks about the same rolls
def _is_solved_by(habit: Habit, rolls: Rolls) -> bool:
    tiles = RULES.full_box
    for total in rolls:
        if not (closures := RULES.closures(tiles, total)):
            return False
        tiles = tiles.difference(habit(closures))
    return True
