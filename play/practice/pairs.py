"""Two children who share a tablet and take one go each."""

from dataclasses import replace

from play.practice.store import PracticeSession
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn


def ends_a_go(before: Turn, after: Turn) -> bool:
    """Whether a move ends this child's go. One who finishes their box stays to see its end."""
    return after.actions != before.actions and bool(after.asked or after.question.ask is Ask.ROLL)


def can_pass(practice: PracticeSession) -> bool:
    return bool(practice.partner and not practice.partner.is_over)


def passed_on(practice: PracticeSession) -> PracticeSession:
    """Give the go to the partner, and time their question from now."""
    last, following = practice.turns
    swapped = practice.with_turn(replace(following, asked_at=0))
    return replace(swapped, partner=last, seat=1 - practice.seat)


def alone(practice: PracticeSession, staying: Turn) -> PracticeSession:
    """The session after one of a pair leaves. The other's question is timed from now."""
    return replace(practice.with_turn(replace(staying, asked_at=0)), partner=None, seat=0)


def only(practice: PracticeSession, turn_id: str) -> PracticeSession:
    """The session after one of a pair is taken away unseen. A form of the other's still counts."""
    if practice.partner and practice.partner.id == turn_id:
        return replace(alone(practice, practice.partner), is_in_doubt=practice.is_in_doubt)
    return replace(practice, partner=None, seat=0)
