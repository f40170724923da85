"""Store turns and answers as they happen."""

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


def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)
