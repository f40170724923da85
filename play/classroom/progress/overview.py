"""A class in one line, for the list of a teacher's classes."""

from dataclasses import dataclass
from datetime import date
from statistics import mean

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from play.classroom.models import Classroom
from play.classroom.progress.periods import WEEK
from play.classroom.progress.pupil_progress import progress_of
from play.classroom.progress.report_views import DayField
from play.learning.knowledge import PupilStanding

HALF_A_TERM = 6 * WEEK


class SinceForm(forms.Form):
    since = DayField(_("Compare with"))

    @classmethod
    def asked_by(cls, request: HttpRequest, today: date) -> "SinceForm":
        return cls({"since": request.GET.get("since") or today - HALF_A_TERM})


@dataclass(frozen=True)
class Overview:
    pupils: int
    played_lately: int
    need_you: int
    known_then: float  # by the average pupil
    known_now: float

    @classmethod
    def of(cls, classroom: Classroom, since: date) -> "Overview | None":
        """The class's overview, or None until somebody has played."""
        progresses = progress_of(classroom, classroom.register())
        if not any(each.mastery.last_played for each in progresses):
            return None
        return cls(
            len(progresses),
            sum(each.has_played_lately for each in progresses),
            sum(each.standing is PupilStanding.NEEDS_YOU for each in progresses),
            mean(each.mastery.known_on(since) for each in progresses),
            mean(each.mastery.known for each in progresses),
        )
