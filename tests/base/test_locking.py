"""Django skips saving the session on a 500, so only a recorded answer shows the rollback."""

from threading import Timer

import pytest
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.backends.db import SessionStore
from django.db import OperationalError, connection

from play.base import locking
from play.classroom.models import RecordedAnswer
from tests.helpers.cast import make_class
from tests.helpers.players import Tablet


@pytest.mark.parametrize(
    ("failure", "status"), [(RuntimeError, 500), (OperationalError, 503), (UpdateError, 400)]
)
def test_an_answer_is_not_recorded_when_its_move_is_not_saved(db, monkeypatch, failure, status):
    classroom, tablet = make_class("owner", ["Amara"]), Tablet(raise_request_exception=False)
    tablet.join(classroom.join_code)
    asked = tablet.choose(classroom.pupils.get().pk)
    partner = tablet.partner()

    def fail(store, must_create=False):
        assert RecordedAnswer.objects.count() == 1
        failed.append(True)
        raise failure

    failed = []
    with monkeypatch.context() as broken:
        broken.setattr(SessionStore, "save", fail)
        assert tablet.press("shut", [partner], htmx=True).status == status
    assert (failed, RecordedAnswer.objects.count()) == ([True], 0)

    assert tablet.press("shut", [partner], on=asked, htmx=True).status == 200
    assert RecordedAnswer.objects.count() == 1


def test_a_writer_keeps_its_place_behind_a_busy_queue(transactional_db, monkeypatch):
    """One that went straight to SQLite lost to the rest until it failed, as if in an outage."""
    monkeypatch.setattr(connection, "vendor", "sqlite")
    locking._sqlite_queue.acquire()
    those_ahead = Timer(0.4, locking._sqlite_queue.release)
    those_ahead.start()
    with locking.short_write():
        those_ahead.join()
        assert locking._sqlite_queue.locked()
