"""A simulated pupil plays one box, which is dealt and judged by the rules of a real one."""

from collections.abc import Callable, Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from play.classroom.progress.trend import pair_of
from play.practice.evidence import (
    FEWEST_TILES_FOR_EVIDENCE,
    Answer,
    Outcome,
    asked_fact,
    outcome_of,
)
from play.practice.facts import Asked, Pair
from play.practice.knowledge import History, Knowledge, after
from play.practice.plans import Plan
from play.practice.questions import Ask
from play.practice.turn import Turn
from play.rules.codes import ALPHABET, DICE_CODE_LENGTH

# Whether the first try is right. The game's questions come as None.
GetsRight = Callable[[Asked | None], bool]


class Played(NamedTuple):
    answer: Answer
    asked: Asked | None = None


def play_box(
    plan: Plan, knowledge: Knowledge, gets_right: GetsRight, random: Random
) -> list[Played]:
    code = "".join(random.choices(ALPHABET, k=DICE_CODE_LENGTH))
    if sums := plan.definition.deal(plan, code, knowledge):
        return list(_answer_sums(sums, plan, gets_right))
    turn = Turn(plan, "simulated", code)
    while not turn.is_over:
        turn = _game_move(turn, gets_right, random)
    return [Played(answer) for answer in turn.answers]


def learn_from(box: list[Played], knowledge: dict[Pair, History], day: date) -> None:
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
