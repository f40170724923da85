"""Adapters for release 1.1's picker, which took a table of facts where today's takes a Learner."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from play.classroom.demo.pupils import play_turn
from play.classroom.learners import learner_of
from play.classroom.models import Pupil
from play.practice.learning.evidence import Answer, Outcome
from play.practice.learning.facts import STEPS, Asked, Count, NumberFact, Pair, Step, Sum
from play.practice.learning.knowledge import FactHistory, Knowledge, State, after, is_nearly_all
from play.practice.learning.learner import Learner, Meeting
from play.practice.learning.picker import pick_for
from play.practice.learning.placing import PLACING_BOXES
from play.practice.tasks.plans import Plan, Task
from play.practice.turn import Turn

MOST_BROUGHT_BACK = 10
GetsRight = Callable[[Asked | None], bool]


class Seen(NamedTuple):
    """One first answer, on a day by the teacher's clock. A repeat after help is not one."""

    pair: Pair
    outcome: Outcome
    day: date


def knowledge_of(answers: Iterable[Seen]) -> dict[NumberFact, FactHistory]:
    """`answers` come oldest first. Possible guesses are left out."""
    knowledge: dict[NumberFact, FactHistory] = {}
    for pair, outcome, day in answers:
        if outcome is not Outcome.GUESS:
            knowledge[pair] = after(knowledge.get(pair), outcome, day)
    return knowledge


def pairs_in(state: State, knowledge: Knowledge) -> list[NumberFact]:
    """The facts in one state, beginning with the one that has waited longest."""
    pairs = [pair for pair, history in knowledge.items() if history.state is state]
    return sorted(pairs, key=lambda pair: (knowledge[pair].last_asked, pair.total, pair))


def right_when_last_asked(pairs: Iterable[NumberFact], knowledge: Knowledge) -> int:
    return sum(
        pair in knowledge and knowledge[pair].last_day is Outcome.FIRST_TIME for pair in pairs
    )


def is_ready_to_move_on(pairs: tuple[Pair, ...], knowledge: Knowledge) -> bool:
    return is_nearly_all(right_when_last_asked(pairs, knowledge), len(pairs))


def current_step(knowledge: Knowledge) -> Step:
    steps = [step for step in STEPS if step is not Step.TEENS]
    unfinished = (step for step in steps if not is_ready_to_move_on(step.pairs, knowledge))
    return next(unfinished, Step.BONDS_TO_20)


def learner_from(knowledge: Knowledge) -> Learner:
    learner = Learner(furthest=current_step(knowledge))
    learner.placing.boxes = PLACING_BOXES
    learner.portrait.knowledge = dict(knowledge)
    learner.meetings = {
        fact: Meeting(3, history.latest is Outcome.HELPED, history.last_asked.toordinal())
        for fact, history in knowledge.items()
    }
    # Counting is left out, since a program of that release reads each sum's two parts.
    learner.meetings |= dict.fromkeys(STEPS[0].facts, Meeting(0, 3, 1))
    return learner


def pick(knowledge: Knowledge, seed: str) -> tuple[Sum, ...]:
    return pick_for(learner_from(knowledge), seed)


def knowledge_for(pupil: Pupil) -> Knowledge:
    knowledge = learner_of(pupil, remember=True).portrait.knowledge
    return {fact: history for fact, history in knowledge.items() if not isinstance(fact, Count)}


class TurnMembers(Turn):
    @classmethod
    def begin(cls, plan: Plan, knowledge: Knowledge | None = None) -> Turn:
        learner = learner_from(knowledge or {}) if plan.task is Task.MINE else None
        return replace(Turn.new(plan, learner), is_first_ever=False)


class Played(NamedTuple):
    answer: Answer
    asked: Sum | None = None


def play_box(
    plan: Plan, knowledge: Knowledge, gets_right: GetsRight, random: Random
) -> list[Played]:
    def is_right(asked: Sum | None, level: object) -> bool:
        return gets_right(asked if isinstance(asked, Asked) else None)

    played = play_turn(plan, learner_from(knowledge), is_right, date.max, random)
    return [Played(Answer(answer.fact, answer.outcome), asked) for answer, asked in played]


def learn_from(box: list[Played], knowledge: dict[NumberFact, FactHistory], day: date) -> None:
    for (fact, outcome), _ in box:
        if fact.about and outcome is not Outcome.GUESS:
            knowledge[fact.about] = after(knowledge.get(fact.about), outcome, day)
