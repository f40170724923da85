"""Make .venv from a lock file, and again whenever the lock files or the project change.

Every launcher runs this, on every system, so it needs only the standard library.
"""

import argparse
import hashlib
import os
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCKS = {"play": "requirements-play.lock", "everything": "requirements.lock"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=LOCKS)
    what = parser.parse_args().what
    if _is_installed(what):
        return
    try:
        # A second double-click waits for the first. This is the one portable lock that Python has.
        with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not _is_installed(what):
                _install(what)
    except (OSError, sqlite3.Error):
        sys.exit(f"Cannot set up in {ROOT}. Stop the game, or move that folder to your Documents.")
    except subprocess.CalledProcessError:
        sys.exit("Setting up did not finish. It needs the internet once: connect, and try again.")


def _is_installed(what: str) -> bool:
    try:
        stamp = (VENV / "installed").read_text(encoding="utf-8")
        # It stops working when the Python that made it is removed.
        return stamp in (_stamp(what), _stamp("everything")) and not subprocess.call(
            [PYTHON, "-c", ""]
        )
    except OSError:
        return False


def _install(what: str) -> None:
    print("Setting up Shut the Box. The first time takes a minute or two...", flush=True)
    if not _is_installed("play"):
        _make_venv()
    _pip_install("--require-hashes", "--requirement", LOCKS[what])
    _pip_install("--no-deps", "--no-build-isolation", "--editable", ".")
    (VENV / "installed").write_text(_stamp(what), encoding="utf-8")


def _make_venv() -> None:
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except subprocess.CalledProcessError:
        sys.exit("This Python has no pip. On Debian or Ubuntu, install python3-venv.")


def _pip_install(*arguments: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, *arguments], cwd=ROOT, check=True)


def _stamp(what: str) -> str:
    sources = b"".join((ROOT / name).read_bytes() for name in ["pyproject.toml", *LOCKS.values()])
    return f"{what} {ROOT} {hashlib.sha256(sources).hexdigest()}"


if __name__ == "__main__":
    main()
