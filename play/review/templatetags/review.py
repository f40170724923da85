from django import template

from play.game.session import GameSession

register = template.Library()
register.filter("colour_of", GameSession.colour_of)
