"""What the settings read from outside: variables, the data folder and the secret key."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

DATABASE_WAIT_SECONDS = 5


def flag(name: str) -> bool:
    value = os.environ.get(name, "").lower()
    if value not in ("", "0", "false", "no", "1", "true", "yes"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return value in ("1", "true", "yes")


def seconds(name: str, default: int) -> int:
    value = os.environ.get(name, str(default))
    if not value.isdecimal() or not int(value):
        raise ImproperlyConfigured(f"{name} must be a whole number of seconds.")
    return int(value)


def data_folder() -> Path:
    chosen = os.environ.get("SHUTBOX_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("shutbox", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise PermissionError
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to {folder}. Choose another folder with --data-dir."
        ) from error
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """Made once: a changed key silently empties every session."""
    if key := os.environ.get("SHUTBOX_SECRET_KEY"):
        return key
    path = folder / "secret_key"
    if not path.exists():
        _make_key(path)
    return path.read_text().strip()


def _make_key(path: Path) -> None:
    from filelock import FileLock  # slow to import, and needed on the first run only

    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            draft.replace(path)


def public_url() -> str:
    url = os.environ.get("SHUTBOX_PUBLIC_URL", "").rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise ImproperlyConfigured("SHUTBOX_PUBLIC_URL must look like https://box.example.org.")
    return url


def database(folder: Path) -> dict[str, Any]:
    chosen: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "db.sqlite3"}
    if url := os.environ.get("DATABASE_URL"):
        try:
            chosen = dict(dj_database_url.parse(url))
        except ValueError as error:
            raise ImproperlyConfigured(
                "DATABASE_URL must look like postgres://user:password@host/name."
            ) from error
    options: dict[str, object]
    if chosen["ENGINE"].endswith("sqlite3"):
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; "
            "PRAGMA secure_delete=ON",
            # A transaction takes the write lock at once, so racing requests queue and none fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": DATABASE_WAIT_SECONDS,
        }
    else:
        options = {
            "connect_timeout": DATABASE_WAIT_SECONDS,
            "options": f"-c lock_timeout={DATABASE_WAIT_SECONDS}s",
        }
    options |= chosen.get("OPTIONS", {})
    return chosen | {"OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
