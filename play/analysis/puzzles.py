"""Positions to think about: a player's own mistakes, and the exceptions to the usual advice."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from play.analysis.advice import highest_first, one_die_is_better
from play.analysis.review import Option, Review, closure_options, decide, roll_options
from play.analysis.solver import solve
from play.rules import Action, Roll, Rules, Shut, Tiles
from play.rules.dice import FACES, WAYS_TO_ROLL

# A smaller difference is nothing that a person could learn to see.
LEAST_COST = Fraction(1, 10)


class Puzzle(NamedTuple):
    rules: Rules
    open_tiles: Tiles
    dice: tuple[int, ...] = ()  # with none, the question is how many to roll

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def question(self) -> tuple[Rules, Tiles, int]:
        """The same however the dice make the total."""
        return self.rules, self.open_tiles, self.total

    def actions(self) -> tuple[Action, ...]:
        """In an order that says nothing about which is best."""
        if self.dice:
            return tuple(map(Shut, self.rules.closures(self.open_tiles, self.total)))
        return tuple(map(Roll, self.rules.dice_choices(self.open_tiles)))

    def options(self) -> tuple[Option, ...]:
        """Best first."""
        if self.dice:
            return closure_options(solve(self.rules), self.open_tiles, self.total)
        return roll_options(solve(self.rules), self.open_tiles)


def from_mistakes(reviewed: Review, rules: Rules) -> list[Puzzle]:
    return [
        Puzzle(rules, roll.throw.open_before, roll.throw.dice if decision is roll.closure else ())
        for roll, decision in reviewed.mistakes
        if decision.cost >= LEAST_COST
    ]


@cache
def where_highest_first_is_wrong(rules: Rules) -> tuple[Puzzle, ...]:
    """Only positions that the habit itself leads to, since those are the ones a player meets."""
    puzzles = (
        Puzzle(rules, tiles, dice_making(total))
        for tiles in _reached_by_highest_first(rules)
        for total in WAYS_TO_ROLL[2]
        if len(rules.closures(tiles, total)) > 1
    )
    return tuple(puzzle for puzzle in puzzles if _cost_of_highest_first(puzzle) >= LEAST_COST)


@cache
def where_one_die_is_better(rules: Rules) -> tuple[Puzzle, ...]:
    better = (tiles for tiles, is_better in one_die_is_better(rules).items() if is_better)
    puzzles = (Puzzle(rules, tiles) for tiles in better if len(tiles) > 1)
    return tuple(p for p in puzzles if decide(Roll(2), p.options()).cost >= LEAST_COST)


def _cost_of_highest_first(puzzle: Puzzle) -> Fraction:
    habit = highest_first(puzzle.rules.closures(puzzle.open_tiles, puzzle.total))
    return decide(Shut(habit), puzzle.options()).cost


def _reached_by_highest_first(rules: Rules) -> Iterator[Tiles]:
    waiting, seen = [rules.full_box], {rules.full_box}
    while waiting:
        yield (tiles := waiting.pop())
        for total in WAYS_TO_ROLL[2]:
            closures = rules.closures(tiles, total)
            if closures and (after := tiles.difference(highest_first(closures))) not in seen:
                seen.add(after)
                waiting.append(after)


def dice_making(total: int) -> tuple[int, ...]:
    return next(dice for dice in product(FACES, repeat=2) if sum(dice) == total)
