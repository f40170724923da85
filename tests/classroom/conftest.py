import pytest
from django.contrib.auth.models import User

from play.classroom.enrolling import Preview
from play.classroom.models import Teacher
from tests.classroom.cast import NAMES, PASSWORD, signed_in_unseen
from tests.players import Tablet


def make_teacher(username):
    return Teacher.objects.create(user=User.objects.create_user(username, password=PASSWORD))


def make_class(username, names):
    classroom = make_teacher(username).classes.create(name="Oak")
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
    return signed_in_unseen("owner")


@pytest.fixture
def colleague(oak):
    oak.colleagues.add(make_teacher("colleague"))
    return signed_in_unseen("colleague")


@pytest.fixture
def next_door(oak):
    return oak.teacher.classes.create(name="Elm")


@pytest.fixture
def other_class(db):
    return make_class("other", ["Zed"])


@pytest.fixture
def tablet(oak):
    joined = Tablet()
    joined.join(oak.join_code)
    return joined
