"""The WSGI application, ready to serve: migrated, and with its static files collected."""

import os

import django
from django.core.handlers.wsgi import WSGIHandler

from shutbox_site.data import upkeep

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shutbox_site.settings")
django.setup(set_prefix=False)
upkeep.prepare()
application = WSGIHandler()
