"""What a pupil's answers show, brought up to date at the start of each turn.

Only answers since the last turn are read, so a box starts as fast after a year as after a week.
"""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Sum
from django.utils import timezone

from play.classroom.models import Pupil, Recall, RecordedAnswer
from play.practice.evidence import NUMBER_BONDS, Outcome
from play.practice.facts import Pair
from play.practice.knowledge import History, after
from play.web.stored import Json, Unreadable, checked, field, items, row

_VERSION = 1
_MAY_STILL_BE_PLAYED = timedelta(days=1)


class _Memory(NamedTuple):
    knowledge: dict[Pair, History]
    last_answer: int = 0
    first_open_turn: int = 0  # earlier turns can gain no more answers
    last_turn: int = 0


def knowledge_for(pupil: Pupil) -> dict[Pair, History]:
    try:
        memory = _read(pupil)
    except (Recall.DoesNotExist, ValueError):
        memory = _Memory({})
    memory = _brought_up_to_date(memory, pupil)
    Recall.objects.update_or_create(pupil=pupil, defaults={"data": _write(memory, pupil)})
    return memory.knowledge


def _brought_up_to_date(memory: _Memory, pupil: Pupil) -> _Memory:
    turns = pupil.turns.filter(pk__gte=memory.first_open_turn)
    answers = RecordedAnswer.objects.filter(turn__in=turns, kind__in=NUMBER_BONDS)
    rows = answers.exclude(outcome=Outcome.GUESS).order_by("given_at", "pk")
    zone = pupil.classroom.teacher.zone
    knowledge, last_answer = dict(memory.knowledge), memory.last_answer
    for pk, parts, outcome, given_at in rows.values_list("pk", "parts", "outcome", "given_at"):
        if pk > memory.last_answer:
            pair, day = Pair.of(*map(int, parts.split("+"))), given_at.astimezone(zone).date()
            knowledge[pair] = after(knowledge.get(pair), Outcome(outcome), day)
            last_answer = max(last_answer, pk)

    starts = dict(turns.values_list("pk", "started_at"))
    lately = timezone.now() - _MAY_STILL_BE_PLAYED
    last_turn = max(starts, default=memory.last_turn)
    first_open = min((pk for pk, start in starts.items() if start > lately), default=last_turn)
    return _Memory(knowledge, last_answer, first_open, last_turn)


def _basis(pupil: Pupil, last_turn: int) -> str:
    """Changes if a turn that was read is moved or deleted, or the days fall differently."""
    turns = pupil.turns.filter(pk__lte=last_turn).aggregate(count=Count("pk"), sum=Sum("pk"))
    return f"{turns['count']} {turns['sum']} {pupil.classroom.teacher.time_zone}"


def _write(memory: _Memory, pupil: Pupil) -> Json:
    facts = [
        [*pair, seen.latest, seen.last_asked.toordinal(), seen.last_day, seen.day_before or ""]
        for pair, seen in memory.knowledge.items()
    ]
    basis = _basis(pupil, memory.last_turn)
    return {"version": _VERSION, "facts": facts, "read": memory[1:], "basis": basis}


def _read(pupil: Pupil) -> _Memory:
    data = checked(Recall.objects.get(pupil=pupil).data, dict)
    if field(data, "version", int) != _VERSION:
        raise Unreadable("A pupil's recall has an unknown version.")
    facts = dict(map(_read_fact, items(data.get("facts"), object)))
    memory = _Memory(facts, *row(data.get("read"), int, int, int))
    if field(data, "basis", str) != _basis(pupil, memory.last_turn):
        raise Unreadable("A pupil's turns have changed.")
    return memory


def _read_fact(stored: object) -> tuple[Pair, History]:
    low, high, latest, day, last_day, before = row(stored, int, int, str, int, str, str)
    day_before = Outcome(before) if before else None
    history = History(Outcome(latest), date.fromordinal(day), Outcome(last_day), day_before)
    return Pair(low, high), history
