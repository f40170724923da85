"""What other pages show of the day's box and puzzle, and the player's time zone."""

from django import template

from play.daily.puzzle_screen import summary
from play.daily.screens import is_today_done
from play.household import days

register = template.Library()
register.filter(is_today_done)
register.filter("puzzle_summary", summary)
register.filter(days.zone)
