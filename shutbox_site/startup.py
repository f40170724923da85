"""Bring the database and static files up to date, safely when several servers start at once."""

from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from shutbox_site import database_file, folder_locks, static_files

_MIGRATION_LOCK_ID = int.from_bytes(b"shutbox")


def prepare() -> None:
    connection.close()
    with folder_locks.for_changes():
        if file := database_file.path():
            database_file.check(file)
        if _has_migrations_to_run():
            _migrate()
        connection.close()
        if not static_files.are_current():
            static_files.collect()


def _has_migrations_to_run() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    """In one transaction. Django alone commits a migration before it records having run it."""
    # SQLite can put off its foreign key checks only outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = 0")
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # a pending check stops ALTER TABLE
                # Servers on other machines share the database but not the folder.
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK_ID])
        call_command("migrate", interactive=False, verbosity=0)
