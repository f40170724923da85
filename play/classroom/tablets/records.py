"""Store turns and answers as they happen."""

import time

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from play.board.cycle import Refused
from play.classroom.learners import learner_of
from play.classroom.models import MOST_TURNS_A_DAY, Pupil, PupilTurn, RecordedAnswer
from play.classroom.progress.periods import start_of
from play.learning.evidence import Answer
from play.learning.facts import Asked, Sum, Way
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn
from play.rules.marks import gettext_noop

ENOUGH_FOR_TODAY = gettext_noop("That is enough boxes for one day. Well done!")


def begin_turn(pupil: Pupil, is_from_home: bool = False) -> Turn:
    """Start and store a turn. Raises Refused once the pupil has had a day's most turns."""
    classroom, plan = pupil.classroom, pupil.plan
    midnight = start_of(classroom.teacher.today(), classroom)
    if pupil.turns.filter(started_at__gte=midnight).count() >= MOST_TURNS_A_DAY:
        raise Refused(_(ENOUGH_FOR_TODAY))
    turn = Turn.new(plan, learner_of(pupil, remember=True))
    pupil.turns.create(
        token=turn.id,
        level=plan.level,
        is_from_home=is_from_home,
        **plan.own_columns,
    )
    return turn


def stored_turns(turns: list[Turn], lock: bool) -> list[PupilTurn]:
    """The rows for these turns, in the same order, leaving out any that were deleted."""
    tokens = [turn.id for turn in turns]
    stored = PupilTurn.objects.filter(token__in=tokens).order_by("pk")
    stored = stored.select_related("pupil__classroom")
    found = stored.select_for_update(of=["self"]) if lock else stored
    return sorted(found, key=lambda each: tokens.index(each.token))


def record_move(stored: PupilTurn, before: Turn, after: Turn) -> None:
    """Store the first answer that a move gave, if it gave one, and how the box ended."""
    if len(after.answers) > len(before.answers):
        asked, taken = question_asked(before), time_taken(before)
        record(stored, len(after.answers), after.answers[-1], asked, taken, before.level)
    if after.is_over:
        stored.is_shut = after.is_shut
        stored.save(update_fields=["is_shut"])


def record(
    turn: PupilTurn,
    number: int,
    answer: Answer,
    asked: Sum | None = None,
    milliseconds: int | None = None,
    support: str = "",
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
        support=support,
    )


def stop_recording(pupils: QuerySet[Pupil]) -> None:
    """Lock these pupils and their turns, so that no answer arrives in a deletion or a move."""
    list(pupils.select_for_update(of=["self"]).values_list("pk"))
    list(PupilTurn.objects.filter(pupil__in=pupils).select_for_update().values_list("pk"))


def question_asked(turn: Turn) -> Sum | None:
    question = turn.question
    return Asked(Way.TOTAL, *question.given) if question.ask is Ask.DICE_TOTAL else turn.asked


def time_taken(turn: Turn) -> int | None:
    """Milliseconds since the question was sent, or None after an hour or a clock change."""
    seconds = time.time() - turn.asked_at
    return round(1000 * seconds) if 0 <= seconds < 3600 else None
