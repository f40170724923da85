"""What a pupil's answers show, brought up to date at the start of each turn.

Only answers since the last turn are read, so a box starts as fast after a year as after a week.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Sum
from django.utils import timezone

from play.base.sessions import Codec
from play.classroom.models import Pupil, Recall, RecordedAnswer
from play.practice.learning.evidence import NUMBER_BONDS, Outcome
from play.practice.learning.facts import Pair
from play.practice.learning.knowledge import FactHistory, after

_MAY_STILL_BE_PLAYED = timedelta(days=1)


@dataclass(frozen=True)
class _Memory:
    histories: tuple[tuple[Pair, FactHistory], ...]
    last_answer: int = 0
    first_open_turn: int = 0  # earlier turns can gain no more answers
    last_turn: int = 0
    basis: str = ""


_CODEC = Codec(_Memory)  # it needs no upgrades: what cannot be read is worked out again


def knowledge_for(pupil: Pupil) -> dict[Pair, FactHistory]:
    stored = Recall.objects.filter(pupil=pupil).values_list("data", flat=True).first()
    memory = _CODEC.decode(stored)
    if memory is None or memory.basis != _basis(pupil, memory.last_turn):
        memory = _Memory(())
    memory = _brought_up_to_date(memory, pupil)
    Recall.objects.update_or_create(pupil=pupil, defaults={"data": _CODEC.encode(memory)})
    return dict(memory.histories)


def _brought_up_to_date(memory: _Memory, pupil: Pupil) -> _Memory:
    turns = pupil.turns.filter(pk__gte=memory.first_open_turn)
    answers = RecordedAnswer.objects.filter(turn__in=turns, kind__in=NUMBER_BONDS)
    rows = answers.exclude(outcome=Outcome.GUESS).order_by("given_at", "pk")
    zone = pupil.classroom.teacher.zone
    knowledge, last_answer = dict(memory.histories), memory.last_answer
    for pk, parts, outcome, given_at in rows.values_list("pk", "parts", "outcome", "given_at"):
        if pk > memory.last_answer:
            pair, day = Pair.of(*map(int, parts.split("+"))), given_at.astimezone(zone).date()
            knowledge[pair] = after(knowledge.get(pair), Outcome(outcome), day)
            last_answer = max(last_answer, pk)

    starts = dict(turns.values_list("pk", "started_at"))
    lately = timezone.now() - _MAY_STILL_BE_PLAYED
    last_turn = max(starts, default=memory.last_turn)
    first_open = min((pk for pk, start in starts.items() if start > lately), default=last_turn)
    return _Memory(
        tuple(knowledge.items()), last_answer, first_open, last_turn, _basis(pupil, last_turn)
    )


def _basis(pupil: Pupil, last_turn: int) -> str:
    """Changes if a turn that was read is moved or deleted, or the days fall differently."""
    turns = pupil.turns.filter(pk__lte=last_turn).aggregate(count=Count("pk"), sum=Sum("pk"))
    return f"{turns['count']} {turns['sum']} {pupil.classroom.teacher.time_zone}"
