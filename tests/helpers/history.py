"""Give a pupil a past, and read the names on a teacher's page."""

import secrets
from datetime import timedelta

from django.utils import timezone

from play.classroom.models import RecordedAnswer, Summary
from play.learning.evidence import Fact, Kind, Outcome

FIRST, HELPED = Outcome.FIRST_TIME, Outcome.HELPED
SUPPORTED, GUESS = Outcome.SUPPORTED, Outcome.GUESS


def bond(*parts, kind=Kind.BOND):
    return Fact.adding(kind, parts)


def each(pairs, outcome, kind=Kind.BOND):
    return [(bond(*pair, kind=kind), outcome) for pair in pairs]


def give(pupil, *answers, level="try", task="make", days_ago=0, at=None, **columns):
    """One turn. Without `columns`, its answers are stored as version 1.0 stored them."""
    when = at or timezone.now() - timedelta(days=days_ago)
    turn = pupil.turns.create(
        token=secrets.token_hex(8),
        task=task,
        size=9 if task == "game" else 10,
        level=level,
        started_at=when,
    )
    RecordedAnswer.objects.bulk_create(
        RecordedAnswer(
            turn=turn,
            classroom_id=pupil.classroom_id,
            number=number,
            kind=fact.kind,
            parts="+".join(map(str, fact.parts)),
            total=fact.total,
            outcome=outcome,
            given_at=when,
            **columns,
        )
        for number, (fact, outcome) in enumerate(answers)
    )
    Summary.objects.filter(pupil=pupil).update(data=None)
    return turn


def texts(element, tag):
    return [found.text for found in element.all(tag=tag)]


def names_in(page, **attributes):
    return [name for found in page.all(**attributes) for name in texts(found, "bdi")]
