"""Store turns and answers as they happen."""

from typing import NamedTuple

from django.db import connection
from django.db.models import QuerySet

from play.classroom.animals import ANIMALS
from play.classroom.models import MOST_TURNS_A_DAY, Pupil, PupilTurn, RecordedAnswer
from play.classroom.periods import start_of
from play.classroom.recall import knowledge_for
from play.practice.desk import Response
from play.practice.evidence import Answer, Fact, Kind
from play.practice.facts import Asked
from play.practice.turn import Turn
from play.web.cycle import Refused

ENOUGH_FOR_TODAY = "That is enough boxes for one day. Well done!"

# Every tap on a tablet asks this. Building it through the ORM took a sixth of the whole request.
_FIND_TURN = """
    SELECT turn.id, pupil.id, pupil.classroom_id, pupil.animal, pupil.name
    FROM classroom_pupilturn turn
    JOIN classroom_pupil pupil ON pupil.id = turn.pupil_id
    JOIN classroom_classroom classroom ON classroom.id = pupil.classroom_id
    WHERE turn.token = %s AND classroom.join_code = %s
"""


class Recorder(NamedTuple):
    """Keeps what practice hands back about one stored turn."""

    turn_id: int
    pupil_id: int
    classroom_id: int
    who: str = ""

    @classmethod
    def find(cls, token: str, join_code: str, lock: bool = False) -> "Recorder | None":
        """None once the pupil or class is deleted, or the join code has changed."""
        locks = lock and connection.features.has_select_for_update
        with connection.cursor() as cursor:
            cursor.execute(_FIND_TURN + ("FOR UPDATE OF turn" if locks else ""), [token, join_code])
            row = cursor.fetchone()
        if row is None:
            return None
        turn_id, pupil_id, classroom_id, animal, name = row
        return cls(turn_id, pupil_id, classroom_id, f"{ANIMALS[animal]} {name}")

    def answered(self, response: Response) -> None:
        number, (fact, outcome), asked, milliseconds = response
        RecordedAnswer.objects.create(
            turn_id=self.turn_id,
            classroom_id=self.classroom_id,
            number=number,
            kind=fact.kind,
            parts="+".join(map(str, fact.parts)),
            total=fact.total,
            outcome=outcome,
            asked=asked.code if asked else "",
            milliseconds=milliseconds,
        )

    def ended(self, is_shut: bool) -> None:
        PupilTurn.objects.filter(pk=self.turn_id).update(is_shut=is_shut)

    def boxes_shut(self) -> int:
        return PupilTurn.objects.filter(pupil=self.pupil_id, is_shut=True).count()

    def another_box(self) -> Turn:
        return begin_turn(Pupil.objects.get(pk=self.pupil_id))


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


def record(
    turn: PupilTurn,
    number: int,
    answer: Answer,
    asked: Asked | None = None,
    milliseconds: int | None = None,
) -> None:
    recorder = Recorder(turn.pk, turn.pupil_id, turn.pupil.classroom_id)
    recorder.answered(Response(number, answer, asked, milliseconds))


def stop_recording(pupils: QuerySet[Pupil]) -> None:
    """Call before deleting. It waits for answers on their way in, and holds back any more."""
    list(pupils.select_for_update(of=["self"]).values_list("pk"))
    list(PupilTurn.objects.filter(pupil__in=pupils).select_for_update().values_list("pk"))


def stored_fact(kind: str, parts: str, total: int) -> Fact:
    return Fact(Kind(kind), tuple(map(int, parts.split("+"))) if parts else (), total)
