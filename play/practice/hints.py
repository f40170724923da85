"""Help that grows in steps: compare, then one part or counting on, then a whole answer."""

from play.practice import sum_scenes
from play.practice.turn import Turn
from play.web.pictures import Scene


def hint(turn: Turn) -> Scene:
    if turn.repeat:
        return sum_scenes.helping(turn.repeat, turn.help_step, turn.tried)
    return turn.plan.definition.hint(turn)
