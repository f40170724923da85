"""Filters that print exact figures."""

from django import template

from play.board import figures, words

register = template.Library()
register.filter("rounded", figures.rounded)
register.filter("per_cent", figures.per_cent)
register.filter("whole_per_cent", figures.whole_per_cent)
register.filter("points", figures.points)
register.filter("signed", figures.signed)
register.filter("action", words.action)
