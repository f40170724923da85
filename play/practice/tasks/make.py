"""Make N: one part is shown, and the child shuts its partner."""

from hashlib import sha256
from itertools import pairwise

from play.practice import sum_scenes
from play.practice.facts import Asked, Way
from play.practice.knowledge import Knowledge
from play.practice.plans import TARGETS, Level, Plan
from play.practice.sums import box_of_sums, sum_in_hand
from play.practice.turn import Turn
from play.web.pictures import UNKNOWN, Scene, part_whole, ten_frames


def _deal(plan: Plan, code: str, knowledge: Knowledge) -> tuple[Asked, ...]:
    """No part follows its partner, whose sum is still on show and would give the answer away."""
    # Version 1.0 stored only the code, so this order must stay the same on every Python.
    digest = code.encode()
    while True:
        digest = sha256(digest).digest()
        parts = sorted(plan.parts, key=digest.__getitem__)
        if all(one + other != plan.size for one, other in pairwise(parts)):
            return tuple(Asked(Way.PART, part, plan.size - part) for part in parts)


def _scene(turn: Turn) -> Scene:
    asked, level = sum_in_hand(turn), turn.plan.level
    scene = sum_scenes.asking(asked, level)
    if level is not Level.TRY:
        return scene
    frames = ten_frames((asked.shown,), spaces=asked.other)
    return scene._replace(pictures=(frames, part_whole(asked.total, (asked.shown, UNKNOWN))))


DEFINITION = box_of_sums(
    label="Make a number",
    about="one part is shown, and the child shuts its partner. Every bond comes up once.",
    name=lambda plan: f"Make {plan.size}",
    size_field="target",
    sizes=TARGETS,
    deal=_deal,
    tiles=lambda plan, sums: range(max(0, plan.size - 10), plan.size + 1),
    scene=_scene,
    ways=lambda turn: [(part, turn.plan.size - part) for part in turn.plan.parts],
    shows_part=True,
    counts_after_help=True,
    repeats_at_once=False,
)
