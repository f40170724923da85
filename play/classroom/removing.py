"""Delete pupils, with everything that is stored about them."""

from django.db.models import QuerySet

from play.classroom.models import Pupil
from play.classroom.recording import stop_recording


def remove_pupils(pupils: QuerySet[Pupil]) -> None:
    stop_recording(pupils)
    pupils.delete()
