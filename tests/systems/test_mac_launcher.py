"""The Mac's launcher, run by Linux's bash. It installs from the package index."""

import re
import subprocess

from tests.helpers.hosts import ROOT, download, read_until
from tests.helpers.players import RemotePlayer

LAUNCHER = "Start on a Mac.command"


def test_two_double_clicks_set_up_once_and_end_in_one_game(laptop, tmp_path):
    folder = download(tmp_path)
    first = laptop.launch("--no-browser", "--port", 0, command=[folder / LAUNCHER])
    read_until(first.process.stdout, "Setting up")
    second = laptop.launch("--version", command=[folder / LAUNCHER])
    port = int(re.search(r":(\d+)/", read_until(first.process.stdout, "is ready at"))[1])
    assert RemotePlayer(port).finish_round().scores
    assert second.process.stdout.read().startswith("shutbox 1.")

    again = laptop.launch("--no-browser", "--port", port, command=[folder / LAUNCHER])
    assert "already running" in again.process.stdout.readline()
    installed = {package.name for package in folder.glob(".venv/lib/*/site-packages/*")}
    assert {"django", "pytest", "playwright", "mypy", "psycopg"} & installed == {"django"}


def test_without_python_it_says_where_to_get_it(tmp_path):
    for name in ("python", "python3", *(f"python3.{minor}" for minor in range(11, 15))):
        (tmp_path / name).symlink_to("/bin/false")  # as one that is too old answers
    environment = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    result = subprocess.run(
        [ROOT / LAUNCHER], env=environment, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert "https://www.python.org/downloads/" in result.stderr
