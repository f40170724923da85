"""Seeded simulated pupils at the real check. No real child is behind them."""

from datetime import timedelta
from random import Random

from play.classroom.demo.pupils import play_turn
from play.learning.facts import STEPS, step_of
from play.learning.learner import Learner
from tests.helpers.children import MONDAY, MY_BOX

SLIPS, LUCK = 0.05, 0.1
# The steps that each kind of pupil knows.
KINDS = {f"knows {n} of 13 steps": STEPS[:n] for n in range(len(STEPS) + 1)}
KINDS["knows all but the doubles"] = tuple(step for step in STEPS if step != "doubles")


def checked(known, seed, learner=None, weeks=0):
    """The pupil's summary after a check, and its questions."""
    random, learner = Random(f"{len(known)} {seed} {weeks}"), learner or Learner()

    def gets_right(asked, level):
        return random.random() < (1 - SLIPS if step_of(asked.about) in known else LUCK)

    _, played = play_turn(MY_BOX, learner, gets_right, MONDAY + timedelta(weeks=weeks), random)
    return learner, [each.asked for each in played]


def right_first_step(known):
    return next((step for step in STEPS if step not in known), STEPS[-1])
