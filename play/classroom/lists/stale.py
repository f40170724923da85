"""Stop an old preview, in another tab or behind Back, from adding a deleted pupil again."""

from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase

from play.base.http import row_id
from play.base.sessions import Codec
from play.classroom.lists.preview import Preview, Typed
from play.classroom.models import MOST_PUPILS

_KEY = "listed_pupils"


@dataclass(frozen=True)
class _Additions:
    """The latest pupils that this browser added from lists. Ids only, since names are deleted."""

    pupils: tuple[tuple[int, int], ...] = ()  # a class and a pupil


_CODEC = Codec(_Additions)


def note_additions(session: SessionBase, saved: Preview) -> None:
    added = saved.classroom.pupils.exclude(pk__in=[pupil.pk for pupil in saved.pupils])
    pupils = (*_additions(session), *added.order_by("pk").values_list("classroom", "pk"))
    _CODEC.write(session, _KEY, _Additions(pupils[-MOST_PUPILS:]))


def newest_addition(session: SessionBase) -> int:
    return max((pupil for _, pupil in _additions(session)), default=0)


def without_the_deleted(
    session: SessionBase, preview: Preview, typed: list[Typed], newest: int, added: int | None
) -> list[Typed]:
    """The names, with any that could bring back a deleted pupil left out for her to check.

    When the page was made, `newest` was the class's highest id and `added` was `newest_addition`.
    """
    here = {pupil.pk for pupil in preview.pupils}
    # The page showed such a pupil as new, and nothing is left to say which name was theirs.
    has_lost_a_newcomer = added is not None and any(
        classroom == preview.classroom.pk and pupil > added and pupil not in here
        for classroom, pupil in _additions(session)
    )
    matched, checked = iter(preview.rows), []
    for row in typed:
        was = row_id(row.answer) if row.answer else row.read_as_pupil
        is_gone = has_lost_a_newcomer or (0 < was <= newest and was not in here)
        is_unmatched = row.is_wanted and not next(matched).existing
        left_out = row._replace(is_left_out=True, answer="", read_as_pupil=0)
        checked.append(left_out if is_gone and is_unmatched else row)
    return checked


def _additions(session: SessionBase) -> tuple[tuple[int, int], ...]:
    return (_CODEC.read(session, _KEY) or _Additions()).pupils
