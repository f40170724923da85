"""Locks in the data folder. The system lets go of them when a process ends, even if killed."""

import re
from pathlib import Path

from django.conf import settings
from filelock import BaseFileLock, FileLock, Timeout

_LOOK_SECONDS = 0.2  # `served_ports` holds a free lock for a moment, to see that it is free


def for_changes() -> BaseFileLock:
    """Held while the folder is checked, upgraded or restored."""
    return FileLock(settings.DATA_DIR / "startup.lock")


def for_port(port: int, other_host: str = "") -> BaseFileLock:
    """Held while a server uses this folder on this port of 127.0.0.1, or of another address."""
    name = "-".join(["port", str(port), *re.findall("[0-9a-z]+", other_host[:60])])
    return FileLock(settings.DATA_DIR / f"{name}.lock", timeout=_LOOK_SECONDS)


def served_ports() -> set[int]:
    held = [file for file in settings.DATA_DIR.glob("port-[0-9]*.lock") if _is_held(file)]
    return {int(file.stem.split("-")[1]) for file in held}


def _is_held(file: Path) -> bool:
    try:
        with FileLock(file, timeout=0):
            return False
    except Timeout:
        return True
