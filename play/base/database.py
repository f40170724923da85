"""What a feature can ask of the database: an hourly sweep, and that deleted names leave the disk.

`secure_delete` blanks a deleted row, but two kinds of copy outlive it: older pages in the log, and
stale bytes of rows that SQLite once moved from one page to another.

SQLite before 3.51.3 can lose data if it copies its log into the file while another connection
writes. So its automatic checkpoints are off, and the log is copied only under the writers' lock.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model
from django.dispatch import Signal

_SECONDS_BETWEEN_TRIES = 0.5

# Emptying the log stops every writer while it waits for readers, so it must not wait long.
_BRIEF_WAIT_SECONDS = 0.2

LONGEST_LOG_BYTES = 4_000_000

sweep = Signal()  # apps listen to this to clear their own expired rows


def scrub(*models: type[Model]) -> None:
    """Erase old copies of these models' deleted or renamed rows from the disk, after the commit."""
    file = sqlite_file()
    if file and not getattr(connection, "is_in_memory_db", bool)():
        tables = [model._meta.db_table for model in models]
        transaction.on_commit(lambda: _scrub_now_or_soon(file, tables))


def _scrub_now_or_soon(file: Path, tables: list[str]) -> None:
    if not _try_to_scrub(file, tables):
        threading.Thread(target=_keep_trying, args=[file, tables], daemon=True).start()


def _keep_trying(file: Path, tables: list[str]) -> None:
    while True:
        time.sleep(_SECONDS_BETWEEN_TRIES)
        if _try_to_scrub(file, tables):
            return


def _try_to_scrub(file: Path, tables: list[str]) -> bool:
    try:
        with connect_briefly(file) as database:
            rewrite(database, tables)
            return empty_log(database)
    except sqlite3.OperationalError:
        return False


def rewrite(database: sqlite3.Connection, tables: list[str]) -> None:
    """Rewrite these tables on blank pages. VACUUM would do that too, but copies every answer."""
    database.executescript(
        "PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY"
    )
    database.execute("BEGIN IMMEDIATE")
    for table in tables:
        database.execute(f'CREATE TEMP TABLE kept AS SELECT * FROM "{table}"')
        database.execute(f'DELETE FROM "{table}"')
        database.execute(f'INSERT INTO "{table}" SELECT * FROM temp.kept')
        database.execute("DROP TABLE temp.kept")
    database.execute("COMMIT")


def sqlite_file() -> Path | None:
    """Return the path of the SQLite database, or None on PostgreSQL."""
    database = settings.DATABASES["default"]
    return Path(str(database["NAME"])) if str(database["ENGINE"]).endswith("sqlite3") else None


def connect_briefly(file: Path) -> closing[sqlite3.Connection]:
    database = sqlite3.connect(file, timeout=_BRIEF_WAIT_SECONDS, isolation_level=None)
    database.execute("PRAGMA wal_autocheckpoint = 0")
    return closing(database)


def empty_log(database: sqlite3.Connection) -> bool:
    """Move every change into the file itself. False if a reader or a writer was in the way."""
    file = Path(database.execute("PRAGMA database_list").fetchone()[2])
    with connect_briefly(file) as reader:
        with _writers_lock(database) as is_held:
            if not (is_held and _copy_log(reader)):
                return False
            # TRUNCATE takes the lock itself, but copies without it if a writer gets in first.
            # While this reads the file alone, as it does from here on, nothing can be copied.
            reader.execute("BEGIN")
            reader.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()
        is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_busy


def keep_log_short() -> None:
    """Copy a long log into the file, so that the next write restarts it. Call after a commit."""
    file = sqlite_file()
    with suppress(OSError, sqlite3.OperationalError):  # no log, or a full disk
        if file and Path(f"{file}-wal").stat().st_size > LONGEST_LOG_BYTES:
            with connect_briefly(file) as holder, _writers_lock(holder) as is_held:
                if is_held:
                    with connect_briefly(file) as copier:
                        _copy_log(copier)


@contextmanager
def _writers_lock(database: sqlite3.Connection) -> Iterator[bool]:
    """Try to hold SQLite's write lock, and yield whether it is held.

    The lock works across processes. Its holder cannot copy the log, so another connection must.
    """
    with suppress(sqlite3.OperationalError):
        database.execute("BEGIN IMMEDIATE")
    try:
        yield database.in_transaction
    finally:
        database.rollback()


def _copy_log(database: sqlite3.Connection) -> bool:
    is_busy, pages, copied = database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not is_busy and pages == copied
