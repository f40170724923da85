"""`shutbox backup` and `shutbox restore`: one consistent file, taken out or put back."""

import os
import secrets
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.core.exceptions import ImproperlyConfigured
from django.db.migrations.loader import MigrationLoader

from play.base import database
from play.base.database import empty_log
from play.base.session_store import SessionStore
from shutbox_site.data import database_file, locks
from shutbox_site.environment import DATABASE_WAIT_SECONDS

REPLACED_KEPT_DAYS = 30
# Suffixes of the live file's name: a folder of drafts, the checked backup that will replace it,
# and that backup's secret key.
_UNDECIDED, _DECIDED, _DECIDED_KEY = "drafts", "restored", "restored-key"
_KEY_FILE, _KEY_TABLE = "secret_key", "shutbox_secret_key"


class Restored(NamedTuple):
    replaced: Path | None  # the folder that keeps the replaced data, if there was any
    needs_its_key: bool  # its sessions cannot be read with the key that will be used


def write_backup(target: Path) -> None:
    source = database.sqlite_file()
    if source is None:
        raise ImproperlyConfigured("This copies SQLite data only. For PostgreSQL, use pg_dump.")
    check_the_live_file(source)
    if not source.exists():
        raise FileNotFoundError(f"There is no data in {source.parent} yet.")
    if target.exists():
        raise FileExistsError(f"{target} is already there. Choose a new file name.")
    try:
        # Written beside the target and then renamed, so a failure leaves no half-made backup.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source, timeout=DATABASE_WAIT_SECONDS)) as live:
                live.execute("VACUUM INTO ?", [str(draft)])
            with closing(sqlite3.connect(draft)) as copy, copy:
                copy.execute(f"CREATE TABLE {_KEY_TABLE} AS SELECT ? AS key", [settings.SECRET_KEY])
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise OSError(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from error


def restore(backup: Path) -> Restored:
    live = database.sqlite_file()
    if live is None:
        raise ImproperlyConfigured("This restores SQLite data only. For PostgreSQL, use psql.")
    if not backup.is_file():
        raise FileNotFoundError(f"There is no file {backup}.")
    with locks.for_changes():
        if locks.served_ports():
            raise OSError("The game is running. Stop it, then restore. Nothing has changed.")
        finish_restoring(live)
        try:
            return _decide(backup, live)
        finally:
            finish_restoring(live)


def finish_restoring(live: Path) -> None:
    """Complete or tidy away a restore that was cut short. Call it with the folder's lock."""
    decided = database_file.beside(live, _DECIDED)
    key = database_file.beside(live, _DECIDED_KEY)
    if decided.exists():
        if key.exists():
            settings.SECRET_KEY = _key_in_use(key.read_text(encoding="utf-8"))
            shutil.move(key, settings.DATA_DIR / _KEY_FILE)
        for old in database_file.with_companions(live):
            if old != live:
                old.unlink()
        if live.exists():
            live.chmod(0o600)  # Windows will not replace a read-only file
        decided.replace(live)
    key.unlink(missing_ok=True)
    shutil.rmtree(database_file.beside(live, _UNDECIDED), ignore_errors=True)


def clear_replaced(live: Path) -> None:
    """Delete old `replaced-` folders, which may hold names that have been deleted since."""
    oldest_kept = f"replaced-{date.today() - timedelta(days=REPLACED_KEPT_DAYS)}"
    for folder in live.parent.glob("replaced-????-??-??-????????"):
        if folder.name < oldest_kept:
            shutil.rmtree(folder)


def check_the_live_file(live: Path) -> None:
    if database_file.beside(live, _DECIDED).exists():
        with locks.for_changes():
            finish_restoring(live)
    database_file.check(live)


def _decide(backup: Path, live: Path) -> Restored:
    """Check the backup and stage it beside the live file, which is not touched.

    The final rename commits the restore: `finish_restoring` then puts the staged file in place.
    """
    drafts = database_file.beside(live, _UNDECIDED)
    drafts.mkdir(mode=0o700)
    draft = _copy(backup, drafts / "draft")
    if fault := _fault_in(draft):
        raise OSError(f"{backup} {fault} Nothing has changed.")
    if key := _take_key(draft, backup):
        (drafts / _KEY_FILE).write_text(key, encoding="utf-8")
        _copy(drafts / _KEY_FILE, database_file.beside(live, _DECIDED_KEY))
    needs_its_key = not _opens_sessions(draft, _key_in_use(key))
    kept = _keep(live, drafts / "kept")
    draft.replace(database_file.beside(live, _DECIDED))
    return Restored(kept, needs_its_key)


def _take_key(draft: Path, backup: Path) -> str:
    """Take the secret key out of a backup. A copy of a data folder has it beside the file."""
    with closing(sqlite3.connect(draft)) as database:
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [_KEY_TABLE]).fetchone():
            (key,) = database.execute(f"SELECT key FROM {_KEY_TABLE}").fetchone()
            database.executescript(f"PRAGMA secure_delete = ON; DROP TABLE {_KEY_TABLE}")
            return str(key)
    beside = backup.with_name(_KEY_FILE)
    key = beside.read_text(encoding="utf-8", errors="replace").strip() if beside.is_file() else ""
    return key if key and _opens_sessions(draft, key) else ""


def _key_in_use(restored: str) -> str:
    return os.environ.get("SHUTBOX_SECRET_KEY") or restored or settings.SECRET_KEY


def _opens_sessions(draft: Path, key: str) -> bool:
    """Whether this key signed any of the backup's sessions. True if it has none."""
    with closing(sqlite3.connect(draft)) as database:
        sessions = database.execute("SELECT session_data FROM django_session").fetchall()
    signer = signing.Signer(key=key, salt=SessionStore().key_salt)
    for (data,) in sessions:
        with suppress(signing.BadSignature):
            return bool(signer.unsign(data))
    return not sessions


def _copy(source: Path, target: Path) -> Path:
    """Copy a database with its log, which a plain copy of a data folder may need."""
    for file in database_file.with_companions(source):
        copy = target.with_name(target.name + file.name.removeprefix(source.name))
        copy.touch(mode=0o600)
        with file.open("rb") as original, copy.open("wb") as written:
            shutil.copyfileobj(original, written)
            written.flush()
            os.fsync(written.fileno())
    return target


def _fault_in(draft: Path) -> str | None:
    if database_file.has_stale_log(draft):
        return "has another database's -wal file beside it. Move that away first."
    if not database_file.is_whole(draft, "integrity_check"):
        return "is damaged, or is not a backup."
    with closing(sqlite3.connect(draft)) as database:
        try:
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
        except sqlite3.OperationalError:
            applied = set()
        empty_log(database)
    if ("classroom", "0001_initial") not in applied:
        return "is not a Shut the Box backup."
    if not applied <= set(MigrationLoader(None).graph.nodes):
        return "is from a newer Shut the Box. Upgrade first."
    return None


def _keep(live: Path, draft: Path) -> Path | None:
    """Copy the live data to a `replaced-` folder, which gets that name only once it is whole."""
    if not database_file.with_companions(live):
        return None
    draft.mkdir(mode=0o700)
    _copy(live, draft / live.name)
    _copy(settings.DATA_DIR / _KEY_FILE, draft / _KEY_FILE)
    return draft.rename(live.with_name(time.strftime("replaced-%Y-%m-%d-") + secrets.token_hex(4)))
