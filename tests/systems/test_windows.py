"""The Windows launcher, run by Wine's cmd with a real Windows Python."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.helpers.hosts import LAPTOP, ROOT, Device, download, inside, press, read_until, scan
from tests.helpers.lessons import speaks_welsh, tablet_in_a_class
from tests.helpers.players import RemotePlayer

LAUNCHER = "Start on Windows.bat"


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, folder):
        self.folder, self.project = folder, download(folder)
        self.variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download them
        }

    def fetch_packages(self):
        """Download the wheels first, because the laptop's network leads only to the tablet."""
        wheels = self.folder / "wheels"
        for_windows = ["--platform", "win_amd64", "--python-version", "3.11", "--no-deps"]
        wanted = ["--requirement", ROOT / "requirements-play.lock", "--dest", wheels]
        pip = [sys.executable, "-m", "pip", "download", "--quiet"]
        subprocess.run([*pip, *for_windows, *wanted], check=True)
        self.variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": on_drive_z(wheels)}

    def install_python(self):
        python = Path(os.environ["SHUTBOX_TEST_WINDOWS_PYTHON"])
        self.variables["WINEPATH"] = f"{on_drive_z(python)};{on_drive_z(python / 'Library/bin')}"

    def double_click(self, *arguments):
        # Python under Wine cannot start unless all three of its streams are pipes.
        return subprocess.Popen(
            ["wine", "cmd", "/c", "call", LAUNCHER, *map(str, arguments)],
            cwd=self.project,
            env=self.variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        )

    def run(self, *arguments):
        return self.double_click(*arguments).communicate("\n", timeout=300)[0]

    def start(self):
        window = self.double_click("--no-browser", "--port", 0)
        port = int(re.search(r":(\d+)/", read_until(window.stdout, "is ready at"))[1])
        return SimpleNamespace(port=port, window=window)

    def switch_off(self):
        """Ends the programs of this WINEPREFIX, and no others."""
        subprocess.run(["wineserver", "--kill"], env=self.variables)
        subprocess.run(["wineserver", "--wait"], env=self.variables)


@pytest.fixture
def windows(tmp_path, hosts):
    computer = Windows(tmp_path)
    computer.fetch_packages()
    with inside(hosts.laptop):
        try:
            subprocess.run(["wineboot", "--init"], env=computer.variables, check=True, timeout=600)
            yield computer
        finally:
            computer.switch_off()


def test_from_a_download_to_a_class_and_its_backup(windows, hosts):
    assert "python.org" in windows.run()
    windows.install_python()

    game = windows.start()
    assert "\\AppData\\Local\\shutbox" in read_until(game.window.stdout, "Its data is in")
    assert RemotePlayer(game.port).finish_round().scores
    assert speaks_welsh(game.port)
    tablet = tablet_in_a_class(game)
    saved = tablet.answer_rightly()
    assert "already running" in windows.run("--no-browser", "--port", game.port)

    teacher = Device(hosts.laptop, f"http://127.0.0.1:{game.port}")
    link = scan(press(teacher, "/practice/share/", tablets="on", address=LAPTOP))
    assert Device(hosts.tablet, link).begin("task=make&target=10").numbers("data-part")

    assert "Saved a copy" in windows.run("backup", "copy.sqlite3")
    with closing(sqlite3.connect(windows.project / "copy.sqlite3")) as backup:
        assert backup.execute("SELECT name FROM classroom_pupil").fetchall() == [("Amara",)]
    tablet.answer_rightly()
    assert "The game is running" in windows.run("restore", "copy.sqlite3")

    windows.switch_off()
    assert "Restored" in windows.run("restore", "copy.sqlite3")
    tablet.port = windows.start().port
    assert tablet.get().open_tiles == saved.open_tiles
