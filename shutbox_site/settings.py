"""Settings. docs/hosting.md lists the variables that change them."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO
from django.utils.text import capfirst
from django.utils.translation import to_language

import play
from shutbox_site import environment

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_YEAR = 365 * 24 * 60 * 60

DATA_DIR = environment.data_folder()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXY = environment.trusted_proxy()
SIGN_UP_CLOSED = environment.flag("SHUTBOX_SIGN_UP_CLOSED")
SWEEP_SECONDS = environment.seconds("SHUTBOX_SWEEP_SECONDS", default=3600)
# The `shutbox` command says where it listens, so that links for other devices can point there.
LISTEN_HOST = os.environ.get("SHUTBOX_LISTEN_HOST", "127.0.0.1")
HOST_FOR_OTHER_DEVICES = "shutbox_site.launcher.tablets.host_for_other_devices"
IS_DEMO = False  # see demo_settings.py

DEBUG = environment.flag("SHUTBOX_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(re.sub(r":\d+$", "", urlsplit(PUBLIC_URL).netloc))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
elif LISTEN_HOST not in ("127.0.0.1", "localhost", "::1"):
    ALLOWED_HOSTS = ["*"]  # a laptop's name and address change from network to network

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "play.rules",
    "play.board",
    "play.household",
    "play.daily",
    "play.practice",
    "play.classroom",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "shutbox_site.middleware.security_headers",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "shutbox_site.launcher.views.keep_teachers_on_the_laptop",
    "shutbox_site.middleware.OutageMiddleware",
    "play.classroom.tablets.pause.answer_idle_polls",
    "play.base.locking.SessionLockMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "play.base.new_sessions.limit_new_sessions",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "play.household.cookie.HouseholdMiddleware",
    "play.game.storage.upgrade.move_on_first_visit",
]
ROOT_URLCONF = "shutbox_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "libraries": {"tablets": "shutbox_site.launcher.views"},
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "shutbox_site.data.static_files.Storage"},
}

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

LANGUAGE_CODE = "en-gb"
LANGUAGE_COOKIE_NAME = "shutbox_language"
LOCALE_PATHS = [Path(play.__file__).parent / "locale"]
# A language is a folder with a compiled catalogue in it. Each is listed by its native name.
LANGUAGES = [(LANGUAGE_CODE, "English")] + [
    (code, capfirst(LANG_INFO.get(code, {}).get("name_local", code)))
    for catalogue in sorted(LOCALE_PATHS[0].glob("*/LC_MESSAGES/django.mo"))
    if (code := to_language(catalogue.parts[-3]))
]
# A browser that asks for one of these gets its language's words, and its own decimal mark.
REGIONS = [("es-mx", "Español")]
LANGUAGES += REGIONS
FORMAT_MODULE_PATH = "play.base.formats"
TIME_ZONE = "UTC"

# Cookies ignore ports, so Django's usual names would clash with other apps on the same laptop.
SESSION_COOKIE_NAME = "shutbox_session"
CSRF_COOKIE_NAME = "shutbox_csrf"
HOUSEHOLD_COOKIE_NAME = "shutbox_household"
SESSION_ENGINE = "play.base.session_store"
SESSION_COOKIE_AGE = _YEAR
MESSAGE_STORAGE = "shutbox_site.middleware.NextPageStorage"
CSRF_FAILURE_VIEW = "play.base.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 2_000_000
# An uploaded class list never reaches the disk.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

# On plain HTTP, secure cookies or "no-referrer" would turn every form post into a 403.
SECURE_REFERRER_POLICY = "same-origin"
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = _YEAR
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SILENCED_SYSTEM_CHECKS = ["security.W021"]  # preloading is for a domain's owner to ask for
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
