"""Store turns and answers as they happen."""

import time

from django.db.models import QuerySet

from play.board.cycle import Refused
from play.classroom.models import MOST_TURNS_A_DAY, Pupil, PupilTurn, RecordedAnswer
from play.classroom.progress.periods import start_of
from play.classroom.tablets.recall import knowledge_for
from play.practice.learning.evidence import Answer, Fact, Kind
from play.practice.learning.facts import Asked, Way
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn

ENOUGH_FOR_TODAY = "That is enough boxes for one day. Well done!"


def begin_turn(pupil: Pupil) -> Turn:
    """Raises Refused once the pupil has had the most turns that a day allows."""
    classroom, plan = pupil.classroom, pupil.plan
    midnight = start_of(classroom.teacher.today(), classroom)
    if pupil.turns.filter(started_at__gte=midnight).count() >= MOST_TURNS_A_DAY:
        raise Refused(ENOUGH_FOR_TODAY)
    # Whatever the task, so that a change to My box never has a year of answers to read.
    turn = Turn.begin(plan, knowledge_for(pupil))
    pupil.turns.create(token=turn.id, level=plan.level, **plan.columns)
    return turn


def stored_turn(token: str, join_code: str, lock: bool = False) -> PupilTurn | None:
    """None once the pupil or class is deleted, or the join code has changed."""
    turns = PupilTurn.objects.filter(token=token, pupil__classroom__join_code=join_code)
    turns = turns.select_related("pupil")
    return next(iter(turns.select_for_update(of=["self"]) if lock else turns), None)


def record_move(stored: PupilTurn, before: Turn, after: Turn) -> None:
    """Store the first answer that a move gave, if it gave one, and the end of the box."""
    if len(after.answers) > len(before.answers):
        record(
            stored,
            len(after.answers),
            after.answers[-1],
            question_asked(before),
            time_taken(before),
        )
    if before.is_shut is None and after.is_shut is not None:
        stored.is_shut = after.is_shut
        stored.save(update_fields=["is_shut"])


def record(
    turn: PupilTurn,
    number: int,
    answer: Answer,
    asked: Asked | None = None,
    milliseconds: int | None = None,
) -> None:
    RecordedAnswer.objects.create(
        turn=turn,
        classroom_id=turn.pupil.classroom_id,
        number=number,
        kind=answer.fact.kind,
        parts="+".join(map(str, answer.fact.parts)),
        total=answer.fact.total,
        outcome=answer.outcome,
        asked=asked.code if asked else "",
        milliseconds=milliseconds,
    )


def stop_recording(pupils: QuerySet[Pupil]) -> None:
    """Call before deleting. It waits for answers on their way in, and holds back any more."""
    list(pupils.select_for_update(of=["self"]).values_list("pk"))
    list(PupilTurn.objects.filter(pupil__in=pupils).select_for_update().values_list("pk"))


def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)


def question_asked(turn: Turn) -> Asked | None:
    question = turn.question
    return Asked(Way.TOTAL, *question.given) if question.ask is Ask.DICE_TOTAL else turn.asked


def time_taken(turn: Turn) -> int | None:
    """Milliseconds since the question was sent. Unknown if the clock was changed, or for hours."""
    seconds = time.time() - turn.asked_at
    return round(1000 * seconds) if 0 <= seconds < 3600 else None
