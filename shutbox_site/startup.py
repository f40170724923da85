"""Bring the database and static files up to date, safely when several servers start at once."""

from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction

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
    """By their file names. The benchmark's target for the start has no time to load them."""
    if "django_migrations" not in connection.introspection.table_names():
        return True
    written = {
        (app.label, file.stem)
        for app in apps.get_app_configs()
        for file in Path(app.path, "migrations").glob("[0-9]*.py")
    }
    with connection.cursor() as cursor:
        cursor.execute("SELECT app, name FROM django_migrations")
        return not written <= set(cursor.fetchall())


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
