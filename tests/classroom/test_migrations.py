from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer

VERSION_1_2 = ("classroom", "0007_added_by_lists")
AUTH = ("auth", "0012_alter_user_first_name_max_length")


def test_rows_that_version_1_2_left_hidden_are_deleted(transactional_db):
    call_command("migrate", *VERSION_1_2, verbosity=0)
    try:
        old = MigrationLoader(connection).project_state([VERSION_1_2, AUTH]).apps
        users, teachers = old.get_model("auth.User"), old.get_model("classroom.Teacher")
        states = {"kept": None, "hidden": timezone.now()}
        for name, purge_at in states.items():
            user = users.objects.create(username=name)
            teacher = teachers.objects.create(user=user, purge_at=purge_at)
            for name, purge_at in states.items():
                classroom = teacher.classes.create(name=name, purge_at=purge_at)
                for name, purge_at in states.items():
                    pupil = classroom.pupils.create(name=name, purge_at=purge_at)
                    turn = pupil.turns.create(token=pupil.pk, size=10)
                    turn.answers.create(classroom=classroom, number=1, total=10)
    finally:
        call_command("migrate", verbosity=0)
    assert [str(row) for model in (User, Classroom, Pupil) for row in model.objects.all()] == [
        "kept"
    ] * 3
    assert (PupilTurn.objects.count(), RecordedAnswer.objects.count()) == (1, 1)
