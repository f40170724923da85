"""What the `shutbox` command does. Anything that stops it gets one clear line."""

import errno
import gc
import os
import socket
import sys
import threading
from argparse import Namespace
from importlib import import_module
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseError

from shutbox_site import addresses, housekeeping, server, startup


def run(options: Namespace) -> None:
    try:
        if options.command == "manage":
            _manage(options.arguments)
        elif options.command == "backup":
            _backup(options.file)
        else:
            _play(options)
    except KeyboardInterrupt:
        pass
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"shutbox: {error}")
    except DatabaseError as error:
        sys.exit(f"shutbox: Cannot use the database: {str(error).splitlines()[0]}")


def _play(options: Namespace) -> None:
    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    listener = _listen(host, options.port)
    os.environ["SHUTBOX_LISTEN_HOST"] = host
    from shutbox_site.wsgi import application

    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    gc.enable()

    port = listener.getsockname()[1]
    address = addresses.origin("127.0.0.1" if host in addresses.EVERY_ADDRESS else host, port) + "/"
    print(f"Shut the Box is ready at {address}")
    if network_host := addresses.network_host(host):
        print(f"Other devices on this network can use {addresses.origin(network_host, port)}/")
    elif options.lan:
        print("No network was found, so other devices cannot reach it yet.")
    print("Press Ctrl-C to stop.", flush=True)
    if not options.no_browser:
        threading.Thread(target=_open_browser, args=[address], daemon=True).start()
    housekeeping.start()
    server.serve(application, listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return server.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"Port {port} is in use. Choose another with --port.") from error
        raise OSError(f"Cannot listen on {host}, port {port}. Check --host and --port.") from error


def _open_browser(address: str) -> None:
    import webbrowser

    webbrowser.open(address)


def _manage(arguments: list[str]) -> None:
    gc.enable()
    django.setup()
    if arguments[:1] == ["changepassword"]:
        startup.prepare()
    execute_from_command_line(["shutbox manage", *arguments])


def _backup(file: Path) -> None:
    from shutbox_site.backup import write_backup

    write_backup(file)
    print(f"Saved a copy of the data to {file}")
