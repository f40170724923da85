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

from shutbox_site.environment import DATABASE_WAIT_SECONDS

Result = TypeVar("Result")
# PostgreSQL stops waiting for a lock just before we give up, so no abandoned query stays queued.
_LOCK_WAIT_MILLISECONDS = DATABASE_WAIT_SECONDS * 1000 - 250


class DatabaseWrapper(base.DatabaseWrapper):
    serves_requests = False
    gave_up = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        made = super().get_new_connection(conn_params)
        wait = made.wait
        made.wait = lambda steps, *more, **named: wait(self._in_time(steps, made), *more, **named)
        return made

    def init_connection_state(self) -> None:
        super().init_connection_state()
        # This is a statement because PgBouncer refuses it in the connection's `options`.
        self.connection.execute(f"SET lock_timeout = {_LOCK_WAIT_MILLISECONDS}")

    def close_if_health_check_failed(self) -> None:
        self.gave_up = False
        super().close_if_health_check_failed()
        if self.gave_up:  # connecting again would be a second wait
            raise OperationalError("The database does not answer.")

    def _in_time(self, steps: PQGen[Result], made: psycopg.Connection[Any]) -> PQGen[Result]:
        """Run psycopg's `steps`, and close the connection if a request's query takes too long.

        psycopg resumes `steps` ten times a second, even when nothing has arrived.
        """
        deadline = time.monotonic() + DATABASE_WAIT_SECONDS
        try:
            event = next(steps)
            while not self.serves_requests or time.monotonic() < deadline:
                event = steps.send((yield event))
        except StopIteration as finished:
            result: Result = finished.value
            return result
        self.gave_up = True
        made.pgconn.finish()
        raise psycopg.OperationalError("The database does not answer.")


def _limit_this_threads_waits(**signal: object) -> None:
    connection.serves_requests = True  # type: ignore[attr-defined]


request_started.connect(_limit_this_threads_waits)
