"""What today's box adds to the game's board."""

from django import template

from play.daily.puzzle_screen import summary
from play.daily.screens import day_screen, is_today_done, with_the_days_ending
from play.household import days

register = template.Library()
register.filter(with_the_days_ending)
register.filter(is_today_done)
register.filter("puzzle_summary", summary)
register.simple_tag(day_screen)
register.simple_tag(days.zone)
