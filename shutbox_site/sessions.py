"""Django's database sessions, with the two queries of every move written out.

Building those two through the ORM took about a quarter of a move's time, which the benchmark's
targets for a move cannot spare.
"""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import connection
from django.utils import timezone

_LOAD = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
_SAVE = "UPDATE django_session SET session_data = %s, expire_date = %s WHERE session_key = %s"


class SessionStore(db.SessionStore):
    """Django salts sessions with this class's name. Renaming it would empty every one."""

    def load(self) -> dict[str, Any]:
        key, row = self.session_key or "", None
        if key.isalnum():  # a cookie can hold anything, including bytes that a database refuses
            with connection.cursor() as cursor:
                now = connection.ops.adapt_datetimefield_value(timezone.now())
                cursor.execute(_LOAD, [key, now])
                row = cursor.fetchone()
        if row is None:
            self._session_key = None
            return {}
        return self.decode(row[0])

    def save(self, must_create: bool = False) -> None:
        data = None if must_create else dict(self.items())
        if data is None or self.session_key is None:
            super().save(must_create)
            return
        expiry = connection.ops.adapt_datetimefield_value(self.get_expiry_date())
        with connection.cursor() as cursor:
            cursor.execute(_SAVE, [self.encode(data), expiry, self.session_key])
            if not cursor.rowcount:
                raise UpdateError
