#!/usr/bin/env python
"""Django's commands for a checkout. Data lives in .data/, away from any installed game."""

import os
import sys
from pathlib import Path

import django
from django.core.management import call_command, execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shutbox_site.settings")
    os.environ.setdefault("SHUTBOX_DATA_DIR", str(Path(__file__).resolve().parent / ".data"))
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("SHUTBOX_DEBUG", "1")
        django.setup()
        call_command("migrate", verbosity=0)
    execute_from_command_line(sys.argv)


if __name__ == "__main__":
    main()
