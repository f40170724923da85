"""What the settings read from outside: variables, the data folder and the secret key."""

import os
import re
import secrets
import sys
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from play.base import disk
from play.base.database import LONGEST_LOG_BYTES
from shutbox_site.data import locks, windows_folder

DATABASE_WAIT_SECONDS = 5
_LONGEST_INTERVAL = 365 * 24 * 60 * 60
_SHORTEST_KEY = 20
_PUBLIC_URL = re.compile(
    r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?"
)


def flag(name: str) -> bool:
    value = os.environ.get(name, "").lower()
    if value not in ("", "0", "false", "no", "1", "true", "yes"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return value in ("1", "true", "yes")


def seconds(name: str, default: int) -> int:
    value = os.environ.get(name, str(default))
    if not re.fullmatch("[0-9]{1,10}", value) or not 1 <= int(value) <= _LONGEST_INTERVAL:
        raise ImproperlyConfigured(
            f"{name} must be a whole number of seconds, from 1 to {_LONGEST_INTERVAL}."
        )
    return int(value)


def data_folder() -> Path:
    chosen = os.environ.get("SHUTBOX_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("shutbox", appauthor=False)
    try:
        if not chosen and sys.platform == "win32":
            folder = windows_folder.safe_folder(folder, Path.home(), sys.base_prefix)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "static").mkdir(exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise PermissionError
    except OSError as error:
        if disk.means_full(error):
            raise
        raise ImproperlyConfigured(
            f"Cannot write to {folder}. Choose another folder with --data-dir."
        ) from error
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """Return the secret key, which is made only once: a changed key empties every session."""
    if key := os.environ.get("SHUTBOX_SECRET_KEY"):
        return key
    path = folder / "secret_key"
    if not path.exists():
        _make_key(path)
    try:
        key = path.read_text(encoding="utf-8").strip()
    except UnicodeDecodeError:
        key = ""
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot read {path}. Allow that, and start again.") from error
    if len(key) < _SHORTEST_KEY or not "".join(key.split()).isprintable():
        raise ImproperlyConfigured(
            f"{path} is damaged. Put your copy back, or delete it to get a new one: "
            "classes, records and waiting games stay, but each browser loses the game on its box, "
            "teachers must sign in again and tablets must join again."
        )
    return key


def _make_key(path: Path) -> None:
    with locks.wait_for(path.with_suffix(".lock")):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            with draft.open("w") as file:
                print(secrets.token_urlsafe(50), end="", file=file, flush=True)
                os.fsync(file.fileno())  # or a power cut could leave it empty
            draft.replace(path)


def public_url() -> str:
    """Return SHUTBOX_PUBLIC_URL as a browser writes `Origin`: lower case, with no default port."""
    url = os.environ.get("SHUTBOX_PUBLIC_URL", "").rstrip("/").lower()
    if not url:
        return ""
    parts = _PUBLIC_URL.fullmatch(url)
    if not parts or not 0 < int(parts[3] or 1) < 65536 or not _is_host(parts[2]):
        raise ImproperlyConfigured("SHUTBOX_PUBLIC_URL must look like https://box.example.org.")
    return url.removesuffix(":443" if parts[1] == "https" else ":80")


def _is_host(host: str) -> bool:
    is_numeric = re.fullmatch(r"[0-9.]+|\[.*:.*\]", host)
    return bool(_address_in(host.strip("[]"))) if is_numeric else not host.startswith("[")


def trusted_proxy() -> str:
    """Return SHUTBOX_TRUSTED_PROXY as an IP address, which waitress compares as text."""
    proxy = os.environ.get("SHUTBOX_TRUSTED_PROXY", "")
    if proxy in ("", "*"):
        return proxy
    if address := _address_in(proxy):
        return address
    raise ImproperlyConfigured("SHUTBOX_TRUSTED_PROXY must be one IP address, such as 127.0.0.1.")


def _address_in(text: str) -> str | None:
    try:
        return str(ip_address(text))
    except ValueError:
        return None


def database(folder: Path) -> dict[str, Any]:
    chosen: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "db.sqlite3"}
    if url := os.environ.get("DATABASE_URL"):
        chosen = _database_at(url)
    options: dict[str, object]
    if chosen["ENGINE"].endswith("sqlite3"):
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA checkpoint_fullfsync=ON; "  # macOS needs it to flush the disk's own cache
            "PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY; "
            # play/base/database.py makes the checkpoints.
            f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LONGEST_LOG_BYTES}",
            # A transaction takes the write lock at once, so racing requests queue and none fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": DATABASE_WAIT_SECONDS,
        }
    else:
        options = {"connect_timeout": DATABASE_WAIT_SECONDS}
        # PgBouncer may give each transaction another connection, which would lose a cursor.
        chosen |= {"ENGINE": "shutbox_site.postgresql", "DISABLE_SERVER_SIDE_CURSORS": True}
    options |= chosen.get("OPTIONS", {})
    return chosen | {"OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def _database_at(url: str) -> dict[str, Any]:
    try:
        chosen = dict(dj_database_url.parse(url))
    except ValueError:
        chosen = {}
    engine = str(chosen.get("ENGINE")).rpartition(".")[2]
    if engine not in ("sqlite3", "postgresql") or not chosen.get("NAME"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host/name."
        )
    if engine == "postgresql" and not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "PostgreSQL needs its driver: pipx install --force '.[postgres]'"
        )
    return chosen
