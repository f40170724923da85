from django import template

from play.classroom.progress import pupil_progress, signs

register = template.Library()
register.filter("describe", pupil_progress.describe)
register.filter("cannot_take_away", signs.cannot_take_away)
register.filter("right_but_slow", signs.right_but_slow)
