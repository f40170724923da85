"""Today, this week and all time, by the teacher's own clock."""

from datetime import datetime, time, timedelta
from enum import StrEnum

from django.db.models import QuerySet
from django.utils import timezone

from play.classroom.models import Classroom, RecordedAnswer


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"


PERIOD_NAMES = {Period.TODAY: "Today", Period.WEEK: "This week", Period.ALL: "All time"}


def answers_in(period: Period, classroom: Classroom) -> QuerySet[RecordedAnswer]:
    if period is Period.ALL:
        return classroom.answers.all()
    zone = classroom.teacher.zone
    day = timezone.localdate(timezone=zone)
    if period is Period.WEEK:
        day -= timedelta(days=day.weekday())
    return classroom.answers.filter(given_at__gte=datetime.combine(day, time.min, zone))
