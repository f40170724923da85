"""Stop an old preview, in any browser or behind Back, from adding a deleted pupil again."""

from play.base.http import row_id
from play.classroom.lists.preview import Preview, Typed
from play.classroom.models import Classroom


def newest_addition(classroom: Classroom) -> int:
    return max(classroom.added_by_lists, default=0)


def without_the_deleted(
    preview: Preview, typed: list[Typed], newest: int, added: int | None
) -> list[Typed]:
    """The names, with any that could bring back a deleted pupil left out for her to check.

    When the page was made, `newest` was the class's highest id and `added` was `newest_addition`.
    """
    here = {pupil.pk for pupil in preview.pupils}
    # The page showed such a pupil as new, and nothing is left to say which name was theirs.
    has_lost_a_newcomer = added is not None and any(
        pupil > added and pupil not in here for pupil in preview.classroom.added_by_lists
    )
    matched, checked = iter(preview.rows), []
    for row in typed:
        was = row_id(row.answer) if row.answer else row.read_as_pupil
        is_gone = has_lost_a_newcomer or (0 < was <= newest and was not in here)
        is_unmatched = row.is_wanted and not next(matched).existing
        left_out = row._replace(is_left_out=True, answer="", read_as_pupil=0)
        checked.append(left_out if is_gone and is_unmatched else row)
    return checked
