from django import template
from django.http import HttpRequest

from play.web import figures, words
from play.web.sitting import Sitting
from play.web.study.verdict import Verdict, verdict

register = template.Library()
register.filter("rounded", figures.rounded)
register.filter("per_cent", figures.per_cent)
register.filter("points", figures.points)
register.filter("signed", figures.signed)
register.filter("action", words.action)


@register.simple_tag
def verdict_on(request: HttpRequest, sitting: Sitting) -> Verdict:
    return verdict(request.session, sitting)
