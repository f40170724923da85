"""The room just now, from the tablets' rows: who is stuck, playing, waiting, done or away."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy

from play.base.text import Text
from play.classroom.models import LONGEST_PAUSE, Classroom, Pupil
from play.classroom.progress.periods import Period, Scope
from play.practice.store import IDLE_SECONDS

LONGEST_CALL = timedelta(minutes=3)
_IN_TOUCH = timedelta(minutes=15)
_CLOCK_SLACK = timedelta(minutes=1)


class Activity(StrEnum):
    """What a pupil is doing, in the order that the lesson page shows."""

    STUCK = "stuck"
    PLAYING = "playing"
    WAITING = "waiting"
    DONE = "done"
    AWAY = "away"


_HEADINGS = {
    Activity.STUCK: gettext_lazy("Stuck just now"),
    Activity.PLAYING: gettext_lazy("Playing"),
    Activity.WAITING: gettext_lazy("Waiting"),
    Activity.DONE: gettext_lazy("Had a turn"),
    Activity.AWAY: gettext_lazy("Away today"),
}


class TabletUser(NamedTuple):
    """What the row of a pupil's tablet says about them."""

    tablet_id: int
    is_stuck: bool
    boxes: int


class RoomSection(NamedTuple):
    activity: Activity
    heading: Text
    pupils: list[tuple[Pupil, TabletUser | None, bool]]  # the last is whether they are being called


@dataclass(frozen=True)
class Room:
    classroom: Classroom
    players: dict[int, TabletUser]  # by pupil id
    calls: dict[int, int]  # the id of the tablet that calls each pupil
    tablets: int  # in touch

    @classmethod
    def of(cls, classroom: Classroom) -> "Room":
        now, paused = timezone.now(), classroom.seconds_paused
        rows = classroom.tablets.values_list(
            *("pk", "turn__pupil", "partner__pupil", "turn__is_from_home", "is_stuck", "boxes"),
            *("tapped_at", "seconds_paused", "called", "called_at", "seen_at"),
            named=True,
        )
        players, calls, in_touch = {}, {}, 0
        for row in rows:
            idle_limit = timedelta(seconds=IDLE_SECONDS + paused - row.seconds_paused)
            if _is_within(idle_limit, row.tapped_at, now) and not row.turn__is_from_home:
                players[row.partner__pupil] = TabletUser(row.pk, False, row.boxes)
                players[row.turn__pupil] = TabletUser(row.pk, row.is_stuck, row.boxes)
            if row.called and _is_within(LONGEST_CALL, row.called_at, now):
                calls[row.called] = row.pk
            in_touch += _is_within(_IN_TOUCH, row.seen_at, now)
        players.pop(None, None)  # the empty seats
        return cls(classroom, players, calls, in_touch)

    @cached_property
    def pupils(self) -> list[Pupil]:
        return self.classroom.register()

    @cached_property
    def have_had_a_turn(self) -> set[int]:
        """The ids of the pupils who have given an answer in class today."""
        answers = Scope(self.classroom, Period.TODAY).answers().filter(turn__is_from_home=False)
        return set(answers.values_list("turn__pupil", flat=True).distinct())

    @property
    def edition(self) -> str:
        """A digest of what the page shows, so that a poll can tell whether it has changed."""
        classroom = self.classroom
        settings = (classroom.revision, classroom.is_paused, classroom.teacher.today())
        pupils = sorted(self.players.items()), sorted(self.calls), sorted(self.have_had_a_turn)
        return sha256(repr((settings, pupils, self.tablets)).encode()).hexdigest()[:16]

    @property
    def is_under_way(self) -> bool:
        return bool(self.tablets or self.players)

    @property
    def pause_ends_at(self) -> datetime | None:
        began = self.classroom.paused_at
        return began + LONGEST_PAUSE if began and self.classroom.is_paused else None

    def sections(self) -> list[RoomSection]:
        sections = {each: RoomSection(each, _HEADINGS[each], []) for each in Activity}
        for pupil in self.pupils:
            activity = self.activity_of(pupil)
            is_called = activity is Activity.WAITING and pupil.pk in self.calls
            sections[activity].pupils.append((pupil, self.players.get(pupil.pk), is_called))
        return [section for section in sections.values() if section.pupils]

    def activity_of(self, pupil: Pupil) -> Activity:
        if player := self.players.get(pupil.pk):
            return Activity.STUCK if player.is_stuck else Activity.PLAYING
        if pupil.pk in self.have_had_a_turn:
            return Activity.DONE
        return Activity.AWAY if pupil.is_away else Activity.WAITING


def _is_within(limit: timedelta, moment: datetime | None, now: datetime) -> bool:
    """Whether a moment is recent. One that is in the future, as the clock went back, is not."""
    return moment is not None and -_CLOCK_SLACK < now - moment < limit
