"""Hashed, compressed static files, collected into the data folder with no manual step."""

import json
from hashlib import sha256
from pathlib import Path

import django_htmx
from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

_UNUSED_HTMX_BUNDLES = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        """Return the plain name before the first collection, so that pages render under test."""
        return str(super().stored_name(name)) if self.hashed_files else name


def are_current() -> bool:
    sources, sizes = _last_collection()
    return sources == _fingerprint() and not _spoilt(sizes)


def collect() -> None:
    root = Path(settings.STATIC_ROOT)
    # collectstatic trusts any file that is there, and cannot start from a broken manifest.
    for name in [*_spoilt(_last_collection()[1]), Storage.manifest_name]:
        (root / name).unlink(missing_ok=True)
    call_command(
        "collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED_HTMX_BUNDLES
    )
    files = [file for file in root.rglob("*.*") if file.is_file()]
    sizes = {file.relative_to(root).as_posix(): file.stat().st_size for file in files}
    _stamp().write_text(json.dumps({"sources": _fingerprint(), "sizes": sizes}))


def _last_collection() -> tuple[str, dict[str, int]]:
    try:
        stamp = json.loads(_stamp().read_bytes())
    except (OSError, ValueError):
        stamp = None
    match stamp:
        case {"sources": str(sources), "sizes": dict(sizes)}:
            return sources, sizes
    return "", {}


def _spoilt(sizes: dict[str, int]) -> list[str]:
    """Return the collected files that have since gone or changed size."""
    root = Path(settings.STATIC_ROOT)
    return [name for name, size in sizes.items() if _size(root / name) != size]


def _size(file: Path) -> int | None:
    try:
        return file.stat().st_size
    except OSError:
        return None


def _stamp() -> Path:
    return Path(settings.STATIC_ROOT) / "collected"


def _fingerprint() -> str:
    ours = sorted(Path(settings.STATICFILES_DIRS[0]).rglob("*.*"))
    sources = [*ours, Path(django_htmx.__file__)]
    return sha256(str([(path, path.stat().st_mtime_ns) for path in sources]).encode()).hexdigest()
