"""Chosen facts: a link puts a small group's facts on the whiteboard."""

from play.practice.dealing import deal
from play.practice.plans import MOST_FACTS
from play.practice.sums import box_of_sums

DEFINITION = box_of_sums(
    label="Chosen facts",
    about="only the facts that the link lists.",
    name=lambda plan: "Chosen facts",
    child_name="Number box",
    settings=("facts", "ways"),
    is_offered=False,
    deal=lambda plan, code, knowledge: deal(plan.facts, plan.ways.allowed, code, MOST_FACTS),
)
