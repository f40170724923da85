"""Everything that is stored about teachers, classes and children."""

from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from play.base.names import alphabetical
from play.classroom import choices
from play.learning.evidence import Level
from play.learning.facts import Pair
from play.learning.learner import PlayedBox
from play.practice.animals import ANIMALS
from play.practice.tasks.plans import Plan, Task
from play.rules.codes import new_code, spell_code

MOST_CLASSES = 50
MOST_PUPILS = 120
MOST_TURNS_A_DAY = 200  # for one pupil
TURN_LENGTHS = range(1, 6)  # in boxes
LONGEST_NAME = 40
JOIN_CODE_LENGTH = 12
HOME_CODE_LENGTH = 24
LONGEST_PAUSE = timedelta(minutes=15)


def _pairs(facts: str) -> tuple[Pair, ...]:
    return tuple(Pair.of(*map(int, fact.split("+"))) for fact in facts.split(",") if fact)


def new_join_code() -> str:
    return new_code(JOIN_CODE_LENGTH)


def user_called(username: str) -> User | None:
    """The user with this name, ignoring case. Python compares, as SQLite folds only A to Z."""
    if exact := User.objects.filter(username=username).first():
        return exact
    names = User.objects.order_by("pk").values_list("username", flat=True)
    alike = next((name for name in names if name.casefold() == username.casefold()), None)
    return User.objects.filter(username=alike).first()


class Teacher(models.Model):
    user = models.OneToOneField(User, models.CASCADE, related_name="teacher")
    time_zone = models.CharField(max_length=64, blank=True)  # blank until a browser says
    recovery_code = models.CharField(max_length=64, blank=True, default="", db_default="")  # hashed

    def __str__(self) -> str:
        return self.user.username

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    def all_classes(self) -> "models.QuerySet[Classroom]":
        """The classes that this teacher owns or shares, except any still arriving from a file."""
        shared = self.shared_classes.values("pk")
        theirs = models.Q(teacher=self) | models.Q(pk__in=shared)
        return Classroom.objects.filter(theirs, arriving_until=None)


class Classroom(models.Model):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="classes")  # its owner
    colleagues = models.ManyToManyField(Teacher, related_name="shared_classes")
    name = models.CharField(max_length=LONGEST_NAME)
    join_code = models.CharField(max_length=JOIN_CODE_LENGTH, unique=True, default=new_join_code)
    task = models.CharField(max_length=8, choices=choices.tasks, default=Task.MAKE.value)
    size = models.PositiveSmallIntegerField(default=10)
    step = models.CharField(max_length=24, choices=choices.steps, blank=True)
    ways = models.CharField(max_length=8, choices=choices.ways, default="both")
    level = models.CharField(max_length=8, choices=choices.levels, default=Level.TRY.value)
    reads_aloud = models.BooleanField(default=False)
    language = models.CharField(max_length=16, blank=True, default="", db_default="")
    is_made_up = models.BooleanField(default=False)  # the class of `shutbox demo`
    boxes_a_turn = models.PositiveSmallIntegerField(null=True, blank=True, default=2)  # null: any
    paused_at = models.DateTimeField(null=True, blank=True)
    earlier_pauses = models.FloatField(default=0, db_default=0)  # in seconds, all told
    # The latest pupils' ids, kept after they are deleted, so that no old preview adds them again.
    added_by_lists = models.JSONField(default=list, db_default=[], blank=True)
    # Rises with every change that a teacher posts, so that a poll need not look for one.
    revision = models.PositiveBigIntegerField(default=0)
    # Set while the class is being stored from a file. After this time it counts as abandoned.
    arriving_until = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def plan(self) -> Plan:
        plan = Plan.stored(self.task, self.size, self.level, self.step, self.ways, self.reads_aloud)
        return replace(plan, language=self.language)

    @property
    def is_paused(self) -> bool:
        began = self.paused_at  # a forgotten pause ends by itself
        return began is not None and timedelta(0) <= timezone.now() - began < LONGEST_PAUSE

    @property
    def seconds_paused(self) -> float:
        """The total time paused so far. Subtract two readings for the pause between them."""
        latest = timezone.now() - self.paused_at if self.paused_at else timedelta(0)
        return self.earlier_pauses + min(max(latest, timedelta(0)), LONGEST_PAUSE).total_seconds()

    def set_paused(self, is_paused: bool) -> None:
        self.earlier_pauses = self.seconds_paused
        self.paused_at = timezone.now() if is_paused else None
        self.save(update_fields=["earlier_pauses", "paused_at"])

    def change_join_code(self) -> None:
        """Make a new join code, which disconnects every tablet."""
        self.join_code = new_join_code()
        self.save(update_fields=["join_code"])
        self.tablets.all().delete()

    def note_additions(self, pupils: list["Pupil"]) -> None:
        """Remember the pupils that a list added. Call with the class locked."""
        self.refresh_from_db(fields=["added_by_lists"])
        self.added_by_lists = [*self.added_by_lists, *(pupil.pk for pupil in pupils)][-MOST_PUPILS:]
        self.save(update_fields=["added_by_lists"])

    def register(self) -> list["Pupil"]:
        """The pupils in alphabetical order, the same on every database."""
        return sorted(self.pupils.all(), key=lambda pupil: (alphabetical(pupil.name), pupil.pk))


