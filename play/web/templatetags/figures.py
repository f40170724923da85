"""Exact figures as they are printed, and what today's box adds to a board."""

from django import template

from play.board import words
from play.web.daily import days
from play.web.daily.screens import day_screen, is_today_done, with_the_days_ending
from play.web.game.sitting import Sitting
from play.web.study import figures

register = template.Library()
register.filter("colour_of", Sitting.colour_of)
register.filter("rounded", figures.rounded)
register.filter("per_cent", figures.per_cent)
register.filter("whole_per_cent", figures.whole_per_cent)
register.filter("points", figures.points)
register.filter("signed", figures.signed)
register.filter("action", words.action)
register.filter(with_the_days_ending)
register.filter(is_today_done)
register.simple_tag(day_screen)
register.simple_tag(days.today)
