"""Pupils or classes whose names would look the same."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from play.classroom.models import Classroom, Pupil
from play.web.names import same_name_key

Named = TypeVar("Named", Classroom, Pupil)


def shared_names(named: Iterable[Named]) -> list[str]:
    """Each name that more than one of them has."""
    names = [one.name for one in named]
    spelt = {same_name_key(name): name for name in reversed(names)}
    return [spelt[key] for key, times in Counter(map(same_name_key, names)).items() if times > 1]


def called(name: str, named: Iterable[Named]) -> Named | None:
    """The newest, if there are several."""
    alike = [one for one in named if same_name_key(one.name) == same_name_key(name)]
    return max(alike, key=lambda one: one.pk, default=None)
