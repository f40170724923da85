"""Read pupils' stored answers, box by box, into Learners."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import lru_cache

from django.db.models import Count, Max, Q, QuerySet, Sum, TextField
from django.db.models.functions import Cast

from play.base.sessions import Codec, store_as_text
from play.classroom.models import Classroom, Pupil, Recall, RecordedAnswer
from play.classroom.progress.periods import DAY, start_of
from play.learning.evidence import Fact, Kind, Level, Outcome
from play.learning.facts import STEPS, Asked, NumberFact, Step, read_fact, write_fact
from play.learning.learner import Learner, Marked, PlayedBox
from play.learning.placing import Placement
from play.practice.tasks.plans import Task, Ways, played_box

_BATCH = 500
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_LEVELS = {level.value: level for level in Level}


@lru_cache(maxsize=4096)
def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)


@lru_cache(maxsize=1024)
def _fact_asked(code: str) -> NumberFact | None:
    try:
        return Asked.read(code).pair
    except ValueError:  # the game with fair dice asks no fact
        return None


@dataclass(frozen=True)
class _Memory:
    """A Learner saved at one midnight, so that starting a box need not read a year of answers."""

    learner: Learner
    until: date
    is_placed_afresh: bool
    basis: str


store_as_text(NumberFact, write_fact, read_fact)
_CODEC = Codec(_Memory)  # it needs no upgrades: what cannot be read is worked out again


def learner_of(pupil: Pupil, remember: bool = False) -> Learner:
    return learners_of(pupil.classroom, [pupil], remember)[pupil]


def learners_of(
    classroom: Classroom, pupils: list[Pupil], remember: bool = False
) -> dict[Pupil, Learner]:
    """Each pupil's Learner, in a few queries. To `remember` them, hold the pupils' locks."""
    today, memories = classroom.teacher.today(), _memories(classroom, pupils)
    readings = {pupil.pk: _Reading(pupil, Learner()) for pupil in pupils}
    for pk, memory in memories.items():
        readings[pk].learner, readings[pk].is_placed_afresh = (
            memory.learner,
            memory.is_placed_afresh,
        )
    days = {pk: memory.until for pk, memory in memories.items()}
    unread = Q(turn__pupil__in=readings.keys() - days.keys()) | _by_day(days, "gte", classroom)
    answers = classroom.answers.filter(unread)
    if days and len(days) == len(readings):  # so that the index skips the rest
        answers = answers.filter(given_at__gte=start_of(min(days.values()), classroom))

    todays = []
    for pk, began, box in boxes_of(answers, classroom):
        if box.day < today:
            readings[pk].play(began, box)
        else:
            todays.append((readings[pk], began, box))
    if remember:
        _remember([each for pk, each in readings.items() if days.get(pk) != today], today)
    for reading, began, box in todays:
        reading.play(began, box)
    return {reading.pupil: reading.finished() for reading in readings.values()}


def _memories(classroom: Classroom, pupils: list[Pupil]) -> dict[int, _Memory]:
    """The stored memories, by pupil id, that still match the answers they were made from."""
    stored = Recall.objects.filter(pupil__in=pupils).values_list("pupil", "data")
    memories = {pk: memory for pk, data in stored if (memory := _CODEC.decode(data))}
    today = classroom.teacher.today()
    days = {pupil: memories[pupil.pk].until for pupil in pupils if pupil.pk in memories}
    bases = _bases({pupil: day for pupil, day in days.items() if day <= today}, classroom)
    return {pk: memory for pk, memory in memories.items() if memory.basis == bases.get(pk)}


def _remember(readings: list["_Reading"], today: date) -> None:
    for reading in readings:
        pupil = reading.pupil
        basis = _bases({pupil: today}, pupil.classroom)[pupil.pk]
        memory = _Memory(reading.learner, today, reading.is_placed_afresh, basis)
        Recall.objects.update_or_create(pupil=pupil, defaults={"data": _CODEC.encode(memory)})


def _bases(days: dict[Pupil, date], classroom: Classroom) -> dict[int, str]:
    """A fingerprint of each pupil's answers before their day, to detect a stale memory."""
    earlier = _by_day({pupil.pk: day for pupil, day in days.items()}, "lt", classroom)
    answers = RecordedAnswer.objects.filter(earlier).values_list("turn__pupil")
    found = {row[0]: row[1:] for row in answers.annotate(Count("pk"), Sum("pk"), Max("given_at"))}
    zone = classroom.teacher.time_zone
    return {
        p.pk: repr((found.get(p.pk), zone, len(STEPS), p.start_step, str(p.placed_at)))
        for p in days
    }


def _by_day(days: dict[int, date], lookup: str, classroom: Classroom) -> Q:
    """A filter for each pupil's answers before ("lt") or from ("gte") their given day."""
    answers = Q(pk__in=[])
    for day in set(days.values()):
        pupils = [pk for pk in days if days[pk] == day]
        answers |= Q(turn__pupil__in=pupils, **{f"given_at__{lookup}": start_of(day, classroom)})
    return answers


@dataclass
class _Reading:
    """A Learner being built. Placement restarts at the pupil's first box after `placed_at`."""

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


def boxes_of(
    answers: QuerySet[RecordedAnswer], classroom: Classroom
) -> Iterator[tuple[int, datetime, PlayedBox]]:
    """Yield (pupil id, start, box), oldest first for each pupil. Midnight splits a box."""
    # No subquery: until its statistics catch up, PostgreSQL would run one again for every turn.
    turns = answers.order_by().values_list(
        "turn", "turn__pupil", "turn__task", "turn__level", "turn__ways", "turn__is_from_home"
    )
    settings = {row[0]: row[1:] for row in turns.distinct()}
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
        "asked",
    )
    open_boxes: dict[int, tuple[int, datetime, PlayedBox]] = {}
    day, day_ends = date.min, datetime.min.replace(tzinfo=UTC)
    for when, turn, kind, parts, total, outcome, support, milliseconds, asked in rows.iterator(
        _BATCH
    ):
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
        dealt = _fact_asked(asked) if fact.kind is Kind.TOTAL else None
        answer = Marked(fact, _OUTCOMES[outcome], _LEVELS[support or level], milliseconds, dealt)
        held[2].answers.append(answer)
    for pupil, held in open_boxes.items():
        yield pupil, *held[1:]
