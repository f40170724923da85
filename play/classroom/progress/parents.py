"""A page about one child, for their family. It is given nothing about any other child."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from play.classroom.learning import Learning
from play.classroom.progress.home_games import HOME_GAMES, HomeGame
from play.classroom.progress.steps import step_now
from play.classroom.progress.weeks import Weeks
from play.practice.facts import Pair, Step, step_of
from play.practice.knowledge import State

_MOST_TO_PRACTISE = 6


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
