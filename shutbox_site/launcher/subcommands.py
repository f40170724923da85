"""What the `shutbox` command does. An error that stops it is printed as one clear line."""

import os
import sqlite3
import sys
import threading
import webbrowser
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseError
from django.db import connection

from play.base import addresses, database, disk
from shutbox_site.data import database_file, upkeep
from shutbox_site.data.backups import REPLACED_KEPT_DAYS, check_the_live_file, restore, write_backup
from shutbox_site.launcher import networks, ports, tablets
from shutbox_site.server import signals
from shutbox_site.server.listeners import Server


def run(options: Namespace) -> None:
    try:
        if options.command == "manage":
            _manage(options.arguments)
        elif options.command == "backup":
            _backup(options.file)
        elif options.command == "restore":
            _restore(options.file)
        elif options.command == "demo":
            _demo(options)
        else:
            _play(options)
    except KeyboardInterrupt:
        pass
    except (ImproperlyConfigured, OSError, DatabaseError, sqlite3.Error) as error:
        sys.exit(f"shutbox: {_reason_for(error)}")


def _reason_for(error: Exception) -> str:
    if disk.means_full(error):
        return "The disk is full. Make some room, and try again. Nothing is lost."
    if isinstance(error, DatabaseError | sqlite3.Error):
        return f"Cannot use the database: {str(error).splitlines()[0]}"
    return str(error)


def _demo(options: Namespace) -> None:
    from play.classroom import demo

    for name in ("DATABASE_URL", "SHUTBOX_SECRET_KEY", "SHUTBOX_PUBLIC_URL"):
        os.environ.pop(name, None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "shutbox_site.demo_settings"
    options.or_next = True  # the real game may be running

    def make_up_a_class() -> str:
        with closing(connection):
            return demo.prepare()

    with TemporaryDirectory(prefix="shutbox-demo-", ignore_cleanup_errors=True) as folder:
        os.environ["SHUTBOX_DATA_DIR"] = folder
        _play(options, first_page=make_up_a_class)


def _play(options: Namespace, first_page: Callable[[], str] = lambda: "/") -> None:
    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    os.environ["SHUTBOX_LISTEN_HOST"] = host
    signals.treat_signals_as_ctrl_c()
    with ExitStack() as held:
        try:
            listener = ports.take(host, options.port, held, options.or_next)
        except ports.AlreadyRunning as running:
            _show_the_running_game(_own_origin(host, running.port) + "/", options)
            return
        from shutbox_site.wsgi import application

        held.callback(database_file.settle)
        signals.when_console_closes(database_file.settle)
        import_module(settings.ROOT_URLCONF)
        path = first_page()

        server = Server(application, listener)
        _offer_tablets(server, options)
        address = _own_origin(host, server.port) + path
        _greet(address, server.port, options)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        upkeep.start_sweeping()
        server.run()


def _own_origin(host: str, port: int) -> str:
    return addresses.origin("127.0.0.1" if host in networks.EVERY_ADDRESS else host, port)


def _show_the_running_game(address: str, options: Namespace) -> None:
    print(f"Shut the Box is already running at {address}", flush=True)
    if options.lan:
        print("--lan changes nothing in a running game. Press Let tablets connect there instead.")
    if not options.no_browser:
        webbrowser.open(address)


def _offer_tablets(server: Server, options: Namespace) -> None:
    if options.host or settings.PUBLIC_URL or settings.TRUSTED_PROXY:
        return
    if options.lan:
        tablets.is_open_by_flag = True
        return
    tablets.door = tablets.Door(server.also_listen_on)
    tablets.door.follow_choice()
    threading.Thread(target=tablets.door.keep_following, name="tablets", daemon=True).start()


def _greet(address: str, port: int, options: Namespace) -> None:
    print(f"Shut the Box is ready at {address}")
    if host := tablets.host_for_other_devices():
        print(f"Other devices on this network can use {addresses.origin(host, port)}/")
    elif options.lan:
        print("No network was found, so other devices cannot reach it yet.")
    elif tablets.door and tablets.remembered().is_on:
        print("This is not the network where tablets were let in, so they cannot reach it.")
    if settings.IS_DEMO:
        print(f"This class is made up. Its data is in {settings.DATA_DIR}, until you stop.")
    elif file := database.sqlite_file():
        print(f"Its data is in {file.parent}")
    else:
        print(f"Its data is in PostgreSQL, and its other files are in {settings.DATA_DIR}")
    print("Press Ctrl-C to stop.", flush=True)


def _manage(arguments: list[str]) -> None:
    django.setup()
    if arguments[:1] == ["changepassword"]:
        upkeep.prepare()
    elif file := database.sqlite_file():
        check_the_live_file(file)
    execute_from_command_line(["shutbox manage", *arguments])


def _backup(file: Path) -> None:
    write_backup(file)
    print(f"Saved a copy of the data to {file}")


def _restore(file: Path) -> None:
    django.setup()
    kept, needs_its_key = restore(file)
    print(f"Restored {file}. Start the game to use it.")
    if kept:
        print(f"What it replaced is in {kept}, which is deleted after {REPLACED_KEPT_DAYS} days.")
    if needs_its_key:
        print(
            "This backup needs the secret key that it was made with, for its saved games and "
            f"joined tablets. Put that key in {settings.DATA_DIR / 'secret_key'}, or in "
            "SHUTBOX_SECRET_KEY if you set that."
        )
