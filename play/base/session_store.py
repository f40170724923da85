"""Django's sessions in the database, except that one which cannot be decoded is left alone."""

from typing import Any

from django.contrib.sessions.backends import db
from django.core import signing

from play.base import earlier_formats


class SessionStore(db.SessionStore):
    """The session backend. Django salts sessions with this class's name, so never rename it."""

    key_prefix = ""  # see new_sessions.py
    was_stored = False  # the browser came with a session, even if its key has changed since
    is_unreadable = False

    def load(self) -> dict[str, Any]:
        if not (row := self._get_session_from_db()):  # type: ignore[attr-defined]
            return {}
        try:
            data = signing.loads(row.session_data, salt=self.key_salt, serializer=self.serializer)
        except signing.BadSignature:
            # It may only need its own secret key back, so carry on under another session key.
            self.is_unreadable, self._session_key = True, None
            return {}
        self.was_stored = True
        return earlier_formats.with_one_practice_session(data)

    def _get_new_session_key(self) -> str:
        return f"{self.key_prefix}{super()._get_new_session_key()}"  # type: ignore[misc]
