"""Settings for `shutbox demo`. No variable turns these on, so no real server can have them."""

from shutbox_site.settings import *  # noqa: F403

IS_DEMO = True
# Cookies ignore ports, so with the real game's names the demo would sign a teacher out of it.
SESSION_COOKIE_NAME = "shutbox_demo_session"
CSRF_COOKIE_NAME = "shutbox_demo_csrf"
HOUSEHOLD_COOKIE_NAME = "shutbox_demo_household"
