"""Begin a pupil's turn or a pair's, or go back to the one that they left half played."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest

from play.classroom.models import Pupil, Tablet
from play.classroom.tablets import records, rows
from play.practice import pairs, store
from play.practice.store import PracticeSession
from play.practice.turn import Turn


def begin(request: HttpRequest, pupils: list[Pupil], tablet: Tablet | None) -> Turn:
    """Start or resume these pupils' turn, or raise Refused. The caller locks the pupils.

    With no tablet, they came by a home card.
    """
    paused = tablet.classroom.seconds_paused if tablet else 0
    practice = store.read(request.session)
    practice = practice and _resumed(practice.without_pauses(paused), pupils, tablet)
    if practice is None:
        first, *others = new_boxes(pupils, is_from_home=tablet is None)
        practice = replace(
            PracticeSession.begin(first),
            is_recorded=True,
            seconds_paused=paused,
            partner=next((replace(turn, first_id=first.id) for turn in others), None),
        )
    if tablet:
        rows.take_over(tablet, pupils)
    store.write(request.session, practice)
    return practice.turns[0]


@transaction.atomic
def new_boxes(pupils: list[Pupil], is_from_home: bool) -> list[Turn]:
    """A box for each pupil. If one of a pair is refused, neither is given one."""
    return [records.begin_turn(pupil, is_from_home=is_from_home) for pupil in pupils]


def _resumed(
    practice: PracticeSession, pupils: list[Pupil], tablet: Tablet | None
) -> PracticeSession | None:
    """The session in which these pupils go on with their unfinished boxes, if they have some."""
    if not practice.saved or practice.saved.has_timed_out:
        return None
    theirs = {
        stored.token: stored.pupil
        for stored in records.stored_turns(practice.turns, lock=True)
        if stored.pupil in pupils
        and stored.is_from_home == (tablet is None)
        and (tablet is None or tablet.holds(stored))
    }
    turns = [turn for turn in practice.turns if turn.id in theirs]
    if set(theirs.values()) != set(pupils) or all(turn.is_over for turn in turns):
        return None
    if any(
        turn.is_untouched and not turn.check and turn.plan != theirs[turn.id].plan for turn in turns
    ):
        return None  # their task has changed, and they lose nothing by starting it
    if len(turns) < len(practice.turns):
        practice = pairs.alone(practice, turns[0])
    return practice.with_turn(turns[0]) if practice.is_in_doubt else practice
