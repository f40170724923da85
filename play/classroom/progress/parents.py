"""A page about one child, for their family. It is given nothing about any other child."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from play.classroom.progress.learning import Learning
from play.classroom.progress.rows import Weeks
from play.classroom.progress.steps import step_now
from play.practice.learning.facts import Pair, Step, step_of
from play.practice.learning.knowledge import State

_MOST_TO_PRACTISE = 6


class HomeGame(NamedTuple):
    aim: str
    name: str
    how: str


HOME_GAMES = {
    Step.COUNTING: HomeGame(
        "Counting up to ten things, and seeing small numbers at a glance.",
        "Roll and fetch",
        "Roll a die. How many dots? Fetch that many spoons or socks, and count them together. "
        "When that is easy, cover the die after one quick look.",
    ),
    Step.WITHIN_5: HomeGame(
        "Adding and taking away with numbers up to 5.",
        "Under the cup",
        "Count out up to five buttons together. Hide some under a cup. How many are hiding? "
        "Lift the cup to check, then swap over.",
    ),
    Step.ONE_MORE: HomeGame(
        "Adding and taking away 1, and knowing that adding 0 changes nothing.",
        "One more, one less",
        "Roll a die. Say the number that is one more, then the number that is one less. "
        "Take turns, and now and then ask for “none more”.",
    ),
    Step.BONDS_TO_10: HomeGame(
        "The pairs of numbers that make 10, such as 3 and 7.",
        "Ten fingers",
        "Hold up some of your fingers. How many more make ten? Count the folded ones to check. "
        "When that is easy, play with your hands behind your back.",
    ),
    Step.TWO_MORE: HomeGame(
        "Adding and taking away 2.",
        "Two in the pot",
        "Count up to seven coins into a pot, and cover it. Drop in two more. How many now? "
        "Tip them out to check. Then try taking two out.",
    ),
    Step.WITHIN_10: HomeGame(
        "The last few facts below 10, such as 3 + 4 and 4 + 5.",
        "Two handfuls",
        "Each take three, four or five pieces of pasta, and open your hands together. "
        "How many in all? Close one hand. How many are hiding?",
    ),
    Step.TEN_AND_MORE: HomeGame(
        "Seeing the teen numbers as ten and some more, such as 10 + 4 = 14.",
        "Ten pence and pennies",
        "Put down a 10p coin and a few pennies. How much is there? "
        "Take away the pennies, or the 10p. How much is left?",
    ),
    Step.TEENS: HomeGame(
        "Using 4 + 3 to work out 14 + 3.",
        "Keep the ten",
        "Put ten coins in a purse, and four beside it: that is 14. Add three more beside it. "
        "How many now? The ten in the purse never needs counting.",
    ),
    Step.DOUBLES: HomeGame(
        "Doubles, such as 6 + 6, and their neighbours, such as 6 + 7.",
        "Copy my tower",
        "Build a tower of five to nine bricks, and let your child build its twin. How many "
        "bricks in all? Add one brick to one tower. How many now?",
    ),
    Step.ACROSS_TEN: HomeGame(
        "Sums that go past 10, such as 8 + 5, by making ten first.",
        "Fill the egg box",
        "Cut an egg box down to ten holes, and put a button in seven, eight or nine of them. "
        "Take a few more buttons. Fill the box first, then add what is left over.",
    ),
    Step.BONDS_TO_20: HomeGame(
        "The pairs of numbers that make 20, such as 13 and 7.",
        "Change from 20p",
        "Play shops, with prices up to 20p. Pay with a 20p coin, and let your child work out "
        "your change. Then swap over.",
    ),
}


class Growth(NamedTuple):
    since: date
    then: int
    best: int
    now: int


@dataclass(frozen=True)
class Letter:
    learning: Learning

    @property
    def known(self) -> dict[str, list[Pair]]:
        """By the name of their step."""
        by_step: dict[Step | None, list[Pair]] = {step: [] for step in (*Step, None)}
        for pair in self.learning.pairs_in(State.KNOWS):
            by_step[step_of(pair)].append(pair)
        return {step.label if step else "Others": pairs for step, pairs in by_step.items() if pairs}

    @property
    def weeks(self) -> Weeks:
        by_week = self.learning.known_by_week
        return Weeks(by_week, max(by_week.values(), default=0))

    @property
    def growth(self) -> Growth | None:
        """None until there is an earlier week to compare with."""
        by_week = self.learning.known_by_week
        if len(by_week) < 2:
            return None
        since = min(by_week)
        return Growth(since, by_week[since], max(by_week.values()), self.learning.known)

    @property
    def step(self) -> Step:
        return step_now(self.learning) or Step.WITHIN_5

    @property
    def to_practise(self) -> list[Pair]:
        """From their own step, those that needed help first. Adding 0 makes a dull game."""
        states = (State.NEEDS_HELP, State.LEARNING)
        met = [pair for state in states for pair in self.learning.pairs_in(state, self.step.pairs)]
        to_come = [pair for pair in self.step.pairs if pair not in self.learning.knowledge]
        return sorted(met + to_come, key=lambda pair: not pair.low)[:_MOST_TO_PRACTISE]

    @property
    def game(self) -> HomeGame:
        return HOME_GAMES[self.step]
