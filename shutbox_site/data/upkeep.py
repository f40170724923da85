"""Keep the data folder fit to serve: upgrade it at the start, and clear what expires."""

import logging
import threading
import time
from importlib import import_module

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from play.base import database, disk
from play.base.database import sweep
from play.base.session_store import SessionStore
from shutbox_site.data import backups, database_file, locks, static_files

_MIGRATION_LOCK_ID = int.from_bytes(b"shutbox")


def prepare() -> None:
    connection.close()
    disk.make_room_if_full()
    with locks.for_changes():
        if file := database.sqlite_file():
            backups.finish_restoring(file)
            database_file.check(file)
        if _has_migrations_to_run():
            _migrate()
        # Before the first sweep, which a wrong clock could make clear every session.
        import_module("play.game.storage.upgrade").move_every_session()
        import_module("play.classroom.learners").rebuild_missing()
        connection.close()
        if not static_files.are_current():
            static_files.collect()


def _has_migrations_to_run() -> bool:
    executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations.keys() <= executor.loader.graph.nodes.keys():
        raise ImproperlyConfigured(
            "This data is from a newer Shut the Box. Start that one, or upgrade this one."
        )
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    """Run all migrations in one transaction, so that a killed upgrade changes nothing.

    Django alone commits a migration before it records having run it.
    """
    # SQLite can put off its foreign key checks only outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = 0")
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # a pending check stops ALTER TABLE
                # Servers on other machines share the database but not the folder.
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK_ID])
        call_command("migrate", interactive=False, verbosity=0)


def start_sweeping() -> None:
    threading.Thread(target=_sweep_for_ever, name="housekeeping", daemon=True).start()


def _sweep_for_ever() -> None:
    while True:
        try:
            _sweep()
        except (Error, OSError) as error:
            logging.getLogger("django").error("Could not clear expired data: %s", error)
        connection.close()
        time.sleep(settings.SWEEP_SECONDS)


def _sweep() -> None:
    SessionStore.clear_expired()
    sweep.send_robust(sender=None)  # logs an app's failure, and goes on to the next
    if file := database.sqlite_file():
        with locks.for_changes():
            database_file.restamp(file)
            backups.clear_replaced(file)
        disk.keep_spare_room()
