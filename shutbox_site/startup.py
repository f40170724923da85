"""Bring the database and static files up to date, safely when several servers start at once."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from shutbox_site import static_files

_MIGRATION_LOCK_ID = int.from_bytes(b"shutbox")


def prepare() -> None:
    # Static files are asked first and collected last, so nobody opens a half-made SQLite file.
    if not static_files.are_current() or _has_migrations_to_run():
        from filelock import FileLock  # slow to import, and most starts do not need it

        with FileLock(settings.DATA_DIR / "startup.lock"):
            _migrate()
            if not static_files.are_current():
                static_files.collect()
    connection.close()


def _has_migrations_to_run() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    if connection.vendor == "postgresql":
        # Servers on other machines share the database but not the folder. Closing releases this.
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK_ID])
    call_command("migrate", interactive=False, verbosity=0)
    connection.close()
