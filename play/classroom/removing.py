"""Delete pupils, classes and accounts, with everything that is stored under them."""

import time

from django.db import transaction
from django.db.models import QuerySet

from play.classroom.models import Classroom, Pupil, PupilTurn
from play.classroom.recording import stop_recording

_TURNS_AT_ONCE = 300


def clear_history(pupils: QuerySet[Pupil]) -> None:
    """Call outside the lock, before a removal, which then has little to do under it.

    On SQLite every write stops all others, so this deletes a little and then stands back.
    """
    turns = PupilTurn.objects.filter(pupil__in=pupils)
    while turns[_TURNS_AT_ONCE:].exists():
        with transaction.atomic():
            began = time.monotonic()
            some = turns.select_for_update(of=["self"]).values_list("pk", flat=True)
            PupilTurn.objects.filter(pk__in=list(some[:_TURNS_AT_ONCE])).delete()
        time.sleep(time.monotonic() - began)


def remove_pupils(pupils: QuerySet[Pupil]) -> None:
    stop_recording(pupils)
    pupils.delete()


def remove_class(classroom: Classroom) -> None:
    remove_pupils(classroom.pupils.all())
    classroom.delete()
