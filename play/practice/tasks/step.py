"""A step: one family of facts, added, taken away or both."""

from play.practice.dealing import deal
from play.practice.facts import Asked, Step
from play.practice.knowledge import Knowledge
from play.practice.plans import WAYS_NAMES, Plan
from play.practice.sums import box_of_sums

_MOST_TILES = 11  # enough for 0 to 10


def _step(plan: Plan) -> Step:
    assert plan.step  # a plan for this task cannot be made without one
    return plan.step


def _deal(plan: Plan, code: str, knowledge: Knowledge) -> tuple[Asked, ...]:
    return deal(_step(plan).pairs, plan.ways.allowed, code, _MOST_TILES)


DEFINITION = box_of_sums(
    label="A step",
    about="one family of facts, asked as 3 + 4 = ?, 3 + ? = 7 and 7 − 3 = ?.",
    name=lambda plan: f"{_step(plan).label}: {WAYS_NAMES[plan.ways].lower()}",
    child_name="Number box",
    settings=("step", "ways"),
    deal=_deal,
)
