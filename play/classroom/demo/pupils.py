"""Thirty simulated pupils, whose boxes are dealt and judged by the rules of real ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import NamedTuple

from play.learning.evidence import Level
from play.learning.facts import STEPS, NumberFact, Step, Sum, Way, step_of
from play.learning.learner import Learner, Marked
from play.practice.summary import answer_given, next_turn
from play.practice.tasks.plans import Plan
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn
from play.rules.codes import ALPHABET, DICE_CODE_LENGTH

_KNOWN, _BY_COUNTING, _UNKNOWN = 0.96, 0.8, 0.15  # the chance of a right first try
_QUICK = 0.2  # a pupil who learns at this rate can often work a new fact out, in practice

# Whether the first try is right. The game's questions come as None.
GetsRight = Callable[[Sum | None, Level], bool]


@dataclass
class Simulated:
    name: str
    steps_known: int  # to begin with, after counting
    learns: float = 0.2  # the chance that meeting a fact teaches it
    # The chance of being right on a known fact, in the first lesson and in the last.
    form: tuple[float, float] = (_KNOWN, _KNOWN)
    takes_away: bool = True
    seconds: float = 3.2
    weeks: range = range(6)  # those in which they are at school
    own_step: Step | None = None  # a task of their own, in place of My box
    learnt: set[NumberFact] = field(default_factory=set)

    def gets_right(
        self, asked: Sum | None, through_term: float, random: Random, level: Level, in_check: bool
    ) -> bool:
        first, last = self.form
        chance = first + (last - first) * through_term
        if asked and not self._knows(asked):
            works_it_out = self.learns >= _QUICK and (self.takes_away or asked.way is not Way.TAKE)
            can_count = level is Level.SHOW or (works_it_out and not in_check)
            chance = min(chance, _BY_COUNTING) if can_count else _UNKNOWN
            if random.random() < self.learns:
                self.learnt.add(asked.about)
        return random.random() < chance

    def milliseconds(self, random: Random) -> int:
        return round(1000 * self.seconds * random.lognormvariate(0, 0.35))

    def _knows(self, asked: Sum) -> bool:
        if asked.way is Way.TAKE and not self.takes_away:
            return False
        return asked.about in self.learnt or STEPS.index(step_of(asked.about)) <= self.steps_known


def made_up_pupils() -> list[Simulated]:
    return [
        Simulated("Aisha", 10),
        Simulated("Alfie", 0, learns=0.04),
        Simulated("Amara", 3),
        Simulated("Ben", 3, form=(0.45, 0.98), own_step=Step.BONDS_TO_10),
        Simulated("Chloé", 5),
        Simulated("Daisy", 3, seconds=9),
        Simulated("Dev", 2, learns=0.3),
        Simulated("Eli", 4, takes_away=False, own_step=Step.BONDS_TO_10),
        Simulated("Esme", 1),
        Simulated("Finn", 4, form=(0.98, 0.3), own_step=Step.BONDS_TO_10),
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
        Simulated("Ruby", 10, seconds=8),
        Simulated("Sam", 4, takes_away=False, own_step=Step.TWO_MORE),
        Simulated("Theo", 1, learns=0.3),
        Simulated("Uma", 2, weeks=range(5, 6)),
        Simulated("Yusuf", 3, form=(0.45, 0.98)),
        Simulated("Zara", 4, weeks=range(0)),
    ]


class Played(NamedTuple):
    answer: Marked
    asked: Sum | None = None


def play_turn(
    plan: Plan,
    learner: Learner,
    gets_right: GetsRight,
    day: date,
    random: Random,
    check_is_wanted: bool = False,
) -> tuple[Turn, list[Played]]:
    """Play the child's next box, and let the learner know of each answer."""
    code = "".join(random.choices(ALPHABET, k=DICE_CODE_LENGTH))
    turn, played = next_turn(plan, learner, day, check_is_wanted, code=code), []
    while turn.is_shut is None:
        before, turn = turn, _move(turn, gets_right, random)
        if answer := answer_given(before, turn):
            learner.see(answer, turn.box, day)
            played.append(Played(answer, before.asked))
    return turn, played


def _move(turn: Turn, gets_right: GetsRight, random: Random) -> Turn:
    question = turn.question
    if question.ask is Ask.ROLL:
        return turn.roll(2)
    if not gets_right(turn.asked, turn.level):
        if turn.check:
            return turn.shut((random.choice(sorted(question.open_tiles - {question.total})),))
        turn = turn.ask_for_help()
    if question.ask is not Ask.TILES:
        return turn.say_number(question.total)
    ways = [way for way in question.ways if len(way) <= 2] or question.ways
    return turn.shut(random.choice(ways)) if ways else turn.say_stuck()
