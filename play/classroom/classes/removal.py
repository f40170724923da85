"""Delete turns, pupils, classes and accounts, with everything that is stored under them.

Each deletion is one cascade in one transaction, so one that is cut short leaves everything.
`scrub` then takes the deleted names out of the database's files.
"""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from play.base.database import scrub
from play.classroom.classes import invitations
from play.classroom.learners import history_changed
from play.classroom.models import Classroom, Pupil, PupilTurn, Teacher
from play.classroom.tablets.records import stop_recording


@transaction.atomic
def remove_turn(turn: PupilTurn) -> None:
    stop_recording(Pupil.objects.filter(pk=turn.pupil_id))
    history_changed([turn.pupil_id])
    turn.delete()


@transaction.atomic
def remove_pupils(pupils: QuerySet[Pupil]) -> None:
    stop_recording(pupils)
    pupils.delete()
    scrub(Pupil)


@transaction.atomic
def remove_class(classroom: Classroom) -> None:
    _delete_class(classroom)
    scrub(Classroom, Pupil)


@transaction.atomic
def remove_account(teacher: Teacher) -> None:
    """Delete a teacher and their classes. A shared class passes to a colleague instead."""
    for classroom in teacher.classes.select_for_update(no_key=True):
        if heir := invitations.heir_of(classroom):
            invitations.hand_over(classroom, heir)
        else:
            _delete_class(classroom)
    for classroom in teacher.shared_classes.select_for_update(of=["self"], no_key=True):
        invitations.change_every_code(classroom)
    User.objects.filter(pk=teacher.user_id).delete()
    scrub(User, Classroom, Pupil)


def _delete_class(classroom: Classroom) -> None:
    stop_recording(classroom.pupils.all())
    # The full lock stops a tablet from adding a row that the cascade would miss.
    if locked := Classroom.objects.select_for_update().filter(pk=classroom.pk).first():
        locked.delete()
