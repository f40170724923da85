"""Judge each decision on a finished box, and split its score into choices and luck."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from play.analysis.solver import Solution, solve
from play.rules import Action, Box, Roll, Rules, Shut, Throw, Tiles


class Option(NamedTuple):
    action: Action
    expected_score: Fraction


@dataclass(frozen=True)
class Decision:
    chosen: Option
    options: tuple[Option, ...]  # best first
    actions_before: int  # how many of this player's actions came earlier

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def cost(self) -> Fraction:
        return self.chosen.expected_score - self.best.expected_score

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1

    @property
    def is_real(self) -> bool:
        """Whether there was anything to get wrong."""
        return self.options[-1].expected_score > self.best.expected_score

    @property
    def equal_options(self) -> tuple[Option, ...]:
        """Those that are exactly as good as another."""
        scores = [option.expected_score for option in self.options]
        return tuple(option for option in self.options if scores.count(option.expected_score) > 1)


class ReviewedRoll(NamedTuple):
    number: int
    throw: Throw
    how_many_dice: Decision
    luck: Fraction  # what the dice did to the expected score: below zero is lucky
    closure: Decision | None  # None when stuck

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return (self.how_many_dice, self.closure) if self.closure else (self.how_many_dice,)

    @property
    def expected_after(self) -> Fraction:
        if self.closure:
            return self.closure.chosen.expected_score
        return self.how_many_dice.chosen.expected_score + self.luck


@dataclass(frozen=True)
class Review:
    """score == best_average + cost_of_choices + luck, exactly."""

    score: int
    best_average: Fraction
    rolls: tuple[ReviewedRoll, ...]

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(decision for roll in self.rolls for decision in roll.decisions)

    @property
    def mistakes(self) -> tuple[tuple[ReviewedRoll, Decision], ...]:
        return tuple((roll, d) for roll in self.rolls for d in roll.decisions if d.cost)

    @property
    def cost_of_choices(self) -> Fraction:
        return sum((decision.cost for decision in self.decisions), Fraction(0))

    @property
    def luck(self) -> Fraction:
        return sum((roll.luck for roll in self.rolls), Fraction(0))

    @property
    def costliest(self) -> tuple[ReviewedRoll, Decision] | None:
        return max(self.mistakes, key=lambda mistake: mistake[1].cost, default=None)


def review(box: Box, rules: Rules) -> Review:
    solution = solve(rules)
    rolls = tuple(_review_roll(solution, index, throw) for index, throw in enumerate(box.throws))
    start = box.throws[0].open_before if box.throws else box.open_tiles  # after any head start
    best_average = solution.before_roll(start).expected_score
    return Review(rules.score(box.open_tiles), best_average, rolls)


def roll_options(solution: Solution, tiles: Tiles) -> tuple[Option, ...]:
    """One die or two, best first."""
    options = (
        Option(Roll(dice), solution.rolling(tiles, dice).expected_score)
        for dice in solution.rules.dice_choices(tiles)
    )
    return tuple(sorted(options, key=lambda option: option.expected_score))


def closure_options(solution: Solution, tiles: Tiles, total: int) -> tuple[Option, ...]:
    """Each way to make `total`, best first."""
    ranked = solution.ranked_closures(tiles, total)
    return tuple(Option(Shut(closure), outlook.expected_score) for closure, outlook in ranked)


def decide(taken: Action, options: tuple[Option, ...], actions_before: int = 0) -> Decision:
    chosen = next(option for option in options if option.action == taken)
    return Decision(chosen, options, actions_before)


def _review_roll(solution: Solution, index: int, throw: Throw) -> ReviewedRoll:
    tiles = throw.open_before
    how_many = decide(Roll(len(throw.dice)), roll_options(solution, tiles), 2 * index)
    closures = closure_options(solution, tiles, throw.total)
    closure = decide(Shut(throw.shut), closures, 2 * index + 1) if throw.shut else None
    after_dice = closures[0].expected_score if closures else solution.rules.score(tiles)
    luck = after_dice - how_many.chosen.expected_score
    return ReviewedRoll(index + 1, throw, how_many, luck, closure)


class Parting(NamedTuple):
    roll_number: int
    first: Action
    second: Action


def where_they_part(first: Box, second: Box) -> Parting | None:
    """The first decision on which two attempts on the same dice differ."""
    for number, (one, other) in enumerate(zip(first.throws, second.throws, strict=False), start=1):
        if len(one.dice) != len(other.dice):
            return Parting(number, Roll(len(one.dice)), Roll(len(other.dice)))
        if one.shut != other.shut:
            return Parting(number, Shut(one.shut), Shut(other.shut))
    return None
