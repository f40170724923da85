"""Locks in the data folder. The system lets go of them when a process ends, even if killed."""

import re
import time
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from django.core.files import locks

_PROBE_SECONDS = 0.2  # `served_ports` holds a free lock for a moment, to see that it is free


def wait_for(path: Path) -> BinaryIO:
    """Block until this file can be locked. The lock lasts until the returned file is closed."""
    file = path.open("ab")
    locks.lock(file, locks.LOCK_EX)
    return file


def for_changes() -> BinaryIO:
    """Take the lock that is held while the folder is checked, upgraded or restored."""
    return wait_for(settings.DATA_DIR / "startup.lock")


def for_port(port: int, other_host: str) -> BinaryIO | None:
    """Take the lock that says a server uses this folder on this port. None if another has it."""
    name = "-".join(["port", str(port), *re.findall("[0-9a-z]+", other_host[:60])])
    path = settings.DATA_DIR / f"{name}.lock"
    if file := _if_free(path):
        return file
    time.sleep(_PROBE_SECONDS)
    return _if_free(path)


def served_ports(folder: Path | None = None) -> set[int]:
    ports = set()
    for path in (folder or settings.DATA_DIR).glob("port-[0-9]*.lock"):
        if file := _if_free(path):
            file.close()
        else:
            ports.add(int(path.stem.split("-")[1]))
    return ports


def _if_free(path: Path) -> BinaryIO | None:
    file = path.open("ab")
    if locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
        return file
    file.close()
    return None
