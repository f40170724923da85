"""The room just now: who is stuck, playing, waiting, done or away."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from play.base.text import Text
from play.classroom.models import LONGEST_PAUSE, Classroom, Pupil, PupilTurn
from play.classroom.progress.periods import Period, answers_in
from play.classroom.tablets.contact import tablets_in_touch
from play.practice.store import IDLE_SECONDS

STUCK_AT_HELP_STEP = 2
_IDLE = timedelta(seconds=IDLE_SECONDS)


class Activity(StrEnum):
    """What a pupil is doing, in the order that the lesson page shows."""

    STUCK = "stuck"
    PLAYING = "playing"
    WAITING = "waiting"
    HAD_A_TURN = "had-a-turn"
    AWAY = "away"


_HEADINGS = {
    Activity.STUCK: gettext_lazy("Stuck just now"),
    Activity.PLAYING: gettext_lazy("Playing"),
    Activity.WAITING: gettext_lazy("Waiting"),
    Activity.HAD_A_TURN: gettext_lazy("Had a turn"),
    Activity.AWAY: gettext_lazy("Away today"),
}


class RoomSection(NamedTuple):
    activity: Activity
    heading: Text
    pupils: list[Pupil]


@dataclass(frozen=True)
class Room:
    classroom: Classroom
    help_steps: dict[int, int]  # of each pupil who is playing
    have_had_a_turn: set[int]
    tablets: int

    @classmethod
    def of(cls, classroom: Classroom) -> "Room":
        turns = _on_tablets(classroom).order_by("seen_at")
        help_steps = {
            pupil: help_step
            for pupil, seen_at, help_step in turns.values_list("pupil", "seen_at", "help_step")
            if seen_at and timezone.now() - seen_at - _paused_since(seen_at, classroom) < _IDLE
        }
        return cls(classroom, help_steps, have_had_a_turn(classroom), tablets_in_touch(classroom))

    @property
    def edition(self) -> str:
        """A digest of what the page shows, so that a poll can tell whether it has changed."""
        classroom = self.classroom
        playing = sorted((pupil, self._is_stuck(pupil)) for pupil in self.help_steps)
        settings = (classroom.revision, classroom.is_paused, classroom.teacher.today())
        signs = (settings, playing, sorted(self.have_had_a_turn), self.tablets)
        return sha256(repr(signs).encode()).hexdigest()[:16]

    @property
    def is_under_way(self) -> bool:
        return bool(self.tablets or self.help_steps)

    @property
    def pause_ends_at(self) -> datetime | None:
        began = self.classroom.paused_at
        return began + LONGEST_PAUSE if began and self.classroom.is_paused else None

    def sections(self) -> list[RoomSection]:
        sections = {
            activity: RoomSection(activity, _HEADINGS[activity], []) for activity in Activity
        }
        for pupil in self.classroom.register():
            sections[self._activity_of(pupil)].pupils.append(pupil)
        return [section for section in sections.values() if section.pupils]

    def _activity_of(self, pupil: Pupil) -> Activity:
        if pupil.pk in self.help_steps:
            return Activity.STUCK if self._is_stuck(pupil.pk) else Activity.PLAYING
        if pupil.pk in self.have_had_a_turn:
            return Activity.HAD_A_TURN
        return Activity.AWAY if pupil.is_away else Activity.WAITING

    def _is_stuck(self, pupil_id: int) -> bool:
        return self.help_steps[pupil_id] >= STUCK_AT_HELP_STEP


def have_had_a_turn(classroom: Classroom) -> set[int]:
    """The ids of the pupils who have given an answer in class today."""
    answers = answers_in(Period.TODAY, classroom).filter(turn__is_from_home=False)
    return set(answers.values_list("turn__pupil", flat=True).distinct())


def pause_tablets(classroom: Classroom, is_paused: bool) -> None:
    """Pause or resume. Last taps move forward by the previous pause, which is not kept."""
    turns = _on_tablets(classroom)
    for pk, seen_at in list(turns.values_list("pk", "seen_at")):
        if seen_at and (paused := _paused_since(seen_at, classroom)):
            turns.filter(pk=pk, seen_at=seen_at).update(seen_at=seen_at + paused)
    classroom.set_paused(is_paused)


def _on_tablets(classroom: Classroom) -> QuerySet[PupilTurn]:
    now = timezone.now()
    lately = (now - _IDLE - LONGEST_PAUSE, now + _IDLE)
    turns = PupilTurn.objects.filter(pupil__classroom=classroom, is_from_home=False)
    return turns.filter(seen_at__range=lately)


def _paused_since(moment: datetime, classroom: Classroom) -> timedelta:
    if classroom.paused_at is None:
        return timedelta(0)
    ended = min(timezone.now(), classroom.paused_at + LONGEST_PAUSE)
    return max(ended - max(moment, classroom.paused_at), timedelta(0))
