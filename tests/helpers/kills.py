"""Stop some work at each of its SQL statements in turn. To the database, that is a kill."""

from itertools import count

from django.db import connection


class Killed(BaseException):
    """No `except Exception` tidies up after it, and the open transaction is lost."""


def killed_at(step, work):
    """False if the work was done in fewer statements."""
    steps = count()

    def execute_or_die(execute, *statement):
        if next(steps) == step:
            raise Killed
        return execute(*statement)

    try:
        with connection.execute_wrapper(execute_or_die):
            work()
    except Killed:
        return True
    return False
