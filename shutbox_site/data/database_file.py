"""Look after SQLite's file and its write-ahead log, `db.sqlite3-wal`, which holds recent changes.

SQLite applies whatever log it finds beside a file, so a backup copied over a file whose log
remains becomes a mixture of the two. To notice that, the file's header and `db.sqlite3-stamp`
carry the same random number, which the server keeps changing.
"""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from django.core.exceptions import ImproperlyConfigured

from play.base.database import connect_briefly, empty_log, sqlite_file

_MAGIC = b"SQLite format 3\0"
_MODE_AT, _WAL_MODE, _USER_VERSION_AT = 18, 2, slice(60, 64)  # places in the file's header
_HOW_TO_RESTORE = "Put a backup in its place with: shutbox restore FILE"


def beside(file: Path, ending: str) -> Path:
    return file.with_name(f"{file.name}-{ending}")


def with_companions(file: Path) -> list[Path]:
    named = [file, *(beside(file, ending) for ending in ("wal", "shm", "journal", "stamp"))]
    return [each for each in named if each.exists()]


def check(file: Path) -> None:
    """Refuse a file that cannot be played on, and change nothing. Close connections first."""
    for each in with_companions(file):
        if not each.is_file() or not os.access(each, os.R_OK | os.W_OK):
            raise ImproperlyConfigured(f"Cannot write to {each}. Allow that, and start again.")
    if has_stale_log(file):
        raise ImproperlyConfigured(
            f"{file} was replaced, but the log of the old one is still there. "
            f"Move {beside(file, 'wal').name} out of that folder, and start again."
        )
    if file.exists() and file.stat().st_size and not is_whole(file):
        raise ImproperlyConfigured(f"{file} is damaged. {_HOW_TO_RESTORE}")


def has_stale_log(file: Path) -> bool:
    if not _has_log(file):
        return False
    stamp = _read_stamp(file)
    header = b""
    with suppress(FileNotFoundError), file.open("rb") as opened:
        header = opened.read(100)
    if len(header) < 100:
        return True
    if not header.startswith(_MAGIC):
        return False  # the file is damaged, which `check` reports instead
    is_a_backup = header[_MODE_AT] < _WAL_MODE
    is_from_another_time = stamp not in (b"", header[_USER_VERSION_AT].hex().encode())
    # The stamp is read again because another server may just have changed both.
    return is_a_backup or (is_from_another_time and stamp == _read_stamp(file))


def is_whole(file: Path, pragma: str = "quick_check") -> bool:
    # Read-only, or closing would write the log into a file that may be damaged.
    address = f"file:{quote(str(file))}?mode={'ro' if _has_log(file) else 'rw'}"
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            return bool(database.execute(f"PRAGMA {pragma}(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise  # locked, or the disk is full: no reason to throw the data away
        return False
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def settle() -> None:
    """Copy the log into `db.sqlite3`, so that the file is complete. Skipped if it is busy."""
    file = sqlite_file()
    if file and file.exists():
        with suppress(sqlite3.OperationalError), connect_briefly(file) as database:
            empty_log(database)


def restamp(file: Path) -> None:
    """Write a new random number to the file's header and its stamp. Needs the folder's lock.

    If this is cut short, it leaves no stamp rather than a wrong one.
    """
    number = secrets.randbits(31)
    with suppress(sqlite3.OperationalError), connect_briefly(file) as database:
        beside(file, "stamp").unlink(missing_ok=True)
        database.execute(f"PRAGMA user_version = {number}")
        if empty_log(database):
            beside(file, "stamp").write_text(f"{number:08x}")


def _read_stamp(file: Path) -> bytes:
    try:
        return beside(file, "stamp").read_bytes()
    except FileNotFoundError:
        return b""


def _has_log(file: Path) -> bool:
    try:
        return beside(file, "wal").stat().st_size > 0
    except FileNotFoundError:
        return False
