"""The `shutbox` command line."""

import argparse
import gc
import io
import os
import sys
from pathlib import Path


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    os.environ["DJANGO_SETTINGS_MODULE"] = "shutbox_site.settings"
    if data_dir := getattr(options, "data_dir", None):
        os.environ["SHUTBOX_DATA_DIR"] = str(data_dir)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a folder's name can hold any letter
    # Loading Django makes objects that live for ever, so looking for garbage only slows the start,
    # which the benchmark holds to a target. launching.py turns the collector back on.
    gc.disable()
    from shutbox_site import launching

    launching.run(options)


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
    parser.add_argument("--or-next", action="store_true", help="if in use, take the next port")
    parser.add_argument("--host", metavar="H", help="address to listen on (default: 127.0.0.1)")
    parser.add_argument("--lan", action="store_true", help="let other devices on the network play")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version")

    commands = parser.add_subparsers(title="other commands", metavar="", dest="command")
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


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *ignored: object) -> None:
        from importlib.metadata import version

        print(f"shutbox {version('shutbox')}")
        parser.exit()


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)
