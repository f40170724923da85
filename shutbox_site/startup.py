"""Bring the database and static files up to date, safely when several servers start at once."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from shutbox_site import static_files

_MIGRATION_LOCK_ID = int.from_bytes(b"shutbox")


def prepare() -> None:
    if not static_files.are_current():
        with _folder_lock():
            if not static_files.are_current():
                static_files.collect()
    migrate()


def migrate() -> None:
    is_sqlite = connection.vendor == "sqlite"
    with _folder_lock() if is_sqlite else _advisory_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
    connection.close()


def _folder_lock() -> AbstractContextManager[object]:
    from filelock import FileLock

    return FileLock(settings.DATA_DIR / "startup.lock")


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")  # another server's migration may take a while
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK_ID])
    try:
        yield
    finally:
        connection.close()  # which releases the lock
