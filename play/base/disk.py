"""Recognise a full disk, and keep a little room back so that a teacher can still sign in."""

import errno
import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from django.conf import settings

_SPARE_BYTES, _BYTES_AT_A_TIME = 2_000_000, 400_000
_PLENTY_OF_BYTES = 20_000_000
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# SQLite reports a quota, and no room for its log's index, as failed writes.
_NO_ROOM_IN_SQLITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
_NO_ROOM_IN_POSTGRESQL = "53100"


def means_full(error: BaseException | None) -> bool:
    """Whether a full disk is behind this error."""
    return error is not None and (
        getattr(error, "errno", None) in _NO_ROOM
        or getattr(error, "sqlite_errorcode", None) in _NO_ROOM_IN_SQLITE
        or getattr(error, "sqlstate", None) == _NO_ROOM_IN_POSTGRESQL
        or means_full(error.__context__)
    )


def keep_spare_room() -> None:
    file = _spare_room()
    is_whole = file.exists() and file.stat().st_size == _SPARE_BYTES
    if not is_whole and _free_bytes() > _PLENTY_OF_BYTES:
        file.write_bytes(os.urandom(_SPARE_BYTES))  # a disk that compresses would store no zeros


def make_room_if_full() -> None:
    """If the disk is full, give up enough of the spare room for one start or one sign-in."""
    with suppress(OSError):
        if _free_bytes() < _BYTES_AT_A_TIME:
            os.truncate(_spare_room(), max(0, _spare_room().stat().st_size - _BYTES_AT_A_TIME))


def _spare_room() -> Path:
    return Path(settings.DATA_DIR, "spare-room")


def _free_bytes() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free
