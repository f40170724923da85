"""Who has had a turn today, and whom a tablet should ask for."""

from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone

from play.classroom.models import Classroom, Pupil, PupilTurn
from play.classroom.progress.periods import Period, answers_in
from play.classroom.tablets import contact
from play.practice.store import IDLE_SECONDS


class Place(NamedTuple):
    """A pupil in the list of names. They never move, since a non-reader goes by position."""

    pupil: Pupil
    has_played: bool
    is_away: bool


def places_in(classroom: Classroom) -> list[Place]:
    answers = answers_in(Period.TODAY, classroom).filter(turn__is_from_home=False)
    played, today = set(answers.values_list("turn__pupil", flat=True)), classroom.teacher.today()
    return [Place(one, one.pk in played, one.away_on == today) for one in classroom.register()]


def next_up(request: HttpRequest, classroom: Classroom, places: list[Place]) -> Pupil | None:
    """Each tablet asks for a different child, while there are enough."""
    since = timezone.now() - timedelta(seconds=IDLE_SECONDS)
    turns = PupilTurn.objects.filter(pupil__classroom=classroom, seen_at__gt=since)
    playing = set(turns.filter(is_from_home=False).values_list("pupil", flat=True))
    waiting = [p.pupil for p in places if not (p.has_played or p.is_away or p.pupil.pk in playing)]
    return (
        waiting[contact.place_among_tablets(request, classroom) % len(waiting)] if waiting else None
    )
