"""The days that a report covers, by the teacher's own clock, and whose answers it asks for."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.classroom.models import Classroom, Pupil, RecordedAnswer

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)

DATES = "dates"  # the value of `period` that goes with a first and a last day


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    LAST_WEEK = "last-week"
    ALL = "all"


PERIOD_NAMES = {
    Period.TODAY: gettext_lazy("Today"),
    Period.WEEK: gettext_lazy("This week"),
    Period.LAST_WEEK: gettext_lazy("Last week"),
    Period.ALL: gettext_lazy("All time"),
}


class Span(NamedTuple):
    """From the first day to the last, both included. With no first day, from the beginning."""

    first: date | None
    last: date

    @classmethod
    def of(cls, period: Period, today: date) -> "Span":
        monday = today - today.weekday() * DAY
        return {
            Period.TODAY: cls(today, today),
            Period.WEEK: cls(monday, today),
            Period.LAST_WEEK: cls(monday - WEEK, monday - DAY),
            Period.ALL: cls(None, today),
        }[period]

    def __str__(self) -> str:
        last = format_date(self.last, _("j F Y"))
        if self.first is None:
            return _("up to %(last)s") % {"last": last}
        if self.first == self.last:
            return last
        first = format_date(
            self.first, _("j F") if self.first.year == self.last.year else _("j F Y")
        )
        return _("%(first)s to %(last)s") % {"first": first, "last": last}


def start_of(day: date, classroom: Classroom) -> datetime:
    return datetime.combine(day, time.min, classroom.teacher.zone)


@dataclass(frozen=True)
class Scope:
    classroom: Classroom
    period: Period | Span
    pupil: Pupil | None = None

    @property
    def span(self) -> Span:
        if isinstance(self.period, Span):
            return self.period
        return Span.of(self.period, self.classroom.teacher.today())

    @property
    def name(self) -> str:
        return (
            _("Chosen dates") if isinstance(self.period, Span) else str(PERIOD_NAMES[self.period])
        )

    @property
    def is_today(self) -> bool:
        return self.period is Period.TODAY

    @property
    def is_long(self) -> bool:
        """Whether the period can be longer than a week."""
        return self.period is Period.ALL or isinstance(self.period, Span)

    @property
    def period_query(self) -> str:
        if isinstance(self.period, Span):
            return urlencode({"period": DATES, **self.period._asdict()})
        return urlencode({"period": self.period})

    @property
    def query(self) -> str:
        return f"{self.period_query}&pupil={self.pupil.pk}" if self.pupil else self.period_query

    def answers(self) -> QuerySet[RecordedAnswer]:
        answers, (first, last) = self.classroom.answers.all(), self.span
        if first:
            start, end = start_of(first, self.classroom), start_of(last + DAY, self.classroom)
            answers = answers.filter(given_at__gte=start, given_at__lt=end)
        return answers.filter(turn__pupil=self.pupil) if self.pupil else answers
