"""Give a turn to the pupil who really played it, and move pupils to another class."""

from collections.abc import Iterable

from django.db.models import QuerySet

from play.base.locking import short_write
from play.classroom.learners import history_changed
from play.classroom.models import MOST_PUPILS, Classroom, Pupil, PupilTurn, RecordedAnswer, Teacher
from play.classroom.tablets.records import stop_recording
from play.practice.animals import free_animals


def move_turn(turn: PupilTurn, pupil: Pupil) -> None:
    stop_recording(Pupil.objects.filter(pk__in=[turn.pupil_id, pupil.pk]))
    history_changed([turn.pupil_id, pupil.pk])
    turn.pupil = pupil
    turn.save(update_fields=["pupil"])


def destinations(teacher: Teacher, classroom: Classroom) -> QuerySet[Classroom]:
    """The classes that pupils may move to. A colleague may choose only the same owner's."""
    others = teacher.all_classes().exclude(pk=classroom.pk)
    return others if classroom.teacher == teacher else others.filter(teacher=classroom.teacher)


def cancels_home_cards(classroom: Classroom, to: Classroom) -> bool:
    """Whether a move takes pupils away from a teacher, who could have kept their home cards."""
    before, after = ({each.teacher, *each.colleagues.all()} for each in (classroom, to))
    return not before <= after


def move_pupils(pupils: Iterable[Pupil], to: Classroom) -> None:
    """Move each pupil in a transaction of their own. Call outside the session lock."""
    for pupil in pupils:
        with short_write():
            _move(pupil, to)


def _move(pupil: Pupil, to: Classroom) -> None:
    classes = Classroom.objects.filter(pk__in=[pupil.classroom_id, to.pk]).order_by("pk")
    both_exist = len(classes.select_for_update(no_key=True)) == 2
    taken = list(to.pupils.values_list("animal", flat=True))
    if not both_exist or len(taken) >= MOST_PUPILS:
        return
    leaver = Pupil.objects.filter(pk=pupil.pk, classroom=pupil.classroom_id)
    stop_recording(leaver)
    free = next(free_animals(taken))
    animal = pupil.animal if taken.count(pupil.animal) == taken.count(free) else free
    if cancels_home_cards(pupil.classroom, to):
        leaver.update(home_code=None)
    if leaver.update(classroom=to, animal=animal, group=""):
        RecordedAnswer.objects.filter(turn__pupil=pupil).update(classroom=to)
