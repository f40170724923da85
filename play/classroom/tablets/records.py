"""Store turns and answers as they happen."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from play.board.cycle import Refused
from play.classroom.learners import updating
from play.classroom.models import MOST_TURNS_A_DAY, Pupil, PupilTurn, RecordedAnswer
from play.classroom.progress.periods import start_of
from play.learning.facts import Asked, Sum, Way
from play.learning.learner import Marked
from play.practice.summary import answer_given, next_turn
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn
from play.rules.marks import gettext_noop

ENOUGH_FOR_TODAY = gettext_noop("That is enough boxes for one day. Well done!")


def begin_turn(pupil: Pupil, is_from_home: bool = False) -> Turn:
    """Start and store a turn. Raises Refused once the pupil has had a day's most turns."""
    classroom = pupil.classroom
    today = classroom.teacher.today()
    midnight = start_of(today, classroom)
    if pupil.turns.filter(started_at__gte=midnight).count() >= MOST_TURNS_A_DAY:
        raise Refused(_(ENOUGH_FOR_TODAY))
    with updating(pupil) as learner:
        check_is_wanted = len(learner.checks) < pupil.checks_wanted
        turn = next_turn(pupil.plan, learner, today, check_is_wanted, is_from_home)
    pupil.turns.create(
        token=turn.id,
        level=turn.plan.level,
        is_from_home=is_from_home,
        is_check=bool(turn.check),
        **turn.plan.own_columns,
    )
    return turn


def stored_turns(turns: list[Turn], lock: bool) -> list[PupilTurn]:
    """The rows for these turns, in the same order, leaving out any that were deleted."""
    tokens = [turn.id for turn in turns]
    stored = PupilTurn.objects.filter(token__in=tokens).select_related("pupil__classroom__teacher")
    if len(tokens) > 1:  # a pair's are locked in order. Django is slow to sort so wide a row
        stored = stored.order_by("pk")
    found = stored.select_for_update(of=["self"]) if lock else stored
    return sorted(found, key=lambda each: tokens.index(each.token))


def record_move(stored: PupilTurn, before: Turn, after: Turn) -> None:
    """Store the first answer that a move gave, if it gave one, and how the box ended."""
    if answer := answer_given(before, after):
        record(stored, len(after.answers), answer, question_asked(before))
    if after.is_over:
        stored.is_shut = after.is_shut
        stored.save(update_fields=["is_shut"])


def record(turn: PupilTurn, number: int, answer: Marked, asked: Sum | None) -> None:
    """Store an answer, and bring its pupil's summary up to date."""
    with updating(turn.pupil) as learner:
        row = answer_row(turn, number, answer, asked)
        row.save()
        learner.see(
            answer, turn.box, row.given_at.astimezone(turn.pupil.classroom.teacher.zone).date()
        )


def answer_row(turn: PupilTurn, number: int, answer: Marked, asked: Sum | None) -> RecordedAnswer:
    return RecordedAnswer(
        turn=turn,
        classroom_id=turn.pupil.classroom_id,
        number=number,
        kind=answer.fact.kind,
        parts="+".join(map(str, answer.fact.parts)),
        total=answer.fact.total,
        outcome=answer.outcome,
        asked=asked.code if asked else "",
        milliseconds=answer.milliseconds,
        support=answer.support,
    )


def stop_recording(pupils: QuerySet[Pupil]) -> None:
    """Lock these pupils and their turns, so that no answer arrives in a deletion or a move."""
    list(pupils.select_for_update(of=["self"]).values_list("pk"))
    list(PupilTurn.objects.filter(pupil__in=pupils).select_for_update().values_list("pk"))


def question_asked(turn: Turn) -> Sum | None:
    question = turn.question
    return Asked(Way.TOTAL, *question.given) if question.ask is Ask.DICE_TOTAL else turn.asked
