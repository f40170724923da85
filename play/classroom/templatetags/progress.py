from django import template

from play.classroom.progress.pupil_progress import STEP_STATES, describe
from play.learning import signs
from play.learning.facts import Counting, Sum
from play.learning.knowledge import StepState

register = template.Library()
register.filter("cannot_take_away", signs.cannot_take_away)
register.filter("right_but_slow", signs.right_but_slow)


@register.filter
def in_short(asked: Sum) -> str:
    return describe(asked.about) if isinstance(asked, Counting) else str(asked).removesuffix(" = ?")


@register.filter
def state_mark(state: StepState) -> str:
    return STEP_STATES[state][0]


@register.filter
def state_name(state: StepState) -> str:
    return str(STEP_STATES[state][1])
