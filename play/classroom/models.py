"""Everything that is stored about teachers, classes and children."""

from zoneinfo import ZoneInfo

from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from play.classroom.animals import ANIMALS
from play.practice.plans import Level, Plan, Task
from play.rules.codes import new_code

MOST_PUPILS = 120
LONGEST_NAME = 40
JOIN_CODE_LENGTH = 12


def new_join_code() -> str:
    return new_code(JOIN_CODE_LENGTH)


class Teacher(models.Model):
    user = models.OneToOneField(User, models.CASCADE, related_name="teacher")
    time_zone = models.CharField(max_length=64, blank=True)  # blank until a browser says

    def __str__(self) -> str:
        return self.user.username

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")


class Classroom(models.Model):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="classes")
    name = models.CharField(max_length=LONGEST_NAME)
    join_code = models.CharField(max_length=JOIN_CODE_LENGTH, unique=True, default=new_join_code)
    task = models.CharField(max_length=8, default=Task.MAKE.value)
    size = models.PositiveSmallIntegerField(default=10)
    level = models.CharField(max_length=8, default=Level.TRY.value)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def plan(self) -> Plan:
        return Plan(Task(self.task), self.size, Level(self.level))

    def register(self) -> list["Pupil"]:
        """The pupils in alphabetical order, the same on every database."""
        return sorted(self.pupils.all(), key=lambda pupil: (pupil.name.casefold(), pupil.pk))


class Pupil(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=LONGEST_NAME)
    animal = models.CharField(max_length=16)
    level = models.CharField(max_length=8, blank=True)  # blank: the same as the class

    def __str__(self) -> str:
        return self.name

    @property
    def picture(self) -> str:
        return ANIMALS[self.animal]

    @property
    def plan(self) -> Plan:
        usual = self.classroom.plan
        return Plan(usual.task, usual.size, Level(self.level or usual.level))


class PupilTurn(models.Model):
    """A turn keeps the task and level that applied when it began."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="turns")
    token = models.CharField(max_length=32, unique=True)  # the practice turn's id
    task = models.CharField(max_length=8)
    size = models.PositiveSmallIntegerField()
    level = models.CharField(max_length=8)
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.plan.name}, {self.plan.level_name}"

    @property
    def plan(self) -> Plan:
        return Plan(Task(self.task), self.size, Level(self.level))


class RecordedAnswer(models.Model):
    turn = models.ForeignKey(PupilTurn, models.CASCADE, related_name="answers", db_index=False)
    # The class is repeated here so that one index finds today's answers in a year of them.
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="answers", db_index=False)
    number = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8)
    parts = models.CharField(max_length=32, blank=True)  # such as "3+7"
    total = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=10)
    given_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "number"], name="answer_once")]
        indexes = [models.Index(fields=["classroom", "given_at"])]

    def __str__(self) -> str:
        return f"{self.parts or self.total}: {self.outcome}"


class Strike(models.Model):
    """One counted try at a password, a join code or signing up."""

    key = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
