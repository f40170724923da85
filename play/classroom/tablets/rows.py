"""Keep each tablet's row, which tells the lesson page and the other tablets who is on it."""

from datetime import UTC, datetime, timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from play.base.locking import holds_lock, lock_session
from play.board.help import SMALL_QUESTION
from play.classroom.accounts import devices
from play.classroom.models import Classroom, Pupil, Tablet
from play.classroom.tablets import records
from play.practice import store
from play.practice.store import PracticeSession

_BETWEEN_NOTES = timedelta(minutes=1)


def tablet_of(request: HttpRequest, classroom: Classroom | None = None) -> Tablet | None:
    """This tablet's row, made at its first visit, or None if it is in no class.

    A caller that has read what may be its class passes that, to save a query.
    """
    code = devices.joined_code(request)
    if not (classroom and classroom.join_code == code):
        classroom = devices.joined_class(request)
    if classroom is None:
        return None
    rows = _row_for(request.session)
    for tablet in rows.select_for_update() if holds_lock(request) else rows:
        if tablet.classroom_id == classroom.pk:
            tablet.classroom = classroom
            return tablet
    if not holds_lock(request):
        lock_session(request)
        return tablet_of(request)
    # A turn may be older than the row, on a tablet that was in mid-box at an upgrade.
    practice = store.read(request.session)
    stored = records.stored_turns(practice.turns, lock=True) if practice else []
    seats = dict(zip(("turn", "partner"), stored, strict=False))
    tablet, _ = Tablet.objects.update_or_create(
        session_id=request.session.session_key, defaults={"classroom": classroom, **seats}
    )
    if practice and len(stored) == len(practice.turns):
        follow(request.session, practice)
    return tablet


def note_visit(request: HttpRequest, tablet: Tablet) -> None:
    """Record that a tablet is in touch. A waiting one polls, so this writes once a minute."""
    if abs(timezone.now() - tablet.seen_at) >= _BETWEEN_NOTES:
        lock_session(request)  # to queue with the moves, which would otherwise always go first
        Tablet.objects.filter(pk=tablet.pk).update(seen_at=timezone.now())


def follow(session: SessionBase, practice: PracticeSession, **signal: object) -> None:
    """Bring the row up to date whenever the tablet's turn is saved, whichever page saved it."""
    if devices.JOINED_KEY not in session or practice.plan.on_whiteboard:
        return
    row = _row_for(session)
    if not (practice.saved and practice.is_recorded):
        row.update(turn=None, partner=None, tapped_at=None)
    elif practice.is_in_doubt:  # the box is kept for its child, who may have gone
        row.update(tapped_at=None)
    else:
        turn = practice.saved.turn
        row.update(
            turn=turn.id,
            partner=practice.partner and practice.partner.id,
            is_stuck=turn.need_for_help >= SMALL_QUESTION,
            boxes=practice.boxes,
            tapped_at=datetime.fromtimestamp(practice.saved.seen_at, UTC),
            seconds_paused=practice.seconds_paused,
            seen_at=timezone.now(),
        )


def take_over(tablet: Tablet, pupils: list[Pupil]) -> None:
    """These pupils begin here. That ends this tablet's call, and their turns on other tablets."""
    everyone = tablet.classroom.tablets
    (everyone.filter(called__in=pupils) | everyone.filter(pk=tablet.pk)).update(called=None)
    for seat in ("turn", "partner"):
        theirs = everyone.exclude(pk=tablet.pk).filter(**{f"{seat}__pupil__in": pupils})
        theirs.update(**{seat: None})


def _row_for(session: SessionBase) -> QuerySet[Tablet]:
    return Tablet.objects.filter(session=session.session_key)
