"""Seeded pupils at the dealt dice, and the figures that docs/practice.md gives for them."""

from random import Random
from statistics import mean
from typing import NamedTuple

from play.learning.facts import Pair, Step
from play.practice.tasks.plans import Plan, Task
from play.practice.turn import Turn

MOST_BOXES = 12


class Figures(NamedTuple):
    rolls: float  # in a box
    from_step: float
    with_a_choice: float
    boxes_to_meet_all: int  # for the slowest pupil


def boxes_of(plan, seed, right=1.0):
    """Each box in turn, as the turn before each closure. The pupil picks any one or two tiles."""
    random = Random(seed)
    turn = Turn.new(plan, code=str(seed))
    while True:
        box = []
        while not turn.is_over:
            box.append(turn)
            turn = turn if random.random() < right else turn.ask_for_help()
            turn = turn.shut(random.choice([way for way in turn.question.ways if len(way) <= 2]))
        yield box
        turn = turn.another(str(random.random()))


def figures_for(step: Step, pupils: int) -> Figures:
    boxes, slowest = [], 0
    for seed in range(pupils):
        unmet = set(step.facts) - {Pair(0, 0)}  # no tile makes nothing
        for number, box in enumerate(boxes_of(Plan(Task.STEP, step=step), seed), start=1):
            slowest = max(slowest, number) if unmet else slowest
            unmet -= {turn.asked.about for turn in box}
            boxes.append(box)
            if number >= 5 and (not unmet or number > MOST_BOXES):
                break
    turns = [turn for box in boxes for turn in box]
    return Figures(
        len(turns) / len(boxes),
        mean(turn.asked.about in step.facts for turn in turns),
        mean(len(turn.question.ways) > 1 for turn in turns),
        slowest,
    )
