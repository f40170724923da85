"""A free tablet calls a waiting child, whom no other tablet is calling."""

from django.http import HttpRequest
from django.utils import timezone

from play.base.locking import lock_session
from play.classroom.classes.room import Activity, Room
from play.classroom.models import Pupil, Tablet


def call_someone(request: HttpRequest, tablet: Tablet, room: Room) -> Pupil | None:
    """The pupil whom this tablet is calling. It begins a new call if its last one has ended."""
    if not tablet.classroom.boxes_a_turn:
        return None
    pupil = _whom_to_call(tablet, room)
    if pupil is None or pupil.pk in room.calls:
        return pupil
    # Tablets choose one at a time. One that finds the pupils locked calls at its next look.
    lock_session(request)
    free = tablet.classroom.pupils.select_for_update(skip_locked=True, no_key=True)
    locked = set(free.values_list("pk", flat=True))
    room = Room.of(tablet.classroom)
    if not (pupil := _whom_to_call(tablet, room)) or pupil.pk not in locked:
        return None
    tablet.called, tablet.called_at = pupil, timezone.now()
    Tablet.objects.filter(pk=tablet.pk).update(called=pupil, called_at=tablet.called_at)
    return pupil


def _whom_to_call(tablet: Tablet, room: Room) -> Pupil | None:
    """The pupil whose call holds, or else the next in the register after one who did not come."""
    waiting = [pupil for pupil in room.pupils if room.activity_of(pupil) is Activity.WAITING]
    held = [pupil for pupil in waiting if room.calls.get(pupil.pk) == tablet.pk]
    after = next((n for n, pupil in enumerate(waiting, 1) if pupil.pk == tablet.called_id), 0)
    uncalled = [pupil for pupil in waiting[after:] + waiting[:after] if pupil.pk not in room.calls]
    return next(iter(held + uncalled), None)
