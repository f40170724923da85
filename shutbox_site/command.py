"""The `shutbox` command."""

import argparse
import errno
import os
import socket
import sys
import threading
import webbrowser
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseError

from shutbox_site import addresses, server, startup


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    os.environ["DJANGO_SETTINGS_MODULE"] = "shutbox_site.settings"
    if data_dir := getattr(options, "data_dir", None):
        os.environ["SHUTBOX_DATA_DIR"] = str(data_dir)
    try:
        options.run(options)
    except KeyboardInterrupt:
        pass
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"shutbox: {error}")
    except DatabaseError as error:
        sys.exit(f"shutbox: Cannot use the database: {str(error).splitlines()[0]}")


def _parser() -> argparse.ArgumentParser:
    folder = argparse.ArgumentParser(add_help=False)
    folder.add_argument(
        "--data-dir",
        metavar="DIR",
        type=Path,
        default=argparse.SUPPRESS,
        help="where games and classes are kept (default: your user data folder)",
    )
    parser = argparse.ArgumentParser(
        prog="shutbox", description="Play Shut the Box in your browser.", parents=[folder]
    )
    parser.add_argument("--port", metavar="N", type=_port, default=8000, help="default: 8000")
    parser.add_argument("--host", metavar="H", help="address to listen on (default: 127.0.0.1)")
    parser.add_argument("--lan", action="store_true", help="let other devices on the network play")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version")
    parser.set_defaults(run=_play)

    commands = parser.add_subparsers(title="other commands", metavar="")
    # An impossible prefix lets Django's own options, such as --help, pass through.
    manage = commands.add_parser(
        "manage", help="run one of Django's commands", add_help=False, prefix_chars="\0"
    )
    manage.add_argument("arguments", nargs=argparse.REMAINDER)
    manage.set_defaults(run=_manage)
    backup = commands.add_parser("backup", help="copy the data to one file", parents=[folder])
    backup.add_argument("file", metavar="FILE", type=Path)
    backup.set_defaults(run=_backup)
    return parser


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *ignored: object) -> None:
        from importlib.metadata import version

        print(f"shutbox {version('shutbox')}")
        parser.exit()


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)


def _play(options: argparse.Namespace) -> None:
    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    listener = _listen(host, options.port)
    os.environ["SHUTBOX_LISTEN_HOST"] = host
    from shutbox_site import housekeeping
    from shutbox_site.wsgi import application

    port = listener.getsockname()[1]
    address = addresses.origin("127.0.0.1" if host in addresses.EVERY_ADDRESS else host, port) + "/"
    print(f"Shut the Box is ready at {address}")
    if network_host := addresses.network_host(host):
        print(f"Other devices on this network can use {addresses.origin(network_host, port)}/")
    elif options.lan:
        print("No network was found, so other devices cannot reach it yet.")
    print("Press Ctrl-C to stop.", flush=True)
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    housekeeping.start()
    server.serve(application, listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return server.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"Port {port} is in use. Choose another with --port.") from error
        raise OSError(f"Cannot listen on {host}, port {port}. Check --host and --port.") from error


def _manage(options: argparse.Namespace) -> None:
    django.setup()
    if options.arguments[:1] == ["changepassword"]:
        startup.prepare()
    execute_from_command_line(["shutbox manage", *options.arguments])


def _backup(options: argparse.Namespace) -> None:
    from shutbox_site.backup import write_backup

    write_backup(options.file)
    print(f"Saved a copy of the data to {options.file}")
