"""My box: each box is made from the pupil's own answers."""

from play.practice.picker import pick
from play.practice.sums import box_of_sums

DEFINITION = box_of_sums(
    label="My box",
    about="each child gets their own facts: what they missed, their step, and some they know.",
    name=lambda plan: "My box",
    needs_a_pupil=True,
    deal=lambda plan, code, knowledge: pick(knowledge, code),
)
