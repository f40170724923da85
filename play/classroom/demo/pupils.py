"""Thirty simulated pupils, whose boxes are dealt and judged by the rules of real ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import NamedTuple

from play.classroom.progress.trend import pair_of
from play.practice.learning.evidence import (
    FEWEST_TILES_FOR_EVIDENCE,
    Answer,
    Outcome,
    asked_fact,
    outcome_of,
)
from play.practice.learning.facts import Asked, Pair, Step, Way, step_of
from play.practice.learning.knowledge import FactHistory, Knowledge, after
from play.practice.tasks.plans import Plan
from play.practice.tasks.questions import Ask
from play.practice.tasks.sums import deal
from play.practice.turn import Turn
from play.rules.codes import ALPHABET, DICE_CODE_LENGTH

_KNOWN, _UNKNOWN = 0.96, 0.35  # the chance of a right first try

# Whether the first try is right. The game's questions come as None.
GetsRight = Callable[[Asked | None], bool]


@dataclass
class Simulated:
    name: str
    steps_known: int  # to begin with
    learns: float = 0.2  # the chance that meeting a fact teaches it
    # The chance of being right on a known fact, in the first lesson and in the last.
    form: tuple[float, float] = (_KNOWN, _KNOWN)
    takes_away: bool = True
    seconds: float = 3.2
    weeks: range = range(6)  # those in which they are at school
    own_step: Step | None = None  # a task of their own, in place of My box
    learnt: set[Pair] = field(default_factory=set)

    def gets_right(self, asked: Asked | None, through_term: float, random: Random) -> bool:
        first, last = self.form
        chance = first + (last - first) * through_term
        if asked and not self._knows(asked):
            chance = _UNKNOWN
            if random.random() < self.learns:
                self.learnt.add(asked.pair)
        return random.random() < chance

    def milliseconds(self, random: Random) -> int:
        return round(1000 * self.seconds * random.lognormvariate(0, 0.35))

    def _knows(self, asked: Asked) -> bool:
        if asked.way is Way.TAKE and not self.takes_away:
            return False
        return asked.pair in self.learnt or step_of(asked.pair) in list(Step)[: self.steps_known]


def made_up_pupils() -> list[Simulated]:
    return [
        Simulated("Aisha", 9),
        Simulated("Alfie", 0, learns=0.04),
        Simulated("Amara", 3),
        Simulated("Ben", 3, form=(0.45, 0.98), own_step=Step.BONDS_TO_10),
        Simulated("Chloé", 5),
        Simulated("Daisy", 3, seconds=9),
        Simulated("Dev", 2, learns=0.3),
        Simulated("Eli", 4, takes_away=False),
        Simulated("Esme", 1),
        Simulated("Finn", 4, form=(0.98, 0.4)),
        Simulated("Freya", 6),
        Simulated("George", 2, learns=0.04),
        Simulated("Hana", 3, own_step=Step.BONDS_TO_10),
        Simulated("Harvey", 2, weeks=range(2)),
        Simulated("Isla", 0, learns=0.06),
        Simulated("Jack", 2, learns=0.05),
        Simulated("Kofi", 4, learns=0.3),
        Simulated("Leo", 3, takes_away=False),
        Simulated("Łukasz", 7),
        Simulated("Maya", 0, learns=0.4),
        Simulated("Muhammad", 5),
        Simulated("Nia", 2, learns=0.04),
        Simulated("Oscar", 0, learns=0.03),
        Simulated("Priya", 3, own_step=Step.BONDS_TO_10),
        Simulated("Ruby", 9, seconds=8),
        Simulated("Sam", 4, takes_away=False),
        Simulated("Theo", 1, learns=0.3),
        Simulated("Uma", 2, weeks=range(5, 6)),
        Simulated("Yusuf", 3, form=(0.45, 0.98)),
        Simulated("Zara", 4),
    ]


class Played(NamedTuple):
    answer: Answer
    asked: Asked | None = None


def play_box(
    plan: Plan, knowledge: Knowledge, gets_right: GetsRight, random: Random
) -> list[Played]:
    code = "".join(random.choices(ALPHABET, k=DICE_CODE_LENGTH))
    if sums := deal(plan, code, knowledge):
        return list(_answer_sums(sums, plan, gets_right))
    turn = Turn(plan, "simulated", code)
    while not turn.is_over:
        turn = _game_move(turn, gets_right, random)
    return [Played(answer) for answer in turn.answers]


def learn_from(box: list[Played], knowledge: dict[Pair, FactHistory], day: date) -> None:
    for (fact, outcome), _ in box:
        if (pair := pair_of(fact)) and outcome is not Outcome.GUESS:
            knowledge[pair] = after(knowledge.get(pair), outcome, day)


def _answer_sums(sums: tuple[Asked, ...], plan: Plan, gets_right: GetsRight) -> Iterator[Played]:
    for shut, asked in enumerate(sums):
        could_be_guess = len(sums) - shut < FEWEST_TILES_FOR_EVIDENCE
        outcome = outcome_of(gets_right(asked), plan.level, could_be_guess)
        yield Played(Answer(asked_fact(asked), outcome), asked)


def _game_move(turn: Turn, gets_right: GetsRight, random: Random) -> Turn:
    question = turn.question
    if question.ask is Ask.ROLL:
        return turn.roll(2)
    if not gets_right(None):
        turn = turn.ask_for_help()
    if question.ask is not Ask.TILES:
        return turn.say_number(question.total)
    return turn.shut(random.choice(question.ways)) if question.ways else turn.say_stuck()
