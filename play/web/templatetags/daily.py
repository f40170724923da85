"""The board's screen knows nothing of days, so today's board asks for the rest here."""

from django import template

from play.web.daily import days
from play.web.daily.result import day_screen

register = template.Library()
register.simple_tag(day_screen)
register.simple_tag(days.today)