class Pupil(models.Model):
    """A child in a class. A blank setting follows the class; size, step and ways go with task."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=LONGEST_NAME)
    animal = models.CharField(max_length=16)
    task = models.CharField(max_length=8, choices=choices.tasks, blank=True)
    size = models.PositiveSmallIntegerField(null=True, blank=True)
    step = models.CharField(max_length=24, choices=choices.steps, blank=True)
    ways = models.CharField(max_length=8, choices=choices.ways, blank=True)
    level = models.CharField(max_length=8, choices=choices.levels, blank=True)
    reads_aloud = models.BooleanField(null=True, blank=True)
    language = models.CharField(max_length=16, blank=True, default="", db_default="")
    facts = models.CharField(max_length=80, blank=True, default="", db_default="")  # "3+7,4+6"
    away_on = models.DateField(null=True, blank=True)
    checks_wanted = models.PositiveIntegerField(default=0, db_default=0)  # all told, by a teacher
    # Up to release 1.2, a teacher could start My box again from this step, at this moment.
    start_step = models.CharField(
        max_length=24, choices=choices.steps, blank=True, default="", db_default=""
    )
    placed_at = models.DateTimeField(null=True, blank=True)
    note = models.CharField(max_length=300, blank=True, default="", db_default="")  # to parents
    group = models.CharField(max_length=LONGEST_NAME, blank=True, default="", db_default="")
    # Whoever has it can play as this pupil. Null until a home card is printed, and once cancelled.
    home_code = models.CharField(max_length=HOME_CODE_LENGTH, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return self.name

    @property
    def picture(self) -> str:
        return ANIMALS[self.animal]

    @property
    def animal_name(self) -> str:
        return gettext(self.animal)

    @property
    def plan(self) -> Plan:
        usual = self.classroom
        source = self if self.task else usual
        level = self.level or usual.level
        reads_aloud = usual.reads_aloud if self.reads_aloud is None else self.reads_aloud
        settings = (source.step, source.ways, reads_aloud, _pairs(self.facts))
        plan = Plan.stored(source.task, source.size, level, *settings)
        return replace(plan, language=self.speaks)

    @property
    def speaks(self) -> str:
        """The pupil's language code, or else the class's. Empty means the browser's language."""
        return self.language or self.classroom.language

    @property
    def is_away(self) -> bool:
        """Whether the pupil is marked away today, in the time zone of the class's owner."""
        return self.away_on is not None and self.away_on == self.classroom.teacher.today()


