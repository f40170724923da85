"""Django's PostgreSQL backend, with a limit on how long a request waits for an answer.

A paused server keeps its connections open and enforces none of its own timeouts, so the limit has
to be on this side. Migrations and other commands take as long as they need.
"""

import time
from typing import Any, TypeVar

import psycopg
from django.core.signals import request_started
from django.db import OperationalError, connection
from django.db.backends.postgresql import base
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_attempts, timeout_from_conninfo

from shutbox_site.environment import DATABASE_WAIT_SECONDS

Result = TypeVar("Result")
# A little sooner than we give up, so that PostgreSQL leaves nothing queuing for a lock.
_LOCK_WAIT_MILLISECONDS = DATABASE_WAIT_SECONDS * 1000 - 250
_SHORTEST_CONNECT_SECONDS = 2  # psycopg takes no less


class DatabaseWrapper(base.DatabaseWrapper):
    serves_requests = False
    gave_up = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        made = self._connect_in_time(conn_params)
        wait = made.wait
        made.wait = lambda steps, *more, **named: wait(self._in_time(steps, made), *more, **named)
        return made

    def _connect_in_time(self, params: dict[str, Any]) -> Any:
        """psycopg would give each of a host's addresses the whole time. `localhost` has two."""
        attempts, seconds = conninfo_attempts(params), timeout_from_conninfo(params)
        deadline = time.monotonic() + seconds
        each = max(_SHORTEST_CONNECT_SECONDS, seconds // len(attempts))
        while True:
            try:
                return super().get_new_connection({**attempts.pop(0), "connect_timeout": each})
            except psycopg.OperationalError:
                if not attempts or time.monotonic() + each > deadline:
                    raise

    def init_connection_state(self) -> None:
        super().init_connection_state()
        # Not in the connection's `options`, which PgBouncer refuses.
        self.connection.execute(f"SET lock_timeout = {_LOCK_WAIT_MILLISECONDS}")

    def close_if_health_check_failed(self) -> None:
        self.gave_up = False
        super().close_if_health_check_failed()
        if self.gave_up:  # connecting again would be a second wait
            raise OperationalError("The database does not answer.")

    def _in_time(self, steps: PQGen[Result], made: psycopg.Connection[Any]) -> PQGen[Result]:
        """psycopg resumes `steps` ten times a second, even when nothing has arrived."""
        deadline = time.monotonic() + DATABASE_WAIT_SECONDS
        try:
            waiting_for = next(steps)
            while not self.serves_requests or time.monotonic() < deadline:
                waiting_for = steps.send((yield waiting_for))
        except StopIteration as finished:
            result: Result = finished.value
            return result
        self.gave_up = True
        made.pgconn.finish()
        raise psycopg.OperationalError("The database does not answer.")


def _limit_this_threads_waits(**signal: object) -> None:
    connection.serves_requests = True  # type: ignore[attr-defined]


request_started.connect(_limit_this_threads_waits)
