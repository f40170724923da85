"""Release 1.1 shortened a history before it deleted the pupil."""

from django.db.models import QuerySet

from play.base.locking import short_write
from play.classroom.models import Pupil, PupilTurn

_TURNS_AT_ONCE = 300


def clear_history(pupils: QuerySet[Pupil]) -> None:
    """Deletes turns until a few hundred are left."""
    turns = PupilTurn.objects.filter(pupil__in=pupils)
    while turns[_TURNS_AT_ONCE:].exists():
        with short_write():
            some = turns.select_for_update(of=["self"]).values_list("pk", flat=True)
            PupilTurn.objects.filter(pk__in=list(some[:_TURNS_AT_ONCE])).delete()
