"""How many of a class's tablets have been in touch lately."""

from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from play.classroom.models import Classroom, TabletContact

LATELY_MINUTES = 15
_BETWEEN_NOTES = timedelta(minutes=1)


def note_tablet(request: HttpRequest, classroom: Classroom) -> None:
    """Record that this tablet is in touch. Tablets poll, so it writes at most once a minute."""
    tablet, now = _name_of(request), timezone.now()
    if not _seen_within(_BETWEEN_NOTES).filter(tablet=tablet).exists():
        TabletContact.objects.bulk_create(
            [TabletContact(tablet=tablet, classroom=classroom, seen_at=now)],
            update_conflicts=True,
            update_fields=["seen_at"],
            unique_fields=["tablet"],
        )


def forget_tablet(request: HttpRequest) -> None:
    TabletContact.objects.filter(tablet=_name_of(request)).delete()


def place_among_tablets(request: HttpRequest, classroom: Classroom) -> int:
    """This tablet's position, from 0, among the class's tablets that are in touch."""
    in_touch = _seen_within(timedelta(minutes=LATELY_MINUTES)).filter(classroom=classroom)
    return in_touch.filter(tablet__lt=_name_of(request)).count()


def tablets_in_touch(classroom: Classroom) -> int:
    return _seen_within(timedelta(minutes=LATELY_MINUTES)).filter(classroom=classroom).count()


def clear_expired(**signal: object) -> None:
    lately = _seen_within(timedelta(minutes=LATELY_MINUTES))
    TabletContact.objects.exclude(pk__in=lately.values("pk")).delete()


def _seen_within(time: timedelta) -> QuerySet[TabletContact]:
    now = timezone.now()
    return TabletContact.objects.filter(seen_at__range=(now - time, now + _BETWEEN_NOTES))


def _name_of(request: HttpRequest) -> str:
    return sha256((request.session.session_key or "").encode()).hexdigest()
