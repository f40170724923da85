"""Where the data goes on Windows.

What the Microsoft Store's Python writes under AppData really goes into that one version's package,
and is deleted with it. The home folder is not treated so.
"""

import shutil
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from shutbox_site.data import locks

_IN_A_PACKAGE = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"
_MADE_AFRESH = shutil.ignore_patterns("*.lock", "*-shm", "static", "spare-room")


def safe_folder(usual: Path, home: Path, python: str) -> Path:
    """Return a data folder that outlives this Python, copying existing data there if need be.

    `usual` is the folder under AppData, and `python` is where Python is installed.
    """
    safe, is_from_the_store = home / "shutbox-data", "windowsapps" in python.lower()
    is_in_use = (usual / "db.sqlite3").exists()
    if safe.exists():
        return safe
    if is_in_use and not is_from_the_store:
        return usual
    packaged = usual.parent.glob(f"{_IN_A_PACKAGE}/{usual.name}/db.sqlite3")
    newest = max((file.parent for file in packaged), key=_last_used, default=None)
    if source := usual if is_in_use else newest:
        _copy(source, safe)
    return safe if source or is_from_the_store else usual


def _last_used(folder: Path) -> float:
    return max(file.stat().st_mtime for file in folder.glob("db.sqlite3*"))


def _copy(source: Path, safe: Path) -> None:
    """Copy a data folder so that the copy appears whole or not at all. The original stays."""
    draft = safe.with_suffix(".new")
    with locks.wait_for(source / "startup.lock"):
        if safe.exists():  # another start made the copy first
            return
        if locks.served_ports(source):
            raise ImproperlyConfigured(
                "An older Shut the Box is running. Stop it, and start again."
            )
        shutil.rmtree(draft, ignore_errors=True)
        shutil.copytree(source, draft, ignore=_MADE_AFRESH)
        draft.rename(safe)
