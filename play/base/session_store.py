"""Django's sessions in the database, which age by a clock that does not leap.

A laptop's clock can come up years wrong. Believed, it would expire every record at once, or write
expiry dates that have passed by the time it is put right.
"""

import time
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Max, Min
from django.utils import timezone

from play.base import earlier_formats

_FURTHEST_BACK, _FURTHEST_ON = timedelta(days=1), timedelta(days=120)  # more than a summer holiday
_ABSURDLY_FAR = timedelta(days=3650)


class SteadyClock:
    """The computer's time, unless that has leapt. Then it goes on from the last believable time."""

    last: tuple[datetime, float] | None = None

    def resume(self) -> None:
        """Set the last believable time, at a start, to when a session was last saved."""
        now, life = timezone.now(), timedelta(seconds=settings.SESSION_COOKIE_AGE)
        installed = MigrationRecorder.Migration.objects.aggregate(at=Min("applied"))["at"] or now
        sessions = SessionStore.get_model_class().objects
        sensible = sessions.filter(expire_date__lt=max(now, installed) + _ABSURDLY_FAR)
        expiry = sensible.aggregate(at=Max("expire_date"))["at"]
        self.last = (max(installed, expiry - life) if expiry else now, time.monotonic())

    def now(self) -> datetime:
        now, ticks = timezone.now(), time.monotonic()
        then, ticks_then = self.last or (now, ticks)
        expected = then + timedelta(seconds=ticks - ticks_then)
        if not -_FURTHEST_BACK <= now - expected <= _FURTHEST_ON:
            return expected
        self.last = (now, ticks)
        return now

    def surely_past(self) -> datetime:
        """Return the earlier of the two clocks, so a session expires only if both say so."""
        return min(self.now(), timezone.now())


clock = SteadyClock()


class SessionStore(db.SessionStore):
    """The session backend. Django salts sessions with this class's name, so never rename it."""

    key_prefix = ""  # see new_sessions.py

    def load(self) -> dict[str, Any]:
        rows = self.model.objects.filter(pk=self.session_key, expire_date__gt=clock.surely_past())
        for data in rows.values_list("session_data", flat=True):
            return earlier_formats.with_one_practice_session(self.decode(data))
        self._session_key = None
        return {}

    def get_expiry_date(self, **named: Any) -> datetime:
        return super().get_expiry_date(**{"modification": clock.now(), **named})

    def _get_new_session_key(self) -> str:
        return f"{self.key_prefix}{super()._get_new_session_key()}"  # type: ignore[misc]

    @classmethod
    def clear_expired(cls) -> None:
        cls.get_model_class().objects.filter(expire_date__lt=clock.surely_past()).delete()
