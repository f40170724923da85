"""What every box of sums shares: each question's answer is one tile, so the box always shuts."""

from functools import partial

from play.practice import sum_scenes
from play.practice.evidence import asked_fact
from play.practice.facts import Asked
from play.practice.questions import next_sum
from play.practice.tasks import Definition
from play.practice.turn import Turn
from play.web.pictures import Scene


def sum_in_hand(turn: Turn) -> Asked:
    return turn.sums[len(turn.actions)]


def _scene(turn: Turn) -> Scene:
    return sum_scenes.asking(sum_in_hand(turn), turn.plan.level)


def _hint(turn: Turn) -> Scene:
    return sum_scenes.helping(sum_in_hand(turn), turn.help_step, turn.tried)


# A task gives the rest, and may replace any of these.
box_of_sums = partial(
    Definition,
    tiles=lambda plan, sums: sorted(asked.answer for asked in sums),
    question=lambda turn: next_sum(turn.sums, turn.actions),
    scene=_scene,
    hint=_hint,
    fact=lambda turn, shut: asked_fact(sum_in_hand(turn)),
    to_repeat=lambda turn, shut: sum_in_hand(turn),
)
