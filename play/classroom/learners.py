"""Read pupils' stored answers, box by box, into Learners."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import lru_cache

from django.db.models import Count, Max, QuerySet, Sum, TextField
from django.db.models.functions import Cast

from play.base.sessions import Codec, store_as_text
from play.classroom.models import Classroom, Pupil, PupilTurn, Recall, RecordedAnswer
from play.classroom.progress.periods import DAY, start_of
from play.practice.learning.evidence import Fact, Kind, Level, Outcome
from play.practice.learning.facts import NumberFact, Step, read_fact, write_fact
from play.practice.learning.learner import Learner, Marked, PlayedBox
from play.practice.learning.placing import Placement
from play.practice.tasks.plans import Task, Ways, played_box

_BATCH = 500
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_LEVELS = {level.value: level for level in Level}


@lru_cache(maxsize=4096)
def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)


def learners_of(
    classroom: Classroom,
    pupils: list[Pupil],
    also: Callable[[Pupil, PlayedBox], None] | None = None,
) -> dict[Pupil, Learner]:
    """Two queries, however many pupils and years there are. `also` is shown each box."""
    readings = {pupil.pk: _Reading(pupil, Learner()) for pupil in pupils}
    answers = classroom.answers.filter(turn__pupil__in=pupils)
    for pupil_id, began, box in _boxes(answers, classroom):
        readings[pupil_id].play(began, box)
        if also:
            also(readings[pupil_id].pupil, box)
    return {reading.pupil: reading.finished() for reading in readings.values()}


@dataclass(frozen=True)
class _Memory:
    """A Learner as of one midnight, so that a box need not wait for a year of answers."""

    learner: Learner
    until: date
    is_placed_afresh: bool
    basis: str


store_as_text(NumberFact, write_fact, read_fact)
_CODEC = Codec(_Memory)  # it needs no upgrades: what cannot be read is worked out again


def learner_of(pupil: Pupil, remember: bool = False) -> Learner:
    """The same as `learners_of`, for one pupil. Hold the pupil's lock to `remember`."""
    classroom, today = pupil.classroom, pupil.classroom.teacher.today()
    answers = RecordedAnswer.objects.filter(turn__pupil=pupil)
    memory = _CODEC.decode(
        Recall.objects.filter(pupil=pupil).values_list("data", flat=True).first()
    )
    if memory and memory.until <= today and memory.basis == _basis(pupil, memory.until):
        reading = _Reading(pupil, memory.learner, memory.is_placed_afresh)
        answers = answers.filter(given_at__gte=start_of(memory.until, classroom))
        remember &= memory.until < today
    else:
        reading = _Reading(pupil, Learner())

    boxes = list(_boxes(answers, classroom))
    for _, began, box in boxes:
        if box.day < today:
            reading.play(began, box)
    if remember:
        memory = _Memory(reading.learner, today, reading.is_placed_afresh, _basis(pupil, today))
        Recall.objects.update_or_create(pupil=pupil, defaults={"data": _CODEC.encode(memory)})
    for _, began, box in boxes:
        if box.day >= today:
            reading.play(began, box)
    return reading.finished()


def _basis(pupil: Pupil, until: date) -> str:
    """Changes if an answer that was read is moved or deleted, or would be read differently."""
    midnight = start_of(until, pupil.classroom)
    answers = RecordedAnswer.objects.filter(turn__pupil=pupil, given_at__lt=midnight)
    found = answers.aggregate(Count("pk"), Sum("pk"), Max("given_at")).values()
    return " ".join(map(str, (*found, midnight.tzinfo, pupil.start_step, pupil.placed_at)))


@dataclass
class _Reading:
    """Placing begins again with a pupil's first box after `placed_at`."""

    pupil: Pupil
    learner: Learner
    is_placed_afresh: bool = False

    def play(self, began: datetime, box: PlayedBox) -> None:
        if not self.pupil.placed_at or began >= self.pupil.placed_at:
            self.finished()
        self.learner.play(box)

    def finished(self) -> Learner:
        if not self.is_placed_afresh:
            self.learner.place_afresh(Step(self.pupil.start_step or Placement.start))
            self.is_placed_afresh = True
        return self.learner


def _boxes(
    answers: QuerySet[RecordedAnswer], classroom: Classroom
) -> Iterator[tuple[int, datetime, PlayedBox]]:
    """Each pupil's come oldest first. A box that runs past midnight is two."""
    turns = PupilTurn.objects.filter(pk__in=answers.values("turn"))
    columns = turns.values_list("pk", "pupil", "task", "level", "ways", "is_from_home")
    settings = {row[0]: row[1:] for row in columns}
    # Times come as UTC text: Django's own parsing would be half the cost of a long report.
    rows = answers.order_by("given_at", "pk").values_list(
        Cast("given_at", TextField()),
        "turn",
        "kind",
        "parts",
        "total",
        "outcome",
        "support",
        "milliseconds",
    )
    open_boxes: dict[int, tuple[int, datetime, PlayedBox]] = {}
    day, day_ends = date.min, datetime.min.replace(tzinfo=UTC)
    for when, turn, kind, parts, total, outcome, support, milliseconds in rows.iterator(_BATCH):
        if turn not in settings:  # it began between the two queries
            continue
        pupil, task, level, ways, is_from_home = settings[turn]
        moment = datetime.fromisoformat(when).replace(tzinfo=UTC)
        if moment >= day_ends:
            day = moment.astimezone(classroom.teacher.zone).date()
            day_ends = start_of(day + DAY, classroom).astimezone(UTC)
        held = open_boxes.get(pupil)
        if held is None or held[0] != turn or held[2].day != day:
            if held:
                yield pupil, *held[1:]
            box = played_box(Task(task), Level(level), Ways(ways or Ways.BOTH), day, is_from_home)
            held = open_boxes[pupil] = (turn, moment, box)
        fact = stored_fact(kind, parts, total)
        answer = Marked(fact, _OUTCOMES[outcome], _LEVELS[support or level], milliseconds)
        held[2].answers.append(answer)
    for pupil, held in open_boxes.items():
        yield pupil, *held[1:]
