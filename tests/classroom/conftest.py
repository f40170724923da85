import pytest
from django.contrib.auth.models import User

from play.classroom.enrolling import Preview
from play.classroom.models import Teacher
from tests.classroom.cast import NAMES, PASSWORD, signed_in
from tests.players import Tablet


def make_class(username, names):
    teacher = Teacher.objects.create(user=User.objects.create_user(username, password=PASSWORD))
    classroom = teacher.classes.create(name="Oak")
    Preview.of(classroom, [(name, "") for name in names]).save()
    return classroom


@pytest.fixture
def oak(db):
    return make_class("owner", NAMES)


@pytest.fixture
def pupils(oak):
    return oak.register()


@pytest.fixture
def owner(oak):
    return signed_in("owner")


@pytest.fixture
def other_class(db):
    return make_class("other", ["Zed"])


@pytest.fixture
def tablet(oak):
    joined = Tablet()
    joined.join(oak.join_code)
    return joined
