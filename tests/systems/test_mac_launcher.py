"""The Mac's launcher, run by Linux's bash. It installs from the package index."""

import re
import subprocess

import pytest

from tests.helpers.hosts import ROOT, download, read_until
from tests.helpers.lessons import speaks_welsh
from tests.helpers.players import RemotePlayer

LAUNCHER = "Start on a Mac.command"


def test_two_double_clicks_set_up_once_and_end_in_one_game(laptop, tmp_path):
    folder = download(tmp_path)
    first = laptop.launch("--no-browser", "--port", 0, command=[folder / LAUNCHER])
    read_until(first.process.stdout, "Setting up")
    second = laptop.launch("--version", command=[folder / LAUNCHER])
    port = int(re.search(r":(\d+)/", read_until(first.process.stdout, "is ready at"))[1])
    assert RemotePlayer(port).finish_round().scores
    assert speaks_welsh(port)
    assert second.process.stdout.read().startswith("shutbox 2.")

    (link,) = folder.glob(".venv/lib/*/site-packages/*shutbox*.pth")
    link.unlink()  # Python skips one that iCloud has hidden
    again = laptop.launch("--no-browser", "--port", port, command=[folder / LAUNCHER])
    assert "already running" in again.process.stdout.readline()
    installed = {package.name for package in folder.glob(".venv/lib/*/site-packages/*")}
    assert {"django", "pytest", "playwright", "mypy", "psycopg"} & installed == {"django"}


@pytest.mark.parametrize("name", ["python3.11", "python3.15", "python3.20"])
def test_any_new_enough_python_is_found(tmp_path, name):
    for other in ("python", "python3", *(f"python3.{minor}" for minor in range(9, 21))):
        script = '[ "$1" = -c ] || echo "$0"' if other == name else "exit 1"
        (tmp_path / other).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / other).chmod(0o755)
    chosen = subprocess.check_output(
        [ROOT / "scripts" / "setup"], env={"PATH": f"{tmp_path}:/usr/bin:/bin"}, text=True
    )
    assert chosen.strip() == str(tmp_path / name)


def test_without_python_the_launcher_says_where_to_get_it(tmp_path):
    for name in ("python", "python3", *(f"python3.{minor}" for minor in range(11, 20))):
        (tmp_path / name).symlink_to("/bin/false")  # as one that is too old answers
    environment = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    result = subprocess.run(
        [ROOT / LAUNCHER], env=environment, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert "https://www.python.org/downloads/" in result.stderr
