"""A report is worked out in the gaps between other requests, so that no child waits for it.

Python runs one thread at a time, and a move must win its go back after every query. Beside a
report that never pauses, that is enough to make a busy lesson's moves queue for seconds.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from threading import Condition, get_ident
from typing import TypeVar

from django.core.signals import request_finished, request_started
from django.dispatch import receiver

Item = TypeVar("Item")

_LONGEST_PAUSE = 0.03  # seconds, so that a report still ends on a server that has no gaps
_ITEMS_BETWEEN_PAUSES = 250  # about a millisecond's work
_answering: set[int] = set()  # the threads with a request that is not giving way
_change = Condition()


def give_way() -> None:
    with _change:
        _answering.discard(get_ident())
        _change.wait_for(lambda: not _answering, _LONGEST_PAUSE)


def giving_way(items: Iterable[Item], every: int = _ITEMS_BETWEEN_PAUSES) -> Iterator[Item]:
    remaining = iter(items)
    while some := list(islice(remaining, every)):
        give_way()
        yield from some


@receiver(request_started)
def _begin(**signal: object) -> None:
    with _change:
        _answering.add(get_ident())


@receiver(request_finished)
def _end(**signal: object) -> None:
    with _change:
        _answering.discard(get_ident())
        _change.notify_all()
