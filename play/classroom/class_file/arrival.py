"""Store a class from its file, in batches so that other classes can play meanwhile.

Until the last step the class has no names, and `arriving_until` keeps it out of its teacher's
classes. If the server stops on the way, a later sweep deletes what had arrived.
"""

import secrets
from collections.abc import Iterator
from copy import copy
from datetime import timedelta
from functools import lru_cache, partial

from django.db import connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from play.base.locking import short_write
from play.classroom.class_file.reader import FiledClass, FiledTurn, UnusableFile, fields_of
from play.classroom.classes import invitations, removal
from play.classroom.learners import rebuild
from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer, Teacher

_ROWS_AT_ONCE = 1000
_TIME_ALLOWED = timedelta(minutes=15)


def store(filed: FiledClass, teacher: Teacher) -> Classroom:
    """Store the class as a new one of this teacher's. Call outside the session lock."""
    _check_room(teacher)
    due = timezone.now() + _TIME_ALLOWED
    with short_write():
        arriving = teacher.classes.create(arriving_until=due)
        stand_ins = [Pupil(classroom=arriving) for _pupil in filed.pupils]
        for pupil, stand_in in zip(filed.pupils, Pupil.objects.bulk_create(stand_ins), strict=True):
            pupil.pk, pupil.classroom = stand_in.pk, arriving
    try:
        for turns in _batches(filed.turns):
            _store_turns(turns, arriving)
        rebuild(filed.pupils)
        return _finish(filed, arriving)
    except Exception:
        removal.remove_class(arriving)
        raise


@transaction.atomic
def clear_expired(**signal: object) -> None:
    """Delete the classes that never finished arriving."""
    abandoned = Classroom.objects.filter(arriving_until__lte=timezone.now())
    for classroom in abandoned.select_for_update(no_key=True):
        removal.remove_class(classroom)


def _batches(turns: list[FiledTurn]) -> Iterator[list[FiledTurn]]:
    start = rows = 0
    for end, turn in enumerate(turns, 1):
        rows += 1 + len(turn.answers)
        if rows >= _ROWS_AT_ONCE or end == len(turns):
            yield turns[start:end]
            start, rows = end, 0


def _store_turns(turns: list[FiledTurn], arriving: Classroom) -> None:
    """Answers go in as plain SQL. `bulk_create` would hold the lock for five times as long."""
    fields, database = fields_of(RecordedAnswer), connections["default"]
    prepares = [lru_cache(partial(one.get_db_prep_save, connection=database)) for one in fields]
    rows = [
        (turn, [prepare(value) for prepare, value in zip(prepares, answer, strict=True)])
        for turn, answers in turns
        for answer in answers
    ]
    columns = ["turn_id", "classroom_id", *(str(field.column) for field in fields)]
    insert = (
        f"INSERT INTO {RecordedAnswer._meta.db_table}"
        f" ({', '.join(map(database.ops.quote_name, columns))})"
        f" VALUES ({', '.join(['%s'] * len(columns))})"
    )
    for turn, _answers in turns:
        turn.token = secrets.token_hex(16)
    with short_write(), connection.cursor() as cursor:
        _lock_or_refuse(arriving)
        PupilTurn.objects.bulk_create([turn for turn, _answers in turns])
        cursor.executemany(insert, [(turn.pk, arriving.pk, *values) for turn, values in rows])


@transaction.atomic
def _finish(filed: FiledClass, arriving: Classroom) -> Classroom:
    _lock_or_refuse(arriving)
    _check_room(arriving.teacher)
    classroom = copy(filed.classroom)
    classroom.pk, classroom.teacher = arriving.pk, arriving.teacher
    for row in (classroom, *filed.pupils):
        row.save(force_update=True)
    return classroom


def _lock_or_refuse(arriving: Classroom) -> None:
    """Lock the arriving class, or refuse if its time ran out or its teacher was deleted."""
    in_time = Classroom.objects.filter(pk=arriving.pk, arriving_until__gt=timezone.now())
    if not in_time.select_for_update(no_key=True).exists():
        raise UnusableFile(_("Opening the class was interrupted. Try again."))


def _check_room(teacher: Teacher) -> None:
    if not invitations.has_room_for_a_class(teacher):
        raise UnusableFile(invitations.too_many_classes())
