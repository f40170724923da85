"""Judge each decision on a finished box, and split its score into choices and luck."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from play.analysis.solver import Solution, solve
from play.rules import Action, Box, Roll, Rules, Shut, Throw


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
    def cost_of_choices(self) -> Fraction:
        return sum((d.cost for roll in self.rolls for d in roll.decisions), Fraction(0))

    @property
    def luck(self) -> Fraction:
        return sum((roll.luck for roll in self.rolls), Fraction(0))

    @property
    def costliest(self) -> tuple[ReviewedRoll, Decision] | None:
        mistakes = [(roll, d) for roll in self.rolls for d in roll.decisions if d.cost]
        return max(mistakes, key=lambda mistake: mistake[1].cost, default=None)


def review(box: Box, rules: Rules) -> Review:
    solution = solve(rules)
    rolls = tuple(_review_roll(solution, index, throw) for index, throw in enumerate(box.throws))
    best_average = solution.before_roll(rules.full_box).expected_score
    return Review(rules.score(box.open_tiles), best_average, rolls)


def _review_roll(solution: Solution, index: int, throw: Throw) -> ReviewedRoll:
    tiles = throw.open_before
    rolls = [
        Option(Roll(dice), solution.rolling(tiles, dice).expected_score)
        for dice in solution.rules.dice_choices(tiles)
    ]
    how_many = _decision(Roll(len(throw.dice)), rolls, 2 * index)
    luck = solution.after_roll(tiles, throw.total).expected_score - how_many.chosen.expected_score
    closures = [
        Option(Shut(closure), outlook.expected_score)
        for closure, outlook in solution.ranked_closures(tiles, throw.total)
    ]
    closure = _decision(Shut(throw.shut), closures, 2 * index + 1) if throw.shut else None
    return ReviewedRoll(index + 1, throw, how_many, luck, closure)


def _decision(taken: Action, options: list[Option], actions_before: int) -> Decision:
    chosen = next(option for option in options if option.action == taken)
    ranked = tuple(sorted(options, key=lambda option: option.expected_score))
    return Decision(chosen, ranked, actions_before)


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
