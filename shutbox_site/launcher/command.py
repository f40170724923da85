"""The `shutbox` command line."""

import argparse
import io
import os
import sys
from importlib.metadata import version
from pathlib import Path

from shutbox_site.launcher import subcommands

# These defaults are kept out of the parsers, or `demo` would reset options typed before it.
_DEFAULTS = {
    "data_dir": None,
    "port": 8000,
    "or_next": False,
    "host": None,
    "lan": False,
    "no_browser": False,
}


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments, argparse.Namespace(**_DEFAULTS))
    os.environ["DJANGO_SETTINGS_MODULE"] = "shutbox_site.settings"
    if options.data_dir:
        os.environ["SHUTBOX_DATA_DIR"] = str(options.data_dir)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a folder's name can hold any letter
    subcommands.run(options)


def _parser() -> argparse.ArgumentParser:
    folder = argparse.ArgumentParser(add_help=False)
    folder.add_argument(
        "--data-dir",
        metavar="DIR",
        type=Path,
        default=argparse.SUPPRESS,
        help="where games and classes are kept (default: your user data folder)",
    )
    serving = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    serving.add_argument("--port", metavar="N", type=_port, help="default: 8000")
    serving.add_argument("--or-next", action="store_true", help="if in use, take the next port")
    serving.add_argument("--host", metavar="H", help="address to listen on (default: 127.0.0.1)")
    serving.add_argument("--lan", action="store_true", help="let other devices on the network play")
    serving.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser = argparse.ArgumentParser(
        prog="shutbox", description="Play Shut the Box in your browser.", parents=[folder, serving]
    )
    parser.add_argument("--version", action="version", version=f"shutbox {version('shutbox')}")

    commands = parser.add_subparsers(title="other commands", metavar="", dest="command")
    commands.add_parser("demo", help="look round a made-up class", parents=[folder, serving])
    # An impossible prefix lets Django's own options, such as --help, pass through.
    manage = commands.add_parser(
        "manage", help="run one of Django's commands", add_help=False, prefix_chars="\0"
    )
    manage.add_argument("arguments", nargs=argparse.REMAINDER)
    backup = commands.add_parser("backup", help="copy the data to one file", parents=[folder])
    backup.add_argument("file", metavar="FILE", type=Path)
    restore = commands.add_parser("restore", help="put a backup in place", parents=[folder])
    restore.add_argument("file", metavar="FILE", type=Path)
    return parser


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)
