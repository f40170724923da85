"""Hashed, compressed static files, collected into the data folder with no manual step."""

from hashlib import sha256
from pathlib import Path

import django_htmx
from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

_UNUSED_HTMX_BUNDLES = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        """Pages still render before the first collection, as they do under test."""
        return str(super().stored_name(name)) if self.hashed_files else name


def are_current() -> bool:
    return _stamp().exists() and _stamp().read_text() == _fingerprint()


def collect() -> None:
    call_command(
        "collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED_HTMX_BUNDLES
    )
    _stamp().write_text(_fingerprint())


def _stamp() -> Path:
    return Path(settings.STATIC_ROOT) / "collected"


def _fingerprint() -> str:
    ours = sorted(Path(settings.STATICFILES_DIRS[0]).rglob("*.*"))
    sources = [*ours, Path(django_htmx.__file__)]
    return sha256(str([(path, path.stat().st_mtime_ns) for path in sources]).encode()).hexdigest()
