import gc
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from shutbox_site.data import locks
from tests.helpers.players import Player
from tests.helpers.servers import Servers

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("browser", "faults") or "data_template" in item.fixturenames:
            item.add_marker("slow")


def pytest_collection_finish():
    # What exists now lasts for the whole run, so searching it for garbage only slows the tests.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _plain_templates(django_test_environment):
    """Tests read pages. Django's client would copy every fragment's context for them too."""
    from django.template import Template

    Template._render = lambda template, context: template.nodelist.render(context)


@pytest.fixture(autouse=True)
def _english_again():
    """A request leaves its language on the thread, where the next test would find it."""
    yield
    translation.deactivate()


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture(scope="session")
def data_template(tmp_path_factory, worker_id):
    """A data folder as a first start leaves it, but for its secret key. Workers share one."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "template"
    folder.mkdir(exist_ok=True)
    with locks.wait_for(folder / "lock"), Servers(folder, postgres="") as first:
        if not (folder / "is-ready").exists():
            first.start(SHUTBOX_SECRET_KEY="template").stop()
            # The sweep's thread may write as the server stops. A last reader folds that log in.
            with closing(sqlite3.connect(first.data / "db.sqlite3")) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            assert "db.sqlite3-wal" not in first.stored_files()
            (folder / "is-ready").touch()
    return first.data


@pytest.fixture
def servers(tmp_path, data_template):
    """On PostgreSQL when SHUTBOX_TEST_POSTGRES names one."""
    with Servers(tmp_path, template=data_template) as started:
        yield started


@pytest.fixture
def laptop(tmp_path, data_template):
    """Servers that are always on SQLite."""
    with Servers(tmp_path, postgres="", template=data_template) as started:
        yield started


@pytest.fixture
def wait(monkeypatch):
    """Let minutes pass on the clock that idle limits read."""

    def pass_time(minutes):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + 60 * minutes)

    return pass_time


@pytest.fixture
def deal(monkeypatch):
    """Choose the dice that the server will draw, as if by chance."""

    def choose(code):
        for module in ("session", "commands", "new.views"):
            monkeypatch.setattr(f"play.game.{module}.new_code", lambda: code)

    return choose


@pytest.fixture
def clock(monkeypatch):
    def set_to(moment):
        seconds = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()
        monkeypatch.setattr(time, "time", lambda: seconds)

    return set_to