class PupilTurn(models.Model):
    """One box that a pupil played, with the task and level that applied when it began."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="turns")
    token = models.CharField(max_length=32, unique=True)  # the practice turn's id
    task = models.CharField(max_length=8, choices=choices.tasks)
    size = models.PositiveSmallIntegerField()
    step = models.CharField(
        max_length=24, choices=choices.steps, blank=True, default="", db_default=""
    )
    ways = models.CharField(
        max_length=8, choices=choices.ways, blank=True, default="", db_default=""
    )
    facts = models.CharField(max_length=80, blank=True, default="", db_default="")
    level = models.CharField(max_length=8, choices=choices.levels)
    is_from_home = models.BooleanField(default=False, db_default=False)
    is_check = models.BooleanField(default=False, db_default=False)
    started_at = models.DateTimeField(default=timezone.now)
    is_shut = models.BooleanField(null=True, blank=True)  # null: not known to have ended

    def __str__(self) -> str:
        return gettext("A check") if self.is_check else f"{self.plan.name}, {self.plan.level_name}"

    @property
    def box(self) -> PlayedBox:
        return self.plan.box(self.token, self.is_check)._replace(is_from_home=self.is_from_home)

    @property
    def plan(self) -> Plan:
        return Plan.stored(
            self.task, self.size, self.level, self.step, self.ways, facts=_pairs(self.facts)
        )


class RecordedAnswer(models.Model):
    turn = models.ForeignKey(PupilTurn, models.CASCADE, related_name="answers", db_index=False)
    # The class is repeated here so that one index finds today's answers in a year of them.
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="answers", db_index=False)
    number = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8, choices=choices.kinds)
    parts = models.CharField(max_length=32, blank=True)  # such as "3+7"
    total = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=10, choices=choices.outcomes)
    given_at = models.DateTimeField(default=timezone.now)
    # Answers stored by version 1.0 have neither of these.
    asked = models.CharField(max_length=32, blank=True, default="", db_default="")  # "7-3=?"
    milliseconds = models.PositiveIntegerField(null=True, blank=True)
    # The support that this question was drawn with. Blank is the turn's level.
    support = models.CharField(
        max_length=8, choices=choices.levels, blank=True, default="", db_default=""
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "number"], name="answer_once")]
        indexes = [models.Index(fields=["classroom", "given_at"])]


class Summary(models.Model):
    """What a pupil's answers show, brought up to date by each one. See learners.py."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="summary")
    data = models.JSONField(null=True, blank=True)  # null while it is being rebuilt


class Invitation(models.Model):
    """A code that lets one other teacher into a class, or hands the class to them."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=JOIN_CODE_LENGTH, unique=True, default=new_join_code)
    hands_over = models.BooleanField(default=False)
    expires_at = models.DateTimeField()
    used_by = models.ForeignKey(Teacher, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return spell_code(self.code)


class Tablet(models.Model):
    """A device that has joined a class: who is on it now, and whom it is calling."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="tablets")
    seen_at = models.DateTimeField(default=timezone.now)
    # The box of whoever's go it is, and in a pair the other child's.
    turn = models.ForeignKey(
        PupilTurn, models.SET_NULL, to_field="token", null=True, blank=True, related_name="+"
    )
    partner = models.ForeignKey(
        PupilTurn, models.SET_NULL, to_field="token", null=True, blank=True, related_name="+"
    )
    tapped_at = models.DateTimeField(null=True, blank=True)  # null once they have left the board
    seconds_paused = models.FloatField(default=0)  # the class's reading, at that tap
    is_stuck = models.BooleanField(default=False)  # by the help on show
    boxes = models.PositiveSmallIntegerField(default=0)  # in this turn, with the one in play
    called = models.ForeignKey(Pupil, models.SET_NULL, null=True, blank=True, related_name="+")
    called_at = models.DateTimeField(null=True, blank=True)

    def holds(self, turn: PupilTurn) -> bool:
        """Whether this turn may go on here. It may not once its pupil has begun on another."""
        is_of_this_class = turn.pupil.classroom_id == self.classroom_id and not turn.is_from_home
        return is_of_this_class and turn.token in (self.turn_id, self.partner_id)


class Strike(models.Model):
    """One counted try at a password, a join code or signing up."""

    key = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField()
