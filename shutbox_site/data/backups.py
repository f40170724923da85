"""`shutbox backup` and `shutbox restore`: one consistent file, taken out or put back."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.db.migrations.loader import MigrationLoader

from play.base import database
from play.base.database import empty_log
from shutbox_site.data import database_file, locks
from shutbox_site.environment import DATABASE_WAIT_SECONDS


def write_backup(target: Path) -> None:
    source = database.sqlite_file()
    if source is None:
        raise ImproperlyConfigured("This copies SQLite data only. For PostgreSQL, use pg_dump.")
    if not source.exists():
        raise FileNotFoundError(f"There is no data in {source.parent} yet.")
    if target.exists():
        raise FileExistsError(f"{target} is already there. Choose a new file name.")
    database_file.check(source)
    try:
        # Written beside the target and then renamed, so a failure leaves no half-made backup.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source, timeout=DATABASE_WAIT_SECONDS)) as live:
                live.execute("VACUUM INTO ?", [str(draft)])
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise OSError(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from error


def restore(backup: Path) -> Path | None:
    """Returns the folder that keeps the replaced data, if there was any."""
    live = database.sqlite_file()
    if live is None:
        raise ImproperlyConfigured("This restores SQLite data only. For PostgreSQL, use psql.")
    if not backup.is_file():
        raise FileNotFoundError(f"There is no file {backup}.")
    with locks.for_changes(), tempfile.TemporaryDirectory(dir=live.parent) as folder:
        if locks.served_ports():
            raise OSError("The game is running. Stop it, then restore. Nothing has changed.")
        draft = _copy(backup, Path(folder) / "draft")
        if fault := _fault_in(draft):
            raise OSError(f"{backup} {fault} Nothing has changed.")
        kept = _keep(live)
        for old in database_file.with_companions(live):
            if old != live:
                old.unlink()
        if live.exists():
            live.chmod(0o600)  # Windows will not replace a read-only file
        draft.replace(live)
    return kept


def _copy(source: Path, target: Path) -> Path:
    """With its log, which a plain copy of a data folder may need."""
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


def _keep(live: Path) -> Path | None:
    if not database_file.with_companions(live):
        return None
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=live.parent))
    _copy(live, folder / live.name)
    return folder
