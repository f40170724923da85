"""Judge a round as it ends, without solving under the session lock.

The first solve of a rule set takes as long as twenty moves, and on SQLite the lock stops every
other writer. So the request that meets one lets go, solves, and starts again.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache, wraps

from django.http import HttpRequest, HttpResponse

from play.analysis import review as analysis
from play.analysis.solver import solve
from play.rules import Box, Rules
from shutbox_site.locking import holds_lock, lock_session, unlock_session

View = Callable[[HttpRequest], HttpResponse]

_solved: set[Rules] = set()
_can_start_again = ContextVar("can_start_again", default=False)


class _Unsolved(Exception):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules


def review(box: Box, rules: Rules) -> analysis.Review:
    if rules not in _solved and _can_start_again.get():
        raise _Unsolved(rules)
    return _review(box, rules)


# A round's last move asks twice, for the record and the verdict, and is already the slowest move.
_review = lru_cache(maxsize=16)(analysis.review)


def solves_outside_the_lock(view: View) -> View:
    """For a view that changes only the session, which is read afresh when it starts again."""

    @wraps(view)
    def wrapper(request: HttpRequest) -> HttpResponse:
        token = _can_start_again.set(holds_lock(request))
        try:
            return view(request)
        except _Unsolved as unsolved:
            rules = unsolved.rules
        finally:
            _can_start_again.reset(token)
        unlock_session(request)
        solve(rules)
        _solved.add(rules)
        lock_session(request)
        return wrapper(request)

    return wrapper
