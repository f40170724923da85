"""Two children who share a tablet and take one go each."""

from dataclasses import replace

from play.practice.store import PracticeSession
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn


def ends_a_go(before: Turn, after: Turn) -> bool:
    """Whether a move ends this child's go. One who finishes their box stays to see its end."""
    return after.actions != before.actions and bool(after.asked or after.question.ask is Ask.ROLL)


def passed_on(practice: PracticeSession) -> PracticeSession:
    """Give the go to the partner, unless their box is over, and time their question from now."""
    if not (practice.saved and practice.partner) or practice.partner.is_over:
        return practice
    swapped = practice.with_turn(replace(practice.partner, asked_at=0))
    return replace(swapped, partner=practice.saved.turn, seat=1 - practice.seat)


def without(practice: PracticeSession, seat: int) -> PracticeSession:
    """The session after one of a pair leaves, in which the other plays on alone."""
    staying = practice.turns[seat == practice.seat]
    return replace(practice.with_turn(staying), partner=None, seat=0)
