"""The Microsoft Store's folders, laid out by hand. Its redirection of AppData is not imitated."""

import os

import pytest
from django.core.exceptions import ImproperlyConfigured

from shutbox_site.data import locks
from shutbox_site.data.windows_folder import safe_folder

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13.1_x64__abc"
PYTHON_ORG = r"C:\Users\Zoe\AppData\Local\Programs\Python\Python313"
PACKAGE = "Local/Packages/PythonSoftwareFoundation.Python.{}_abc/LocalCache/Local/shutbox"


def fill(folder, text, used=0):
    folder.mkdir(parents=True)
    for name in ("db.sqlite3", "db.sqlite3-wal", "secret_key"):
        (folder / name).write_text(text)
        os.utime(folder / name, (used, used))
    return folder


def contents(folder):
    return [file.read_text() for file in folder.iterdir()]


@pytest.fixture
def choose(tmp_path):
    return lambda python: safe_folder(tmp_path / "Local/shutbox", tmp_path, python)


def test_a_first_start_keeps_out_of_appdata_only_for_the_store(choose, tmp_path):
    assert choose(PYTHON_ORG) == tmp_path / "Local/shutbox"
    assert choose(STORE) == tmp_path / "shutbox-data"


@pytest.mark.parametrize("python", [STORE, PYTHON_ORG])
def test_the_latest_packages_data_is_copied_once_for_any_python(choose, tmp_path, python):
    fill(tmp_path / PACKAGE.format("3.12"), "older", used=1000)
    original = fill(tmp_path / PACKAGE.format("3.11"), "latest", used=2000)
    fill(tmp_path / "shutbox-data.new", "left by a kill")
    assert contents(choose(python)) == ["latest"] * 3
    (original / "db.sqlite3").write_text("changed since")
    assert contents(choose(STORE)) == contents(choose(PYTHON_ORG)) == ["latest"] * 3


def test_data_in_the_usual_place_comes_before_a_packages(choose, tmp_path):
    fill(tmp_path / PACKAGE.format("3.12"), "forgotten", used=1000)
    usual = fill(tmp_path / "Local/shutbox", "in use")
    assert choose(PYTHON_ORG) == usual
    assert contents(choose(STORE)) == ["in use"] * 3


def test_data_that_is_being_played_on_is_not_copied(choose, tmp_path):
    usual = fill(tmp_path / "Local/shutbox", "in use")
    with locks.wait_for(usual / "port-8000.lock"), pytest.raises(ImproperlyConfigured):
        choose(STORE)
    assert not (tmp_path / "shutbox-data").exists()
