"""A link that works once, for ten minutes. What it carries waits in a row of the session table.

A browser has one link at most, so nobody can pile rows up.
"""

import secrets
import time
from dataclasses import dataclass, replace
from datetime import date, timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.base.sessions import Codec, Json
from play.household import merging

KEY = "moving"
LIFE = timedelta(minutes=10)
_CLOCKS_MAY_DIFFER_SECONDS = 60


@dataclass(frozen=True)
class _Mover:
    browser: str  # its name in other browsers' records
    secret: str = ""  # of its latest link


_CODEC = Codec(_Mover)


def make(session: SessionBase) -> None:
    cancel(session)
    mover = replace(_mover(session), secret=secrets.token_urlsafe(16))
    carried = {"from": mover.browser, "made_at": time.time(), "parcel": merging.parcel(session)}
    Session.objects.create(
        session_key=_row_key(mover.secret),
        session_data=session.encode(carried),
        expire_date=timezone.now() + LIFE,
    )
    _CODEC.write(session, KEY, mover)


def cancel(session: SessionBase) -> None:
    Session.objects.filter(pk=_row_key(_mover(session).secret)).delete()


def own_secret(session: SessionBase) -> str:
    """Empty unless this browser has a link that still works."""
    secret = _mover(session).secret
    return secret if secret and works(session, secret) else ""


def works(session: SessionBase, secret: str) -> bool:
    return _carried(session, secret) is not None


def use(session: SessionBase, secret: str, today: date) -> bool:
    """False if the link does not work. Call it in the request's transaction."""
    row = Session.objects.filter(pk=_row_key(secret))
    row.select_for_update().exists()  # so that of two browsers at once, the second finds it gone
    if not (carried := _carried(session, secret)):
        return False
    mover = _mover(session)
    merging.bring(session, mover.browser, carried["parcel"], carried["from"], today)
    _CODEC.write(session, KEY, mover)
    row.delete()
    return True


def _mover(session: SessionBase) -> _Mover:
    return _CODEC.read(session, KEY) or _Mover(secrets.token_urlsafe(6))


def _carried(session: SessionBase, secret: str) -> Json | None:
    row = Session.objects.filter(pk=_row_key(secret), expire_date__gt=timezone.now()).first()
    carried = session.decode(row.session_data) if row else {}
    age = time.time() - carried.get("made_at", 0)
    return carried if -_CLOCKS_MAY_DIFFER_SECONDS <= age < LIFE.total_seconds() else None


def _row_key(secret: str) -> str:
    """It takes the server's key too, so that a link's holder cannot use the row as a session."""
    return f"move-{salted_hmac('record-move', secret, algorithm='sha256').hexdigest()[:35]}"
