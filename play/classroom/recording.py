"""Store turns and answers as they happen."""

from django.db.models import QuerySet

from play.classroom.models import Pupil, PupilTurn, RecordedAnswer
from play.practice.evidence import Answer, Fact, Kind
from play.practice.turn import Turn


def begin_turn(pupil: Pupil) -> Turn:
    plan = pupil.plan
    turn = Turn.begin(plan)
    pupil.turns.create(token=turn.id, task=plan.task, size=plan.size, level=plan.level)
    return turn


def record(turn: PupilTurn, number: int, answer: Answer) -> None:
    RecordedAnswer.objects.create(
        turn=turn,
        classroom_id=turn.pupil.classroom_id,
        number=number,
        kind=answer.fact.kind,
        parts="+".join(map(str, answer.fact.parts)),
        total=answer.fact.total,
        outcome=answer.outcome,
    )


def stop_recording(pupils: QuerySet[Pupil]) -> None:
    """Call before deleting. It waits for answers on their way in, and holds back any more."""
    list(pupils.select_for_update(of=["self"]).values_list("pk"))
    list(PupilTurn.objects.filter(pupil__in=pupils).select_for_update().values_list("pk"))


def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)
