"""The preview of a pasted list, and saving it.

Matching is done afresh on the edited names each time, so saving twice adds nobody twice.
"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from play.classroom.animals import free_animals
from play.classroom.models import LONGEST_NAME, MOST_PUPILS, Classroom, Pupil
from play.classroom.roster.matching import match
from play.web.names import tidy

NEW = "new"
# Such as "(SEN)", "- nut allergy" or "EAL" after a name.
_NOTE = re.compile(r"[(\[:/*]| [-–—] |[a-z] [A-Z]{3,}\b|\b(?:table|group|boys|girls)\b")
TOO_LONG = f"A name can have {LONGEST_NAME} characters at most."


class Row(NamedTuple):
    name: str
    existing: Pupil | None
    maybe: list[Pupil]
    answer: str  # to "is this someone already here?": a pupil's id, NEW, or nothing yet
    is_repeated: bool
    error: str

    @property
    def may_hold_a_note(self) -> bool:
        return not self.existing and bool(_NOTE.search(self.name))

    @property
    def is_new(self) -> bool:
        return not self.existing and (not self.maybe or self.answer == NEW)


@dataclass(frozen=True)
class Preview:
    classroom: Classroom
    pupils: list[Pupil]
    rows: list[Row]

    @classmethod
    def of(cls, classroom: Classroom, typed: list[tuple[str, str]]) -> "Preview":
        """`typed` holds each name with its answer. A blank name has been struck off."""
        pupils = {pupil.pk: pupil for pupil in classroom.register()}
        kept = [(tidy(name), answer) for name, answer in typed if tidy(name)]
        matches = match(
            [name[: LONGEST_NAME + 1] for name, _ in kept],
            {pk: pupil.name for pk, pupil in pupils.items()},
        )
        times_chosen = Counter(answer for _, answer in kept)
        rows = []
        for (name, answer), found in zip(kept, matches, strict=True):
            answer = answer if answer in (NEW, *map(str, found.maybe)) else ""
            error = ""
            if len(name) > LONGEST_NAME:
                error = TOO_LONG
            elif answer not in ("", NEW) and times_chosen[answer] > 1:
                error = "Two names cannot be the same pupil."
            existing = None if found.existing is None else pupils[found.existing]
            maybe = [pupils[pk] for pk in found.maybe]
            rows.append(Row(name, existing, maybe, answer, found.is_repeated, error))
        return cls(classroom, list(pupils.values()), rows)

    @property
    def newcomers(self) -> list[str]:
        return [row.name for row in self.rows if row.is_new]

    @property
    def not_in_the_list(self) -> list[Pupil]:
        named = {pupil for row in self.rows for pupil in (row.existing, *row.maybe)}
        return [pupil for pupil in self.pupils if pupil not in named]

    @property
    def obstacle(self) -> str:
        """Why this cannot be saved yet, if it cannot."""
        if (size := len(self.pupils) + len(self.newcomers)) > MOST_PUPILS:
            return too_many(size)
        if any(row.error for row in self.rows):
            return "Check the names marked below."
        if any(row.maybe and not row.answer for row in self.rows):
            return "Say whether each name marked “Check” is a new pupil."
        return ""

    def save(self) -> None:
        animals = free_animals(pupil.animal for pupil in self.pupils)
        Pupil.objects.bulk_create(
            Pupil(classroom=self.classroom, name=name, animal=next(animals))
            for name in self.newcomers
        )


def too_many(size: int) -> str:
    return f"A class can have {MOST_PUPILS} pupils at most, and that would make {size}."
