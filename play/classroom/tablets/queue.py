"""Who has had a turn today, and whom a tablet should ask for."""

from typing import NamedTuple

from django.http import HttpRequest

from play.classroom.classes.room import Room, have_had_a_turn
from play.classroom.models import Classroom, Pupil
from play.classroom.tablets import contact


class Place(NamedTuple):
    """A pupil in the list of names. The order is fixed, as a non-reader goes by position."""

    pupil: Pupil
    has_played: bool
    is_away: bool


def places_in(classroom: Classroom) -> list[Place]:
    played, today = have_had_a_turn(classroom), classroom.teacher.today()
    return [Place(one, one.pk in played, one.away_on == today) for one in classroom.register()]


def next_up(request: HttpRequest, classroom: Classroom, places: list[Place]) -> Pupil | None:
    """The waiting pupil whom this tablet asks for. Tablets differ while there are enough."""
    playing = Room.of(classroom).help_steps
    waiting = [p.pupil for p in places if not (p.has_played or p.is_away or p.pupil.pk in playing)]
    return (
        waiting[contact.place_among_tablets(request, classroom) % len(waiting)] if waiting else None
    )
