"""Delete turns, pupils, classes and accounts, with everything that is stored under them."""

import time

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from play.base.database import scrub
from play.classroom.classes import invitations
from play.classroom.models import Classroom, Pupil, PupilTurn, Recall, Teacher
from play.classroom.tablets.records import stop_recording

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


def remove_turn(turn: PupilTurn) -> None:
    stop_recording(Pupil.objects.filter(pk=turn.pupil_id))
    Recall.objects.filter(pupil=turn.pupil_id).delete()  # it holds a digest of these answers
    turn.delete()


def remove_pupils(pupils: QuerySet[Pupil]) -> None:
    stop_recording(pupils)
    pupils.delete()
    scrub(Pupil)


def remove_class(classroom: Classroom) -> None:
    stop_recording(classroom.pupils.all())
    classroom.delete()
    scrub(Classroom, Pupil)


def remove_account(teacher: Teacher) -> None:
    """A class with a colleague in it passes to them."""
    for classroom in teacher.classes.select_for_update(no_key=True):
        if heir := invitations.heir_of(classroom):
            invitations.hand_over(classroom, heir)
    stop_recording(Pupil.objects.filter(classroom__teacher=teacher))
    teacher.user.delete()
    scrub(User, Classroom, Pupil)
