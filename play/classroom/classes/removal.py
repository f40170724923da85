"""Delete turns, pupils, classes and accounts, with everything that is stored under them.

Call these under the lock, once the decision is final. They hide the rows and blank their names in
the caller's transaction. A long history is purged after the commit, or else by the next sweep.
"""

from datetime import UTC, datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from play.base.database import scrub
from play.base.locking import short_write
from play.classroom.classes import invitations
from play.classroom.hiding import Row, with_hidden
from play.classroom.models import Classroom, Pupil, PupilTurn, Recall, Teacher, new_join_code
from play.classroom.tablets.records import stop_recording

_TURNS_AT_ONCE = 300
_AT_ONCE = datetime(1970, 1, 2, tzinfo=UTC)  # due, however wrong the clock is


def remove_turn(turn: PupilTurn) -> None:
    stop_recording(Pupil.objects.filter(pk=turn.pupil_id))
    Recall.objects.filter(pupil=turn.pupil_id).delete()  # it holds a digest of these answers
    turn.delete()


@transaction.atomic
def remove_pupils(pupils: QuerySet[Pupil]) -> None:
    _hide_pupils(pupils)
    scrub(Pupil)
    _start_purge()


@transaction.atomic
def remove_class(classroom: Classroom) -> None:
    _hide_class(classroom)
    scrub(Classroom, Pupil)
    _start_purge()


@transaction.atomic
def remove_account(teacher: Teacher) -> None:
    """A class with a colleague in it passes to them."""
    for classroom in with_hidden(Classroom).filter(teacher=teacher).select_for_update(no_key=True):
        if heir := invitations.heir_of(classroom):
            invitations.hand_over(classroom, heir)
        else:
            _hide_class(classroom)
    teacher.shared_classes.clear()
    Teacher.objects.filter(pk=teacher.pk).update(purge_at=_AT_ONCE, recovery_code="")
    # Nobody can sign up with a space in their name.
    User.objects.filter(pk=teacher.user_id).update(
        username=f"deleted {teacher.pk}", password="", is_active=False
    )
    scrub(User, Classroom, Pupil)
    _start_purge()


def purge(**signal: object) -> None:
    """Call outside the lock."""
    is_done = not any(_due(model).exists() for model in (Pupil, Classroom, Teacher))
    while not is_done:
        with short_write():
            is_done = _purge_some()


def _hide_pupils(pupils: QuerySet[Pupil]) -> None:
    Recall.objects.filter(pupil__in=pupils).delete()
    pupils.update(purge_at=_AT_ONCE, name="", note="", group="", home_code=None)


def _hide_class(classroom: Classroom) -> None:
    with_hidden(Classroom).filter(pk=classroom.pk).update(
        purge_at=_AT_ONCE, name="", join_code=new_join_code()
    )
    _hide_pupils(with_hidden(Pupil).filter(classroom=classroom))
    classroom.invitations.all().delete()
    classroom.colleagues.clear()


def _start_purge() -> None:
    if not _purge_some():
        transaction.on_commit(purge, robust=True)


def _purge_some() -> bool:
    """True once nothing is left."""
    turns = with_hidden(PupilTurn).filter(pupil__in=_due(Pupil))
    free = turns.select_for_update(skip_locked=True)  # another purge may hold some
    some = list(free.values_list("pk", flat=True)[:_TURNS_AT_ONCE])
    with_hidden(PupilTurn).filter(pk__in=some).delete()
    if turns.exists():
        return False
    _due(Pupil).delete()
    _due(Classroom).delete()
    User.objects.filter(teacher__in=_due(Teacher)).delete()
    return True


def _due(model: type[Row]) -> QuerySet[Row]:
    return with_hidden(model).filter(purge_at__lte=timezone.now())
