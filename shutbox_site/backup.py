"""`shutbox backup`: one consistent file, taken while the server runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from shutbox_site import database_file
from shutbox_site.environment import DATABASE_WAIT_SECONDS


def write_backup(target: Path) -> None:
    source = database_file.path()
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
