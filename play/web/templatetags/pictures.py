from django import template

from play.web import pictures

register = template.Library()
register.simple_tag(pictures.mat, name="mat")
